#pragma once

#include "engine/match/journal.hpp"

namespace cardhall {

/// Re-runs a journal's actions and compares event by event. The error names the first difference.
[[nodiscard]] Result<> verify(const Journal& journal, const Ruleset& ruleset);

}  // namespace cardhall
