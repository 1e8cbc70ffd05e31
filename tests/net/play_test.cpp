#include "tests/net/loopback.hpp"

namespace cardhall::test {
namespace {

using LanPlay = LanTest;

TEST_F(LanPlay, ThreeSeatsAreToldExactlyWhatTheAuthorityHolds) {
    host();
    join("Bo");
    join("小明");
    ASSERT_TRUE(play_to_result(1));
    for (Client& client : clients) client.authority->ask_rematch();
    ASSERT_TRUE(play_to_result(2));

    // The same seed and moves, with no network in between.
    Table table(ruleset, 3, options.table);
    for (const char* name : {"Host", "Bo", "小明"}) ASSERT_TRUE(table.sit({name}));
    std::array<std::vector<Update>, 3> expected;
    for (int round = 0; round < 2 * Pips::last_turn; ++round) {
        for (std::size_t i = 0; i < 3; ++i) {
            for (const Update& update : only<Update>(table.take_notices(seat_at(i)))) {
                expected[i].push_back(update);
            }
            const Update& last = expected[i].back();
            if (!last.actions.empty()) table.submit(seat_at(i), {last.decision, last.actions[0]});
            if (last.outcome && last.decision == DecisionId{31}) table.ask_rematch(seat_at(i));
        }
    }
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_EQ(expected[i].size(), 62U);
        EXPECT_TRUE(only<Update>(clients[i].notices) == expected[i]) << "seat " << i;
        EXPECT_EQ(clients[i].roster, table.roster());
        EXPECT_TRUE(only<Refused>(clients[i].notices).empty());
    }
}

TEST_F(LanPlay, TwoTablesPlayAtOnce) {
    host();
    for (const char* name : {"B", "C", "D", "E", "F"}) join(name);
    ASSERT_TRUE(play_to_result());
    EXPECT_EQ(clients[2].roster.players[0].name, "Host");
    EXPECT_EQ(clients[5].roster.players[0].name, "D");
    EXPECT_NE(clients[2].events, clients[5].events);
}

TEST_F(LanPlay, ABotMovesAtAHostsTable) {
    const Client& owner = host(1, {{.bot = BotLevel::normal}});
    const Client& guest = start_joining(owner.status.text.values.at("addresses"));
    ASSERT_TRUE(play_to_result());
    EXPECT_EQ(guest.roster.players[1].bot, BotLevel::normal);
    EXPECT_EQ(guest.update.outcome, owner.update.outcome);
}

TEST_F(LanPlay, ALongListOfMovesArrivesWhole) {
    ruleset = pips_ruleset({.calls = 5'000});
    Client& owner = host();
    Client& guest = join("Bo");
    join("Cy");
    ASSERT_TRUE(guest.await([&] {
        owner.play();
        return !guest.update.actions.empty();
    }));
    EXPECT_GT(net::encode(guest.update).size(), 2 * net::max_packet_bytes);
    EXPECT_EQ(guest.update.actions.size(), 5'006U);
    EXPECT_THAT(guest.update.actions.back().text, testing::HasSubstr("4999"));
}

TEST_F(LanPlay, ARefusalReachesItsSender) {
    host();
    Client& guest = join("Bo");
    const auto refusal_of = [&](const Intent& intent) {
        guest.notices.clear();
        guest.authority->submit(intent);
        EXPECT_TRUE(guest.await([&] { return !only<Refused>(guest.notices).empty(); }));
        return only<Refused>(guest.notices).at(0).reason.key;
    };
    EXPECT_EQ(refusal_of({}), "refusal.not_started");
    join("Cy");
    ASSERT_TRUE(guest.await([&] { return guest.update.to_act.has_value(); }));
    EXPECT_EQ(refusal_of({guest.update.decision, {"{}"}}), "refusal.not_to_act");
}

TEST_F(LanPlay, AGuestsUndoReachesEverySeat) {
    ruleset = pips_ruleset({.plays_on = true});
    Client& owner = host();
    Client& guest = join("Bo");
    guest.authority->undo({});
    ASSERT_TRUE(guest.await([&] { return !only<Refused>(guest.notices).empty(); }));
    EXPECT_EQ(only<Refused>(guest.notices)[0].reason.key, "refusal.not_started");
    join("Cy");
    ASSERT_TRUE(guest.await([&] {
        owner.play();
        return !guest.update.actions.empty();
    }));
    const Update before = guest.update;
    guest.play();
    ASSERT_TRUE(guest.await([&] { return guest.update.can_undo; }));
    guest.authority->undo(guest.update.decision);
    for (Client& client : clients) ASSERT_TRUE(client.await([&] { return client.update.undone; }));
    EXPECT_EQ(guest.update.view, before.view);
    EXPECT_TRUE(play_to_result());
}

TEST_F(LanPlay, AGuestWhoGoesIsGoneAtOnceAndTheOthersPlayOn) {
    Client& owner = host();
    Client& guest = join("Bo");
    join("Cy");
    guest.authority.reset();
    ASSERT_TRUE(await_presence(owner, Seat{1}, Presence::left));
    ASSERT_TRUE(play_to_result());
    EXPECT_THAT(owner.update.outcome->winners, testing::Not(testing::Contains(Seat{1})));
}

TEST_F(LanPlay, AHostWhoQuitsConcedesAndSaysSo) {
    Client& owner = host();
    Client& first = join("Bo");
    Client& second = join("Cy");
    ASSERT_TRUE(first.await([&] { return first.update.to_act.has_value(); }));
    first.authority->concede();
    ASSERT_TRUE(owner.await([&] { return owner.update.decision == DecisionId{2}; }));
    owner.authority.reset();
    EXPECT_EQ(ending(first), "net.host_quit");
    EXPECT_EQ(ending(second), "net.host_quit");
    EXPECT_EQ(second.update.outcome, Outcome{{Seat{2}}});
}

TEST_F(LanPlay, AHostCanBeFoundByName) {
    host();
    options.look_up = [](const std::string& name) {
        return name == "den" ? std::optional(loopback(0).ip) : std::nullopt;
    };
    options.port = port;
    EXPECT_TRUE(start_joining("den").await(Connection::open));
}

}  // namespace
}  // namespace cardhall::test
