#include "net/seat_file.hpp"
#include "tests/net/loopback.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

/// A host, a guest in seat 1 whose cable can be pulled, and a guest in seat 2.
class LanReturn : public LanTest {
protected:
    LanReturn() {
        options.timeouts.silence = net::Millis(700);
        options.timeouts.redial = net::Millis(150);
    }
    ~LanReturn() override { clients.clear(); }

    void sit_down() {
        owner = &host();
        guest = &join("Bo", cable.emplace(port).port());
        join("Cy");
        for (Client* one : {owner, guest}) {
            ASSERT_TRUE(one->await([&] { return one->update.to_act.has_value(); }));
        }
    }
    void lose_connection() {
        cable->pull();
        ASSERT_TRUE(guest->await(Connection::interrupted));
        ASSERT_TRUE(await_presence(*owner, Seat{1}, Presence::lost));
    }
    /// The events that seat 1 is told if nothing goes wrong.
    std::vector<RawJson> undisturbed_events() {
        clients.clear();
        options = loopback_options();
        host();
        const Client& same_seat = join("Bo");
        join("Cy");
        EXPECT_TRUE(play_to_result());
        return same_seat.events;
    }
    [[nodiscard]] Path seat_path() const { return folder.path() / "seat.json"; }

    ScratchFolder folder;
    std::optional<Cable> cable;
    Client* owner = nullptr;
    Client* guest = nullptr;
};

TEST_F(LanReturn, AGuestMissesAnUndoAndThenItsOwnIsSwallowed) {
    ruleset = pips_ruleset({.plays_on = true});
    sit_down();
    owner->play();
    ASSERT_TRUE(guest->await([&] { return guest->update.decision == DecisionId{2}; }));
    lose_connection();
    owner->authority->undo(DecisionId{2});
    owner->authority->submit({DecisionId{3}, {R"({"verb":"pass"})"}});
    ASSERT_TRUE(owner->await([&] { return owner->update.to_act == Seat{1}; }));
    cable->plug();
    ASSERT_TRUE(guest->await([&] { return guest->update.catching_up; }));
    EXPECT_EQ(guest->update.events, owner->update.events);
    EXPECT_THAT(guest->update.view.text, testing::Not(testing::HasSubstr("played")));

    guest->play();
    ASSERT_TRUE(guest->await([&] { return guest->update.can_undo; }));
    lose_connection();
    guest->authority->undo(guest->update.decision);
    cable->plug();
    ASSERT_TRUE(guest->await([&] { return guest->update.catching_up; }));
    EXPECT_TRUE(guest->update.events.empty());
    // Whether or not the undo got through, the update says how things stand.
    EXPECT_EQ(guest->update.can_undo, guest->update.decision == DecisionId{5});
    EXPECT_TRUE(play_to_result());
}

TEST_F(LanReturn, AGuestGetsTheEventsThatItMissed) {
    sit_down();
    lose_connection();
    owner->play();
    ASSERT_TRUE(owner->await([&] { return owner->update.to_act == Seat{1}; }));
    cable->plug();
    ASSERT_TRUE(guest->await([&] { return guest->update.catching_up; }));
    EXPECT_EQ(guest->status.text.key, "net.returned");
    EXPECT_TRUE(await_presence(*owner, Seat{1}, Presence::here));
    ASSERT_TRUE(play_to_result());
    EXPECT_EQ(only<Started>(guest->notices).size(), 1U);
    const std::vector<RawJson> events = guest->events;
    EXPECT_EQ(events, undisturbed_events());
}

TEST_F(LanReturn, AGuestCanReturnBeforeTheHostHasMissedIt) {
    const net::LanOptions watchful = std::exchange(options, loopback_options());
    host();
    options = watchful;
    guest = &join("Bo", cable.emplace(port).port());
    join("Cy");
    for (int losses = 0; losses < 2; ++losses) {
        cable->pull();
        ASSERT_TRUE(guest->await(Connection::interrupted));
        cable->plug();
        ASSERT_TRUE(guest->await(Connection::open));
    }
    ASSERT_TRUE(play_to_result());
    const std::vector<RawJson> events = guest->events;
    EXPECT_EQ(events, undisturbed_events());
}

TEST_F(LanReturn, AnIntentLostInTheDropIsAskedForAgain) {
    sit_down();
    owner->play();
    ASSERT_TRUE(guest->await([&] { return !guest->update.actions.empty(); }));
    const Update asked = guest->update;
    cable->pull();
    guest->play();
    lose_connection();
    cable->plug();
    ASSERT_TRUE(guest->await([&] { return guest->update.catching_up; }));
    EXPECT_EQ(guest->update, (Update{.decision = asked.decision,
                                     .to_act = Seat{1},
                                     .catching_up = true,
                                     .view = asked.view,
                                     .actions = asked.actions}));
    EXPECT_TRUE(play_to_result());
}

