#pragma once

// What the tests of the bots of Rummy and Big Two ask of a thought.

#include <gtest/gtest.h>

#include <set>
#include <tuple>

#include "engine/bots/thought.hpp"

namespace cardhall::test {

[[nodiscard]] inline auto contents_of(const Thought& thought) {
    std::vector<std::tuple<std::size_t, double, std::uint32_t>> candidates;
    candidates.reserve(thought.candidates.size());
    for (const auto& [action, value, trials] : thought.candidates)
        candidates.emplace_back(action, value, trials);
    return std::pair(thought.pick, candidates);
}

/// The candidates are different legal moves with falling chances, and the pick is the first.
inline void expect_candidates_in_order(const Thought& thought, std::size_t actions) {
    ASSERT_FALSE(thought.candidates.empty());
    EXPECT_EQ(thought.candidates.front().action, thought.pick);
    std::set<std::size_t> seen;
    double last = 1;
    for (const Candidate& candidate : thought.candidates) {
        EXPECT_LT(candidate.action, actions);
        EXPECT_TRUE(seen.insert(candidate.action).second);
        EXPECT_GE(candidate.value, 0);
        EXPECT_LE(candidate.value, last);
        last = candidate.value;
    }
}

/// Each leaves no time for any search.
[[nodiscard]] inline std::vector<Allowance> spent_allowances() {
    std::stop_source source;
    source.request_stop();
    constexpr std::chrono::milliseconds none{0};
    return {{.time = none}, {.deadline = none}, {.stop = source.get_token()}};
}

}  // namespace cardhall::test
