#pragma once

#include "engine/games/rummy/rules/rummy.hpp"
#include "engine/scenario/scripted_game.hpp"

namespace cardhall::rummy {

/// A scenario's position, before its moves. Null if a problem is noted on it.
[[nodiscard]] std::unique_ptr<ScriptedGame> stage_scenario(const Rules& rules,
                                                           const JsonAt& scenario);

}  // namespace cardhall::rummy
