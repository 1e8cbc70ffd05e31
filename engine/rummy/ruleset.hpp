#pragma once

#include <memory>

#include "engine/match/ruleset.hpp"
#include "engine/rummy/rummy.hpp"

namespace cardhall::rummy {

inline constexpr int highest_target = 10'000;

/// What is wrong with options that came from outside, if anything.
[[nodiscard]] std::optional<Error> check_options(const Options& options);

/// Rummy with its types erased. The options must pass `check_options`.
[[nodiscard]] std::shared_ptr<const Ruleset> make_ruleset(Rules rules = {});

}  // namespace cardhall::rummy
