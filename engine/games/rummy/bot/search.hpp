#pragma once

#include <span>

#include "engine/bots/decision.hpp"
#include "engine/games/rummy/rules/rummy.hpp"

namespace cardhall::rummy {

/// `hard`'s move, or nothing if the view and the actions are not those of any match.
[[nodiscard]] std::optional<BotDecision> search_turn(const View& view,
                                                     std::span<const Action> actions,
                                                     RandomStream& random,
                                                     const SearchBudget& budget,
                                                     const std::optional<Comparing>& comparing);

}  // namespace cardhall::rummy
