// `review` and `deck suggest`.

#include "engine/core/files.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

struct Coaching : CliTest {
    [[nodiscard]] std::string journal() const {
        EXPECT_EQ(run({"simulate", "--bots", "random,normal", "--games", "1", "--record",
                       data.path().string()})
                      .exit,
                  0);
        return (data.path() / "duel-0.jsonl").string();
    }
};

TEST_F(Coaching, AReviewGivesEachSeatItsAccuracyAndMistakes) {
    const Json review = run({"review", journal(), "--think-ms", "20", "--json"}).json();
    const std::vector<Json>& seats = field(review, "seats").items;
    ASSERT_EQ(seats.size(), 2U);
    for (const Json& seat : seats) {
        EXPECT_THAT(keys_of(seat),
                    testing::IsSupersetOf({"name", "accuracy", "luck", "mistakes", "graph"}));
        for (const Json& mistake : field(seat, "mistakes").items) {
            EXPECT_THAT(field(mistake, "grade").text, testing::AnyOf("mistake", "blunder"));
            EXPECT_THAT(keys_of(mistake),
                        testing::IsSupersetOf({"turn", "loss", "played", "better", "reason"}));
        }
    }
}

TEST_F(Coaching, AReviewIsWordedInTheLanguageAskedFor) {
    EXPECT_THAT(run({"review", journal(), "--think-ms", "2", "--lang", "zh-CN"}).out,
                testing::HasSubstr("随机机器人：准确度"));
}

TEST_F(Coaching, WhatIsNoJournalIsNamed) {
    const Finished refused = run({"review", data.write("notes.txt", "hello\n").string()});
    EXPECT_EQ(refused.exit, 1);
    EXPECT_THAT(refused.error, testing::HasSubstr("notes.txt"));
    EXPECT_EQ(refused.out, "");
}

TEST_F(Coaching, SuggestedChangesComeWithACodeForALegalDeck) {
    const Json advice = run({"deck", "suggest", "Restless Graves", "--json"}).json();
    EXPECT_THAT(keys_of(advice), testing::UnorderedElementsAre("deck_wins", "changes", "code"));
    EXPECT_EQ(run({"deck", "show", field(advice, "code").text}).exit, 0);
}

TEST_F(Coaching, AnIllegalDeckGetsNoSuggestions) {
    const Finished refused =
        run({"deck", "suggest", data.write("short.txt", "2 Kiln Cricket\n").string()});
    EXPECT_EQ(refused.exit, 1);
    EXPECT_THAT(refused.error, testing::HasSubstr("short.txt"));
}

}  // namespace
}  // namespace cardhall::test
