#pragma once

#include "engine/core/json_reader.hpp"
#include "engine/games/duel/decks/deck_file.hpp"
#include "engine/games/duel/state/state.hpp"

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
/// Its English name, or its id where that name would mean another card.
[[nodiscard]] std::string written_name(const Pool& pool, CardId id);
/// Whether a scenario file defines it.
[[nodiscard]] bool is_scenario_card(const Definition& card);
/// The nodes of a card that give a buff. A scenario names one by its number among them.
[[nodiscard]] std::vector<BuffId> buffs_from(const Pool& pool, CardId source);
/// A turn that has come straight to `phase`, where the active seat is to act.
[[nodiscard]] Flow flow_in(Phase phase);
/// Notes an unknown name on `at`, with the nearest that is known.
[[nodiscard]] CardId read_card_named(const Pool& pool, std::string_view name, const JsonAt& at);

}  // namespace cardhall::duel
