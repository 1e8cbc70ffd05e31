#pragma once

#include <vector>

#include "engine/core/quick_random.hpp"
#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// Replaces `actions` with the moves of the seat to act.
void legal_actions(const Pool& pool, const State& state, std::vector<Action>& actions);

/// Adds its moves that are not made with a card, which come first in that list.
void add_plain_moves(const Pool& pool, const State& state, std::vector<Action>& actions);

/// Picks a move for a playout step by step: a card at random, then its targets, then its place.
/// It ends the turn only when no card can act.
void pick_random_move(const Pool& pool, const State& state, QuickRandom& random, Action& move);

/// Why the seat to act may not make this move, or nothing if it may.
[[nodiscard]] std::optional<Refusal> why_not(const Pool& pool, const State& state,
                                             const Action& action);

/// Why its controller cannot play, use or attack with `card` now, at any place or target.
[[nodiscard]] std::optional<Refusal> why_not_start(const Pool& pool, const State& state,
                                                   const Card& card, ActionKind kind);

}  // namespace cardhall::duel
