// Tables of six, which takes Rummy.

#include <gmock/gmock.h>

#include "engine/match/table.hpp"
#include "engine/rummy/ruleset.hpp"
#include "tests/support/client.hpp"

namespace cardhall::test {
namespace {

/// Ana, three bots, and then Bo and Cy.
class BigTable : public testing::Test {
protected:
    static constexpr Seat ana{0};
    static constexpr Seat bo{4};
    static constexpr Seat cy{5};

    BigTable() {
        const Entrant bot{.name = "Bot", .bot = BotLevel::normal};
        for (const Entrant& entrant : {{"Ana"}, bot, bot, bot, {"Bo"}, Entrant{"Cy"}}) {
            EXPECT_TRUE(table.sit(entrant));
        }
    }

    /// Each person who is asked makes the first legal move.
    void play_a_round() {
        for (const Seat seat : {ana, bo, cy}) {
            const std::vector<Notice> notices = table.take_notices(seat);
            EXPECT_TRUE(only<Refused>(notices).empty());
            const std::vector<Update> updates = only<Update>(notices);
            if (updates.empty()) continue;
            last = updates.back();
            if (!last.actions.empty()) table.submit(seat, {last.decision, last.actions.front()});
        }
    }
    [[nodiscard]] std::vector<Seat> play_to_the_winners() {
        last = {};
        EXPECT_TRUE(eventually([&] {
            table.hear_bots();
            play_a_round();
            return last.outcome.has_value();
        }));
        return last.outcome.value_or(Outcome{}).winners;
    }

    Table table{rummy::make_ruleset({{.target = 1}}), 6, {.seed = 1}};
    Update last;
};

TEST_F(BigTable, BotsOfOneNameAreNumbered) {
    std::vector<std::string> names;
    for (const Player& player : table.roster().players) names.push_back(player.name);
    EXPECT_THAT(names, testing::ElementsAre("Ana", "Bot", "Bot 2", "Bot 3", "Bo", "Cy"));
}

TEST_F(BigTable, OneLeavesAndOneConcedesWhileABotThinks) {
    while (!table.waits_for_bot()) play_a_round();
    table.leave(bo);
    table.concede(cy);
    EXPECT_TRUE(table.in_play());
    EXPECT_THAT(play_to_the_winners(), testing::ElementsAre(testing::Lt(bo)));
}

TEST_F(BigTable, TheOthersHaveARematchWithoutSomeoneWhoLeft) {
    table.leave(bo);
    ASSERT_FALSE(play_to_the_winners().empty());
    table.ask_rematch(ana);
    EXPECT_FALSE(table.in_play());
    table.ask_rematch(cy);
    EXPECT_TRUE(table.in_play());
    EXPECT_THAT(play_to_the_winners(), testing::ElementsAre(testing::Ne(bo)));
}

TEST_F(BigTable, ARematchThatWaitedOnlyForSomeoneWhoLeavesCanStart) {
    ASSERT_FALSE(play_to_the_winners().empty());
    table.ask_rematch(ana);
    table.ask_rematch(cy);
    table.start_agreed_rematch();
    EXPECT_FALSE(table.in_play());
    table.leave(bo);
    table.start_agreed_rematch();
    EXPECT_TRUE(table.in_play());
}

}  // namespace
}  // namespace cardhall::test
