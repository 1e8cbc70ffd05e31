#pragma once

#include <memory>
#include <string>

#include "engine/match/ruleset.hpp"
#include "engine/module/game_module.hpp"
#include "tests/support/pips.hpp"

namespace cardhall::test {

/// Pips with its types erased. `pool` stands for the card definitions of a game that has them.
[[nodiscard]] SharedRuleset pips_ruleset(Pips::Rules rules = {}, std::string pool = "[]");

[[nodiscard]] GameModule pips_module();

}  // namespace cardhall::test
