#pragma once

#include "engine/duel/cards/library.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall::duel {

/// Duel as a match or a host sees it, with the library's cards and starter decks.
[[nodiscard]] std::shared_ptr<const Ruleset> make_ruleset(const Library& library);

/// A deck as `Entrant::entry` takes it.
[[nodiscard]] RawJson entry_for(const Pool& pool, const Deck& deck);

}  // namespace cardhall::duel
