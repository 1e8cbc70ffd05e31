#pragma once

#include "engine/core/edit_refusal.hpp"
#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Changes the table outside the rules: no ability hears of it, and nothing dies. A card is added
/// to the top of a deck, or last in any other zone; a hero, power or weapon replaces the old one.
/// A refused edit may leave the state half changed.
[[nodiscard]] std::optional<Message> make_edit(Referee& referee, const Edit& edit);

/// Whether a card of this type can be laid in `zone`.
[[nodiscard]] bool may_lie_in(CardType type, Zone zone);

/// Whether a seat could put aside every card of its hand in a mulligan.
[[nodiscard]] bool is_opening_hand(const Side& side);

}  // namespace cardhall::duel
