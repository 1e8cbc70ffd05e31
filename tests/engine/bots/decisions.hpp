#pragma once

// What the tests of the bots of Rummy and Big Two ask of a decision.

#include <gtest/gtest.h>

#include <set>
#include <tuple>

#include "engine/bots/decision.hpp"

namespace cardhall::test {

[[nodiscard]] inline auto contents_of(const BotDecision& decision) {
    std::vector<std::tuple<std::size_t, double, std::uint32_t>> candidates;
    candidates.reserve(decision.candidates.size());
    for (const auto& [action, value, trials] : decision.candidates)
        candidates.emplace_back(action, value, trials);
    return std::pair(decision.pick, candidates);
}

/// The candidates are different legal moves with falling chances, and the pick is the first.
inline void expect_candidates_in_order(const BotDecision& decision, std::size_t actions) {
    ASSERT_FALSE(decision.candidates.empty());
    EXPECT_EQ(decision.candidates.front().action, decision.pick);
    std::set<std::size_t> seen;
    double last = 1;
    for (const Candidate& candidate : decision.candidates) {
        EXPECT_LT(candidate.action, actions);
        EXPECT_TRUE(seen.insert(candidate.action).second);
        EXPECT_GE(candidate.value, 0);
        EXPECT_LE(candidate.value, last);
        last = candidate.value;
    }
}

/// Each leaves no time for any search.
[[nodiscard]] inline std::vector<SearchBudget> spent_budgets() {
    std::stop_source source;
    source.request_stop();
    constexpr std::chrono::milliseconds none{0};
    return {{.time = none}, {.deadline = none}, {.stop = source.get_token()}};
}

}  // namespace cardhall::test