TEST_F(LanReturn, AConcessionAndARematchLostInADropStillCount) {
    sit_down();
    cable->pull();
    guest->authority->concede();
    lose_connection();
    cable->plug();
    ASSERT_TRUE(owner->await([&] { return owner->update.decision == DecisionId{2}; }));
    EXPECT_THAT(owner->events.back().text, testing::HasSubstr("conceded"));
    ASSERT_TRUE(play_to_result(1));

    lose_connection();
    for (Client& client : clients) client.authority->ask_rematch();
    cable->plug();
    EXPECT_TRUE(play_to_result(2));
}

TEST_F(LanReturn, AGuestGivesUpInTimeAndSoDoesTheHost) {
    options.timeouts.retry = net::Millis(200);
    options.timeouts.absence = net::Millis(200);
    sit_down();
    cable->pull();
    EXPECT_EQ(ending(*guest), "net.lost");
    EXPECT_TRUE(await_presence(*owner, Seat{1}, Presence::left));
}

TEST_F(LanReturn, AGuestWhoComesTooLateIsToldSo) {
    options.timeouts.absence = net::Millis(0);
    sit_down();
    cable->pull();
    ASSERT_TRUE(await_presence(*owner, Seat{1}, Presence::left));
    cable->plug();
    EXPECT_EQ(ending(*guest), "net.seat_gone");
}

TEST_F(LanReturn, ARestartedGuestReturnsByItsSeatFile) {
    options.seat_folder = folder.path();
    options.timeouts.retry = net::Millis(0);
    sit_down();
    // The other guest shares the folder, and yet is a person of its own.
    EXPECT_EQ(guest->roster.players[2].name, "Cy");
    const std::string kept = read_file(seat_path(), mebibyte).value();
    cable->pull();
    EXPECT_EQ(ending(*guest), "net.lost");
    guest->authority.reset();
    EXPECT_EQ(read_file(seat_path(), mebibyte).value(), kept);

    // The cable would hand the new run what the host still sends to the old one.
    ASSERT_TRUE(await_presence(*owner, Seat{1}, Presence::lost));
    cable->plug();
    options.timeouts.retry = net::Timeouts().retry;
    const Client& restarted = join("Whoever", cable->port());
    ASSERT_TRUE(play_to_result());
    EXPECT_EQ(restarted.started.viewer.seat, Seat{1});
    EXPECT_EQ(restarted.roster.players[1].name, "Bo");
    EXPECT_FALSE(std::filesystem::exists(seat_path()));
    const std::vector<RawJson> events = restarted.events;
    EXPECT_EQ(events, undisturbed_events());
}

TEST_F(LanReturn, AStaleSeatFileMakesANewcomerAndLeavingRemovesIt) {
    host();
    const net::SeatToken stale = net::SeatToken::fresh();
    ASSERT_TRUE(
        net::SeatFile::claim(folder.path()).value()->keep(loopback(port).to_text(), "pips", stale));
    options.seat_folder = folder.path();
    Client& newcomer = join("Bo");
    EXPECT_EQ(newcomer.status.connection, Connection::open);
    EXPECT_THAT(read_file(seat_path(), mebibyte).value(),
                testing::Not(testing::HasSubstr(stale.to_text())));
    newcomer.authority.reset();
    EXPECT_FALSE(std::filesystem::exists(seat_path()));
}

TEST_F(LanReturn, ASeatFileOfANewerVersionIsLeftAlone) {
    const std::string newer = R"({"cardhall_seat":2})";
    folder.write("seat.json", newer);
    host();
    options.seat_folder = folder.path();
    Client& newcomer = join("Bo");
    EXPECT_EQ(newcomer.status.connection, Connection::open);
    EXPECT_EQ(only<Remark>(newcomer.notices).at(0).text.key, "net.seat_unsaved");
    newcomer.authority.reset();
    EXPECT_EQ(read_file(seat_path(), mebibyte).value(), newer);
}

TEST_F(LanReturn, ASeatFileShowsItsTokenOnlyToItsOwnHost) {
    folder.write("seat.json", "damaged");
    const net::SeatToken token = net::SeatToken::fresh();
    ASSERT_TRUE(net::SeatFile::claim(folder.path()).value()->keep("den", "pips", token));
    const std::optional<net::SeatFile> file = net::SeatFile::claim(folder.path()).value();
    EXPECT_EQ(file->token_for("den", "pips"), token);
    EXPECT_FALSE(file->token_for("attic", "pips"));
    EXPECT_FALSE(file->token_for("den", "duel"));
    EXPECT_FALSE(net::SeatFile::claim(folder.path()).value());
}

}  // namespace
}  // namespace cardhall::test
