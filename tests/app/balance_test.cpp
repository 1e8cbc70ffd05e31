#include "engine/core/json_writer.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {

class BalanceReport : public CliTest {
protected:
    /// What is printed for that many games from that seed.
    [[nodiscard]] std::string printed(int seed, int games, Words more = {"--json"}) const {
        more.insert(more.begin(), {"simulate", "--bots", "random,random", "--seed",
                                   std::to_string(seed), "--games", std::to_string(games)});
        const Finished finished = run(more);
        EXPECT_EQ(finished.exit, 0) << finished.error;
        return finished.out;
    }
    [[nodiscard]] std::string kept(const std::string& name, const std::string& text) const {
        return data.write(name, text).string();
    }
};

TEST_F(BalanceReport, PartsInAnyOrderAddUpToTheWhole) {
    const std::string late = kept("late.jsonl", printed(25, 5) + "\r\n" + printed(17, 8));
    const std::string early = kept("early.jsonl", printed(10, 7));
    const std::string whole = printed(10, 20);
    EXPECT_EQ(run({"tally", "--json", late, early}).out, whole);
    EXPECT_EQ(run({"tally", "--cards", late, early}).out, printed(10, 20, {"--cards"}));

    const std::string sum = kept("sum.jsonl", run({"tally", "--json", late}).out);
    EXPECT_EQ(run({"tally", "--json", early, sum}).out, whole);
}

TEST_F(BalanceReport, AGameWithoutDecksHasOnlyItsSeatsAndItsLength) {
    const Words rummy{"--json", "--game", "rummy", "--option", "target=1"};
    const Finished sum =
        run({"tally", "--json", kept("parts", printed(0, 2, rummy) + printed(2, 1, rummy))});
    EXPECT_EQ(sum.out, printed(0, 3, rummy));
    EXPECT_THAT(keys_of(sum.json()), testing::AllOf(testing::IsSupersetOf({"turns", "first_seat"}),
                                                    testing::Not(testing::Contains("decks"))));
}

TEST_F(BalanceReport, NamesTheDecksAndCountsEachGameFromBothSides) {
    const Json report =
        parse_json(printed(0, 9, {"--json", "--decks", "Long Winter,random"})).value();
    EXPECT_THAT(keys_of(field(report, "decks")), testing::ElementsAre("long_winter", "random"));
    const Json& winter = field(field(field(report, "matchups"), "long_winter"), "random");
    EXPECT_EQ(to_raw(winter), to_raw(field(report, "bots").items.at(0)));
    EXPECT_EQ(field(winter, "games").number, 9);
    EXPECT_EQ(field(winter, "count").number, field(report, "wins").items.at(0).number);

    std::int64_t games = 0;
    for (const Json& length : field(field(report, "turns"), "histogram").items)
        games += length.number;
    EXPECT_EQ(games, 9);
}

TEST_F(BalanceReport, ListsTheCardsOnlyWhenAsked) {
    EXPECT_THAT(printed(0, 6, {}), testing::AllOf(testing::HasSubstr("% of wins, against"),
                                                  testing::Not(testing::HasSubstr("core/"))));
    EXPECT_THAT(printed(0, 6, {"--cards"}), testing::ContainsRegex("core/[a-z_]+ +[0-9]+ .* to "));
}

TEST_F(BalanceReport, WhatCannotBeAddedIsRefusedWithItsLine) {
    const std::string first = printed(0, 2);
    const std::vector<std::pair<std::string, std::string>> faults{
        {first + printed(1, 2), "line 2: the game with seed 1 is counted already"},
        {first + printed(2, 1, {"--json", "--think-ms", "5"}), "line 2: its setup is"},
        {first + first.substr(0, 200), "line 2: it is not a report"},
        {printed(0, 1, {}), "line 1: it is not a report"},
        {"[]", "line 1: it is not a report"},
        {"{}", "setup"},
        {"\n", "holds no report"}};
    for (const auto& [text, cause] : faults) {
        const Finished finished = run({"tally", kept("parts.jsonl", text)});
        EXPECT_EQ(finished.exit, 1) << cause;
        EXPECT_THAT(finished.error,
                    testing::AllOf(testing::HasSubstr("parts.jsonl"), testing::HasSubstr(cause)));
        EXPECT_EQ(finished.out, "");
    }
}

}  // namespace cardhall::test
