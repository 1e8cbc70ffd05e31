#pragma once

// What has happened in this turn and this game. All of it is public.

#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

/// Adds to the history, if any card of the pool asks about this. Returns false if there is no room.
[[nodiscard]] bool add_to_history(const Pool& pool, State& state, Moment moment,
                                  const CardRef& card, int amount);
/// As a turn begins.
void forget_last_turn(State& state);

/// For an amount of the kind `history`. A card that is being played does not count itself.
[[nodiscard]] int count_in_history(const Evaluator& evaluate, const Amount& amount);

}  // namespace cardhall::duel
