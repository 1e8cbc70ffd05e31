#pragma once

#include <memory>
#include <string>

#include "engine/match/ruleset.hpp"
#include "tests/support/pips.hpp"

namespace cardhall::test {

/// Pips with its types erased. `pool` stands for the card definitions of a game that has them.
[[nodiscard]] std::shared_ptr<const Ruleset> pips_ruleset(Pips::Rules rules = {},
                                                          std::string pool = "[]");

}  // namespace cardhall::test
