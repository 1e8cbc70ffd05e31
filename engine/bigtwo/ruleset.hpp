#pragma once

#include <memory>

#include "engine/bigtwo/bigtwo.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall::bigtwo {

/// Why a match cannot be played with these options, or nothing if it can.
[[nodiscard]] std::optional<Error> check_options(const Options& options);

/// Big Two with its types erased. The options must pass `check_options`.
[[nodiscard]] std::shared_ptr<const Ruleset> make_ruleset(Rules rules = {});

}  // namespace cardhall::bigtwo
