#pragma once

#include "engine/duel/cards/library.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall::duel {

/// Duel as a match or a host sees it, with the library's cards and starter decks. No deck may hold
/// a card whose id is in `banned`.
[[nodiscard]] std::shared_ptr<const Ruleset> make_ruleset(const Library& library,
                                                          std::span<const std::string> banned = {});

/// The cards of a ruleset that `make_ruleset` gave.
[[nodiscard]] std::shared_ptr<const Pool> pool_of(const Ruleset& ruleset);

/// A deck as `Entrant::entry` takes it.
[[nodiscard]] RawJson entry_for(const Pool& pool, const Deck& deck);

}  // namespace cardhall::duel
