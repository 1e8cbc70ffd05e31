#pragma once

#include <span>

#include "engine/bots/decision.hpp"
#include "engine/games/bigtwo/rules/bigtwo.hpp"

namespace cardhall::bigtwo {

/// `hard`'s move. The view must be a match's, and the actions legal in it.
[[nodiscard]] BotDecision search_move(const View& view, std::span<const Action> actions,
                                      RandomStream& random, const SearchBudget& budget,
                                      const std::optional<Comparing>& comparing);

}  // namespace cardhall::bigtwo
