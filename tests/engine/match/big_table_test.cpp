// Tables of six, which takes Rummy.

#include <gmock/gmock.h>

#include "engine/games/rummy/module.hpp"
#include "engine/match/table.hpp"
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
        table.deal();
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
    EXPECT_TRUE(table.roster().players[index_of(bo)].has_stand_in);
    EXPECT_THAT(play_to_the_winners(), testing::ElementsAre(testing::Ne(cy)));
}

TEST_F(BigTable, ARematchWaitsForALeaversSeatToBeFilled) {
    table.leave(bo);
    ASSERT_FALSE(play_to_the_winners().empty());
    for (const Seat seat : {ana, cy}) ASSERT_FALSE(table.set_ready(seat, true));
    EXPECT_FALSE(table.in_play());
    EXPECT_EQ(table.sit({.name = "Bot", .bot = BotLevel::easy}), bo);
    EXPECT_TRUE(table.in_play());
}

TEST_F(BigTable, SeatsGoOnlyBetweenMatchesAndOnlyWithNobodyInThem) {
    EXPECT_EQ(table.set_seats(4), Message{"refusal.in_play"});
    ASSERT_FALSE(play_to_the_winners().empty());
    EXPECT_EQ(table.set_seats(2), Message{"refusal.seat_taken"});
    for (const Seat seat : {bo, cy}) table.leave(seat);
    ASSERT_FALSE(table.set_seats(2));
    ASSERT_FALSE(table.set_ready(ana, true));
    EXPECT_GT(only<Update>(table.take_notices(ana)).at(0).decision, last.decision);
}

}  // namespace
}  // namespace cardhall::test
