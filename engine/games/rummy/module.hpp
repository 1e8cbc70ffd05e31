#pragma once

#include "engine/games/rummy/rules/rummy.hpp"
#include "engine/module/game_module.hpp"

namespace cardhall::rummy {

[[nodiscard]] SharedRuleset make_ruleset(Rules rules = {});
[[nodiscard]] GameModule game_module();

}  // namespace cardhall::rummy
