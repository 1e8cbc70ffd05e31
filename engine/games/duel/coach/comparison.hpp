#pragma once

#include <span>

#include "engine/bots/decision.hpp"
#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

/// What `master` would do, and how far another move falls short of that when the rest of the turn
/// is played as well as it can be after each.
[[nodiscard]] BotDecision compare_moves(const Pool& pool, const View& view,
                                        std::span<const Action> actions, const Comparing& comparing,
                                        RandomStream& random, const SearchBudget& budget);

}  // namespace cardhall::duel
