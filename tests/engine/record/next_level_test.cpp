#include "engine/record/next_level.hpp"

#include <gtest/gtest.h>

namespace cardhall::test {
namespace {

/// `results` are the oldest first: `w`on, `l`ost, or won with a `h`int.
std::vector<PlayedMatch> against(BotLevel level, std::string_view results,
                                 std::vector<PlayedMatch> earlier = {}) {
    for (const char result : results) {
        earlier.push_back({.game = "duel",
                           .result = result == 'l' ? MatchResult::lost : MatchResult::won,
                           .bot = level,
                           .has_hint = result == 'h'});
    }
    return earlier;
}

std::string_view suggested(const std::vector<PlayedMatch>& matches,
                           std::string_view game = "duel") {
    const std::optional<LevelAdvice> advice = level_advice(matches, game);
    return advice ? name_of(advice->suggested) : "none";
}

TEST(TheNextLevel, FollowsThreeUnaidedWinsInTheLastFour) {
    EXPECT_EQ(suggested(against(BotLevel::easy, "www")), "normal");
    EXPECT_EQ(suggested(against(BotLevel::hard, "lllwlww")), "master");
    EXPECT_EQ(suggested(against(BotLevel::easy, "ww")), "none");
    EXPECT_EQ(suggested(against(BotLevel::easy, "wwwwllw")), "none");
    EXPECT_EQ(suggested(against(BotLevel::easy, "whhw")), "none");
    EXPECT_EQ(suggested(against(BotLevel::master, "wwww")), "none");
    EXPECT_EQ(suggested(against(BotLevel::easy, "www"), "rummy"), "none");
}

TEST(TheNextLevel, IsLowerAfterFourLossesAndIsDroppedOnceTaken) {
    EXPECT_EQ(suggested(against(BotLevel::hard, "wllll")), "normal");
    EXPECT_EQ(suggested(against(BotLevel::hard, "lll")), "none");
    EXPECT_EQ(suggested(against(BotLevel::easy, "llll")), "none");
    EXPECT_EQ(suggested(against(BotLevel::normal, "l", against(BotLevel::easy, "www"))), "none");
}

}  // namespace
}  // namespace cardhall::test
