#include "tests/support/program.hpp"

namespace cardhall::test {

class Simulate : public CliTest {
protected:
    [[nodiscard]] Json simulate(const std::string& bots, int games, Words more = {}) const {
        more.insert(more.begin(), {"simulate", "--game", "duel", "--json", "--bots", bots,
                                   "--games", std::to_string(games)});
        const Finished finished = run(more);
        EXPECT_EQ(finished.exit, 0);
        EXPECT_EQ(finished.error, "");
        return finished.json();
    }

    static std::uint64_t signature(const Json& report) {
        return std::stoull(field(report, "signature").text, nullptr, 16);
    }
    static std::int64_t wins(const Json& report, std::size_t bot) {
        return field(report, "wins").items.at(bot).number;
    }
};

TEST_F(Simulate, AccountsForEveryGameOfRandomDecks) {
    const Json report = simulate("random,random", 100, {"--decks", "random,random", "--check"});
    EXPECT_THAT(keys_of(report), testing::IsSupersetOf({"games", "wins", "draws", "first_seat_wins",
                                                        "chains_cut", "violations", "signature"}));
    EXPECT_EQ(field(report, "games").number, 100);
    EXPECT_EQ(wins(report, 0) + wins(report, 1) + field(report, "draws").number, 100);
    EXPECT_THAT(field(report, "first_seat_wins").number,
                testing::AllOf(testing::Gt(20), testing::Lt(80)));
    EXPECT_EQ(field(report, "violations").number, 0);
    EXPECT_EQ(field(report, "chains_cut").number, 0);
}

TEST_F(Simulate, TheSignatureFollowsFromTheSeedsAlone) {
    const Json whole = simulate("random,normal", 20, {"--seed", "5"});
    EXPECT_EQ(signature(simulate("random,normal", 20, {"--seed", "5"})), signature(whole));
    EXPECT_EQ(signature(simulate("random,normal", 20, {"--seed", "5", "--threads", "2"})),
              signature(whole));
    EXPECT_NE(signature(simulate("random,normal", 20, {"--seed", "6"})), signature(whole));

    const Json first = simulate("random,normal", 7, {"--seed", "5"});
    const Json rest = simulate("random,normal", 13, {"--seed", "12"});
    EXPECT_EQ(signature(first) + signature(rest), signature(whole));
    EXPECT_EQ(wins(first, 1) + wins(rest, 1), wins(whole, 1));
}

TEST_F(Simulate, NormalBeatsRandomNineteenTimesInTwenty) {
    EXPECT_GE(wins(simulate("random,normal", 200), 1), 190);
}

TEST_F(Simulate, EasyStandsBetweenRandomAndNormal) {
    EXPECT_GE(wins(simulate("random,easy", 100), 1), 85);
    EXPECT_GE(wins(simulate("easy,normal", 100), 1), 65);
}

TEST_F(Simulate, PlaysTheOtherGamesAtEverySeatCount) {
    for (const auto& [game, most] : {std::pair{"rummy", 6U}, std::pair{"bigtwo", 4U}}) {
        std::string bots = "normal";
        for (std::size_t seats = 2; seats <= most; ++seats) {
            bots += seats == 3 ? ",random" : ",easy";
            const Finished finished = run(
                {"simulate", "--game", game, "--bots", bots, "--games", "3", "--check", "--json"});
            ASSERT_EQ(finished.exit, 0) << finished.error;
            EXPECT_EQ(field(finished.json(), "wins").items.size(), seats);
        }
    }
}

TEST_F(Simulate, OptionsOfEachKindChangeTheGames) {
    const auto signature_with = [&](const Words& options) {
        Words command{"simulate",  "--game",  "bigtwo", "--bots",
                      "easy,easy", "--games", "3",      "--json"};
        for (const std::string& option : options)
            command.insert(command.end(), {"--option", option});
        return signature(run(command).json());
    };
    const std::uint64_t plain = signature_with({});
    EXPECT_EQ(signature_with({"deals=4", "ace_high=false", "suits=diamonds,clubs, hearts,spades"}),
              plain);
    for (const char* option : {"deals=2", "ace_high=true", "suits=spades,hearts,clubs,diamonds"}) {
        EXPECT_NE(signature_with({option}), plain) << option;
    }
}

TEST_F(Simulate, PrintsATableWithoutJson) {
    const Finished table = run({"simulate", "--bots", "random,normal", "--games", "2"});
    EXPECT_EQ(table.exit, 0);
    EXPECT_THAT(table.out, testing::ContainsRegex("bot 2 \\(normal\\) wins +[012] "));
    EXPECT_THAT(table.out,
                testing::HasSubstr(field(simulate("random,normal", 2), "signature").text));
}

}  // namespace cardhall::test
