#pragma once

#include <functional>

#include "engine/match/match.hpp"

namespace cardhall {

/// Plays a journal's actions again, and names the first event that differs. `look` sees the match
/// at each decision. The match that it returns writes no journal.
[[nodiscard]] Result<Match> rerun(const Journal& journal, const Ruleset& ruleset,
                                  const std::function<void(const Match&)>& look = {});

[[nodiscard]] inline Result<> verify(const Journal& journal, const Ruleset& ruleset) {
    return rerun(journal, ruleset).map([](const Match&) {});
}

}  // namespace cardhall
