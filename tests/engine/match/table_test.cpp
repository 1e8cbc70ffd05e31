#include "engine/match/table.hpp"

#include <gmock/gmock.h>

#include "engine/match/offline_authority.hpp"
#include "tests/support/client.hpp"
#include "tests/support/pips_ruleset.hpp"

namespace cardhall::test {
namespace {

class TableTest : public testing::Test {
protected:
    void fill(std::optional<BotLevel> second = std::nullopt) {
        ASSERT_TRUE(table.sit({"Ana"}));
        ASSERT_TRUE(table.sit({.name = "Bo", .bot = second}));
        ASSERT_TRUE(table.sit({"Cy"}));
        table.deal();
    }
    static Intent pass(std::uint32_t decision) {
        return {DecisionId{decision}, {R"({"verb":"pass"})"}};
    }

    Table table{pips_ruleset(), 3, {.seed = 1}};
};

TEST_F(TableTest, StartsWhenTheLastSeatIsReady) {
    EXPECT_EQ(table.sit({"Ana"}), Seat{0});
    EXPECT_FALSE(table.submit(Seat{0}, pass(1)));
    EXPECT_EQ(only<Refused>(table.take_notices(Seat{0})).at(0).reason.key, "refusal.not_started");
    EXPECT_EQ(table.sit({"Bo"}), Seat{1});
    EXPECT_EQ(table.sit({"Cy"}), Seat{2});
    for (const Seat seat : {Seat{0}, Seat{1}, Seat{2}}) {
        EXPECT_FALSE(table.in_play());
        EXPECT_FALSE(table.set_ready(seat, true));
    }
    EXPECT_TRUE(table.in_play());

    const std::vector<Notice> notices = table.take_notices(Seat{2});
    EXPECT_EQ(only<Roster>(notices).back().players[1].name, "Bo");
    const Started started = std::get<Started>(notices.at(notices.size() - 2));
    EXPECT_EQ(started.rules.game, "pips");
    EXPECT_EQ(started.viewer, Viewer::at(Seat{2}));
    EXPECT_EQ(std::get<Update>(notices.back()).to_act, Seat{0});
    EXPECT_EQ(table.sit({"Di"}).error().key, "refusal.table_full");
}

TEST_F(TableTest, ChecksEntriesAndCleansNames) {
    EXPECT_EQ(table.sit({"Ana", {R"({"head_start":9})"}}).error().key, "pips.head_start");
    EXPECT_EQ(table.sit({" A\n" + std::string(99, 'a')}), Seat{0});
    EXPECT_EQ(table.roster().players[0].name, "A " + std::string(30, 'a'));
}

TEST_F(TableTest, TellsApartPeopleWithOneName) {
    for (int i = 0; i < 3; ++i) ASSERT_TRUE(table.sit({"Ana"}));
    EXPECT_EQ(table.roster().players[0].name, "Ana");
    EXPECT_EQ(table.roster().players[1].name, "Ana 2");
    EXPECT_EQ(table.roster().players[2].name, "Ana 3");
}

TEST_F(TableTest, AnEntryThatIsNotLegalLeavesItsSeatUnready) {
    const Seat seat = table.sit({"Ana"}).value();
    ASSERT_FALSE(table.set_ready(seat, true));
    EXPECT_EQ(table.set_ready(seat, true, {R"({"head_start":9})"}), Message{"pips.head_start"});
    EXPECT_EQ(table.set_ready(seat, true), Message{"pips.head_start"});
    EXPECT_FALSE(table.roster().players[0].is_ready);
}

TEST_F(TableTest, LeavingFreesASeatBeforeTheMatchAndLeavesItToABotDuringIt) {
    table.leave(table.sit({"Early"}).value());
    fill();
    table.leave(Seat{0});
    EXPECT_EQ(table.roster().players[0].presence, Presence::left);
    EXPECT_TRUE(table.waits_for_bot());
    EXPECT_EQ(table.sit({"Di"}).error().key, "refusal.table_full");
}

TEST_F(TableTest, ARematchNeedsEveryoneAndTheDecisionNumberRises) {
    fill();
    EXPECT_EQ(table.set_ready(Seat{2}, true), Message{"refusal.in_play"});
    table.concede(Seat{0});
    table.concede(Seat{1});
    const Update last = only<Update>(table.take_notices(Seat{0})).back();
    for (const Seat seat : {Seat{0}, Seat{1}, Seat{2}}) {
        EXPECT_FALSE(table.in_play());
        EXPECT_FALSE(table.set_ready(seat, true));
    }

    const std::vector<Notice> notices = table.take_notices(Seat{0});
    EXPECT_EQ(only<Started>(notices).at(0).match.number, 2U);
    EXPECT_GT(only<Update>(notices).at(0).decision, last.decision);
    EXPECT_FALSE(table.submit(Seat{0}, pass(1)));
}

TEST_F(TableTest, ANewcomerIsNotShownTheLastHoldersMatch) {
    fill();
    table.concede(Seat{0});
    table.concede(Seat{1});
    table.leave(Seat{2});
    EXPECT_EQ(table.sit({"Di"}), Seat{2});
    EXPECT_TRUE(only<Update>(table.catch_up(Viewer::at(Seat{2}), {})).empty());
    EXPECT_EQ(only<Update>(table.catch_up(Viewer::at(Seat{1}), {})).size(), 1U);
}

TEST_F(TableTest, ASpectatorWhoComesLateGetsWhatOneWhoStayedGot) {
    table.set_watched(true);
    fill();
    ASSERT_TRUE(table.submit(Seat{0}, {DecisionId{1}, {R"({"verb":"draw"})"}}));
    const std::vector<Notice> notices = table.take_public_notices();
    EXPECT_EQ(only<Started>(notices).at(0).viewer, Viewer::spectator());
    std::vector<RawJson> events;
    for (const Update& update : only<Update>(notices)) {
        EXPECT_TRUE(update.actions.empty());
        events.insert(events.end(), update.events.begin(), update.events.end());
    }
    const Update late = only<Update>(table.catch_up(Viewer::spectator(), {})).at(0);
    EXPECT_EQ(late.events, events);
    EXPECT_EQ(late.view, only<Update>(notices).back().view);
}

TEST_F(TableTest, WhatASpectatorGetsDoesNotDependOnTheShuffle) {
    const auto watch = [](std::uint64_t seed, Viewer viewer) {
        Table dealt(pips_ruleset(), 3, {.seed = seed});
        for (const char* name : {"Ana", "Bo", "Cy"}) EXPECT_TRUE(dealt.sit({name, {"{}"}}));
        dealt.deal();
        EXPECT_TRUE(dealt.submit(Seat{0}, {DecisionId{1}, {R"({"verb":"draw"})"}}));
        std::vector<Notice> notices = dealt.catch_up(viewer, {});
        // Each match has a fresh id, which is drawn apart from its key.
        std::get<Started>(notices.at(1)).id.clear();
        return notices;
    };
    EXPECT_EQ(watch(1, Viewer::spectator()), watch(2, Viewer::spectator()));
    EXPECT_NE(watch(1, Viewer::at(Seat{0})), watch(2, Viewer::at(Seat{0})));
}

TEST_F(TableTest, AReturningSeatGetsWhatItMissed) {
    fill();
    const auto seen = only<Update>(table.take_notices(Seat{1})).at(0).events.size();
    table.lose(Seat{1});
    ASSERT_TRUE(table.submit(Seat{0}, pass(1)));
    EXPECT_TRUE(table.take_notices(Seat{1}).empty());

    table.come_back(Seat{1}, {table.match_id(), DecisionId{1}});
    std::vector<Notice> notices = table.take_notices(Seat{1});
    EXPECT_TRUE(only<Started>(notices).empty());
    EXPECT_EQ(only<Update>(notices).at(0).events.size(), 1U);
    EXPECT_FALSE(only<Update>(notices).at(0).actions.empty());

    table.come_back(Seat{1}, {});
    notices = table.take_notices(Seat{1});
    EXPECT_EQ(only<Started>(notices).size(), 1U);
    EXPECT_EQ(only<Update>(notices).at(0).events.size(), seen + 1);
}

TEST_F(TableTest, ABotThinksAgainAfterAConcession) {
    fill(BotLevel::normal);
    ASSERT_TRUE(table.submit(Seat{0}, pass(1)));
    ASSERT_TRUE(table.waits_for_bot());
    table.concede(Seat{0});
    ASSERT_TRUE(eventually([&] {
        table.hear_bots();
        return !table.waits_for_bot();
    }));
    EXPECT_EQ(only<Update>(table.take_notices(Seat{2})).back().to_act, Seat{2});
}

Client practice(std::uint64_t seed) {
    const std::vector<Entrant> entrants{
        {"Ana"}, {.name = "Bo", .bot = BotLevel::random}, {.name = "Cy", .bot = BotLevel::normal}};
    return {std::make_unique<OfflineAuthority>(pips_ruleset(), entrants, TableOptions{seed})};
}

bool finish(Client& client, std::uint32_t match) {
    return eventually([&] {
        client.play();
        return client.started.match.number == match && client.update.outcome;
    });
}

TEST(OfflineAuthority, PlaysAMatchAndARematchAgainstBots) {
    Client client = practice(1);
    ASSERT_TRUE(finish(client, 1));
    const std::vector<RawJson> first = client.events;
    client.authority->ask_rematch();
    ASSERT_TRUE(finish(client, 2));
    EXPECT_NE(client.events, first);
    EXPECT_TRUE(only<Refused>(client.notices).empty());
    EXPECT_TRUE(only<Status>(client.notices).empty());
}

TEST(OfflineAuthority, ASeedRepeatsTheMatch) {
    std::array clients{practice(5), practice(5), practice(6)};
    for (Client& client : clients) ASSERT_TRUE(finish(client, 1));
    EXPECT_EQ(clients[0].notices, clients[1].notices);
    EXPECT_NE(clients[0].notices, clients[2].notices);
}

TEST(OfflineAuthority, BotsFinishAfterThePersonConcedes) {
    Client client = practice(1);
    client.authority->concede();
    ASSERT_TRUE(client.await([&] { return client.update.outcome.has_value(); }));
    EXPECT_THAT(client.update.outcome->winners, testing::Not(testing::Contains(Seat{0})));
}

TEST(OfflineAuthority, ClosesIfSeatsAreLeftEmpty) {
    OfflineAuthority authority(pips_ruleset(), {{"Ana"}}, {});
    EXPECT_EQ(only<Status>(authority.poll()).at(0),
              (Status{ConnectionState::closed, {"refusal.seat_count"}}));
}

}  // namespace
}  // namespace cardhall::test
