#pragma once

#include "engine/games/bigtwo/rules/bigtwo.hpp"
#include "engine/module/game_module.hpp"

namespace cardhall::bigtwo {

[[nodiscard]] SharedRuleset make_ruleset(Rules rules = {});
[[nodiscard]] GameModule game_module();

}  // namespace cardhall::bigtwo
