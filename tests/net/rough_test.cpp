#include <gtest/gtest.h>

#include <future>

#include "tests/lan/rough_match.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

// tests/tools/rough_matches plays many more.
TEST(RoughNetwork, TwentyMatchesFinishWithEveryViewEqualToTheServers) {
    std::vector<std::future<Result<RoughMatch>>> matches;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        matches.push_back(std::async(std::launch::async, play_rough_match, seed));
    std::size_t restarts = 0;
    for (std::size_t seed = 0; seed < matches.size(); ++seed) {
        const Result<RoughMatch> match = matches[seed].get();
        ASSERT_TRUE(match) << "seed " << seed << ": " << in_english(match.error());
        restarts += match->restarts;
    }
    EXPECT_GT(restarts, 0U);
}

}  // namespace
}  // namespace cardhall::test
