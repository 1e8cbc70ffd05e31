#pragma once

#include "engine/core/json_reader.hpp"
#include "engine/duel/cards/deck.hpp"
#include "engine/duel/rules/state.hpp"

namespace cardhall::duel {

/// The pack that holds the cards which a scenario file defines.
inline constexpr std::string_view scenario_pack = "scenario";

/// Where a scenario begins: in Main 1 of a position, at the mulligans of one, or with a real deal.
NAMED_ENUM(Opening, main, mulligan, deal);

/// The decks of a scenario that begins with a deal, legal or not; none for any other.
[[nodiscard]] std::vector<Deck> read_decks(const Pool& pool, const JsonAt& scenario);

/// The state that a scenario starts from: the deal of `decks`, which must be legal, or else its
/// position. No ability fires while it is laid out.
[[nodiscard]] State read_position(const Pool& pool, const JsonAt& scenario,
                                  std::span<const Deck> decks);

/// By id or name. One that the scenario defines comes before a pack's.
[[nodiscard]] CardId card_named(const Pool& pool, std::string_view name);
/// Notes an unknown name on `at`, with the nearest that is known.
[[nodiscard]] CardId read_card_named(const Pool& pool, std::string_view name, const JsonAt& at);

}  // namespace cardhall::duel
