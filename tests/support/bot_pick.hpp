#pragma once

#include "engine/bots/bot_level.hpp"
#include "engine/bots/decision.hpp"
#include "engine/core/random.hpp"

namespace cardhall::test {

/// The index of the move that a Rummy or Big Two bot makes, with its usual budget.
[[nodiscard]] std::size_t pick_move(BotLevel level, const auto& view, const auto& actions,
                                    RandomStream& random) {
    return think_about(level, view, actions, random, SearchBudget()).pick;
}

}  // namespace cardhall::test
