#pragma once

#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

struct Price {
    int mana = 0;
    const ExtraCost& extra;
};

/// What it costs to play a card in the hand, or to use one in play.
[[nodiscard]] Price price_of(const Pool& pool, const Card& card);

/// Replaces `actions` with the moves of the seat to act.
void legal_actions(const Pool& pool, const State& state, std::vector<Action>& actions);

/// Why the seat to act may not make this move, or nothing if it may.
[[nodiscard]] std::optional<Refusal> why_not(const Pool& pool, const State& state,
                                             const Action& action);

/// Why its controller cannot play, use or attack with `card` now, at any place or target.
[[nodiscard]] std::optional<Refusal> why_not_start(const Pool& pool, const State& state,
                                                   const Card& card, ActionKind kind);

}  // namespace cardhall::duel
