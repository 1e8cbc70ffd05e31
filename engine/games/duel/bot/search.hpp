#pragma once

#include <span>

#include "engine/bots/decision.hpp"
#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

/// The `hard` bot. It plans several ways to play the rest of its turn, and races them: each is
/// tried in the same invented worlds, through the other seat's answers and its whole next turn,
/// until one is clearly the best. It plans in `world`, which fits the view.
[[nodiscard]] BotDecision search_worlds(const Pool& pool, const View& view, const State& world,
                                        std::span<const Action> actions, RandomStream& random,
                                        const SearchBudget& budget);

}  // namespace cardhall::duel
