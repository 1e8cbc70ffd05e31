// A host who stops, and goes on later.

#include "net/host/room_clock.hpp"
#include "tests/lan/lan_test.hpp"

namespace cardhall::test {
namespace {

class LanResume : public LanTest {
protected:
    /// On another port.
    Attendee& resume() {
        const std::vector<SavedRoom> saved = lobby("Host").saved_rooms();
        EXPECT_EQ(saved.size(), 1U);
        return host({.name = "Host", .resume = saved.at(0).id});
    }

    void play_a_while_and_quit(const std::string& password = "") {
        Attendee& owner = host({"Host", "The Den", password});
        Attendee& guest = join("Bo", port, password);
        start_match({&owner, &guest}, {"duel"});
        ASSERT_TRUE(
            play_until([&] { return guest.update.decision > DecisionId{20} && guest.is_asked(); }));
        EXPECT_THAT(lobby("Host").saved_rooms(), testing::IsEmpty()) << "it is running";
        owner.authority.reset();
        ASSERT_TRUE(guest.await(ConnectionState::interrupted));
        EXPECT_EQ(guest.status.text.key, "net.host_paused");
    }
};

TEST_F(LanResume, AWaitingGuestFindsTheRoomAtItsNewPortAndTheMatchIsVerified) {
    options.table.seed.reset();
    // Its own, so that the test hears no other room.
    options.discovery_port = Puppet::listening().port();
    play_a_while_and_quit("open sesame");
    const SavedRoom saved = lobby("Host").saved_rooms().at(0);
    EXPECT_EQ(saved.name, "The Den");
    EXPECT_THAT(saved.people, testing::ElementsAre("Host", "Bo"));
    EXPECT_EQ(saved.matches, 1U);
    EXPECT_TRUE(saved.was_closed);

    Attendee& guest = people[1];
    const Update before = guest.update;
    EXPECT_EQ(resume().self().seat, Seat{0});
    // It is asked to move once the host's own window is back too.
    ASSERT_TRUE(guest.await([&] { return guest.update.catching_up && guest.is_asked(); }));
    EXPECT_EQ(guest.update.view, before.view);
    EXPECT_EQ(guest.update.actions, before.actions);
    EXPECT_GT(guest.update.decision, before.decision);
    ASSERT_TRUE(play_to_result());
    ASSERT_TRUE(guest.await([&] { return !guest.audits.empty(); }));
    EXPECT_EQ(guest.audits[0].text.key, "audit.verified");
}

TEST_F(LanResume, AResumedMatchForfeitsNobodyAndNeedsNoPasswordAgain) {
    options.times.table = {.call_bot = Millis(10), .claim_win = Millis(20)};
    play_a_while_and_quit("open sesame");
    people[1].authority.reset();
    Attendee& owner = resume();
    owner.ask(request::ChangeRoom{.settles_absences = true});
    ASSERT_TRUE(owner.await([&] {
        return owner.room.view->settings.settles_absences &&
               owner.table()->players[1].remedy == Remedy::claim_win;
    }));
    EXPECT_FALSE(owner.table()->players[1].has_stand_in);
    EXPECT_EQ(join("Bo").self().seat, Seat{1});
    EXPECT_EQ(join("Cy").ending(), "net.password_needed");
    EXPECT_TRUE(play_to_result());
}

TEST_F(LanResume, AMatchWhoseJournalIsGoneClosesOnlyItsTable) {
    play_a_while_and_quit();
    people[1].authority.reset();
    std::filesystem::remove_all(machine("Host").data.path() / "journals");
    Attendee& owner = resume();
    ASSERT_TRUE(owner.await([&] { return only<Remark>(owner.notices).size() == 2; }));
    EXPECT_THAT(owner.room.view->tables, testing::IsEmpty());
    Attendee& guest = join("Bo");
    ASSERT_TRUE(guest.await([&] { return !only<Remark>(guest.notices).empty(); }));
    EXPECT_EQ(only<Remark>(guest.notices)[0].text.key, "net.match_lost");
}

TEST_F(LanResume, AForgottenRoomIsNotOfferedAndCannotBeResumed) {
    play_a_while_and_quit();
    const RoomId id = lobby("Host").saved_rooms().at(0).id;
    lobby("Host").forget_room(id);
    EXPECT_THAT(lobby("Host").saved_rooms(), testing::IsEmpty());
    EXPECT_EQ(host({.name = "Host", .resume = id}).ending(), "net.cannot_resume");
}

TEST(RoomClock, CountsNoTimeForASuspendOrAChangeOfTheClock) {
    using namespace std::chrono_literals;
    net::Clock::time_point steady;
    net::RoomClock::Wall::time_point wall;
    net::RoomClock clock(steady, wall);
    EXPECT_EQ(clock.advance(steady += 1500us, wall += 1500us), 1ms);
    EXPECT_EQ(clock.advance(steady += 1500us, wall += 1500us), 2ms);
    EXPECT_EQ(clock.advance(steady += 1h, wall += 1h), std::nullopt);
    EXPECT_EQ(clock.advance(steady += 50ms, wall += 1h), std::nullopt);
    EXPECT_EQ(clock.advance(steady += 50ms, wall -= 1h), std::nullopt);
    EXPECT_EQ(clock.advance(steady += 50ms, wall += 50ms), 50ms);
}

}  // namespace
}  // namespace cardhall::test
