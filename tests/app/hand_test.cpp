#include "tests/support/program.hpp"

namespace cardhall::test {

class HandCommand : public CliTest {
protected:
    [[nodiscard]] Finished judge(const std::string& game, std::string_view input) const {
        RunningCli cli({"hand", game}, data.path());
        cli.write(input);
        return cli.finish();
    }
};

TEST_F(HandCommand, PokerAnswersEachLineAsItComes) {
    RunningCli cli({"hand", "poker"}, data.path());
    const auto strength_of = [&](const std::string& cards, const std::string& kind) {
        cli.write_line(cards);
        const std::string answer = cli.read_text();
        EXPECT_THAT(answer, testing::MatchesRegex(kind + " [0-9]+"));
        return std::stoll(answer.substr(answer.find(' ')));
    };
    const auto pair = strength_of("As Td 9c 2h 2d", "one_pair");
    EXPECT_EQ(strength_of("Ah Tc 9d 2s 2c\r", "one_pair"), pair);
    const auto wheel = strength_of("As 2d 3c 4h 5d", "straight");
    EXPECT_GT(wheel, pair);
    EXPECT_GT(strength_of("6s 2d 3c 4h 5d", "straight"), wheel);
    EXPECT_EQ(cli.finish().exit, 0);
}

TEST_F(HandCommand, RummyGivesTheLeastDeadwood) {
    // The ace does not follow the king, and the seven serves the set or the run but not both.
    EXPECT_EQ(judge("rummy", "Qs Ks As\n7h 7c 7d 8h 9h\nAc 2c 3c\n").out, "21\n14\n0\n");
    EXPECT_EQ(judge("rummy", "").exit, 0);
}

TEST_F(HandCommand, TakesCardsAsPeopleTypeThem) {
    for (const char* input :
         {"Td Jd Qd As\n", "td jD QD as", "10d,Jd, Qd ,As,,\r\n", "10♦ J♢ Q♦\uFE0F A♠\n",
          "♦10 ♦J ♦Q ♠A", "TdJdQdAs\r", "\uFEFF\n \r\n\tTd\tJd;Qd\u00A0As \n\n",
          R"(["Td", "Jd", "Qd", "As"])", "１０ｄ，Ｊｄ、Qd　As"}) {
        const Finished finished = judge("rummy", input);
        EXPECT_EQ(finished.out, "1\n") << input << finished.error;
    }
    using namespace std::string_view_literals;
    EXPECT_EQ(judge("rummy", "\xFF\xFEK\0\x60\x26\r\0\n\0Q\0s\0"sv).out, "10\n10\n");
    EXPECT_EQ(judge("rummy", "\0K\x26\x60\0\n"sv).out, "10\n");
}

TEST_F(HandCommand, StopsAtAFaultAndNamesItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"As Td 9c 2h as", "As is there twice"},
        {"As Td 9c 2h 1d", R"("1d" is not a card)"},
        {"As Td 9c 2h K", R"("K" is not a card)"},
        {"As Td 9c 2h 2\xFF", "\"2\uFFFD\" is not a card"},
        {"As Td 9c 2h 2d\x1B", "\"2d\uFFFD\" is not a card"},
        {"As, Td, , 9c, 2h, 2d", "a card is missing before a comma"},
        {"As Td 9c 2h", "a poker hand has 5 cards, and this has 4"},
        {"As Td 9c 2h 3h 4h", "a poker hand has 5 cards, and this has 6"},
        {std::string(5'000, ' '), "this line is too long"}};
    for (const auto& [line, cause] : faults) {
        const Finished finished =
            judge("poker", "As Ks Qs Js Ts\r\n\r\n" + line + "\r\nAs Ks Qs Js 2s");
        EXPECT_EQ(finished.exit, 1);
        EXPECT_THAT(finished.out, testing::MatchesRegex("straight_flush [0-9]+\n"));
        EXPECT_THAT(finished.error, testing::HasSubstr("line 3: " + cause));
    }
}

}  // namespace cardhall::test
