#include <gmock/gmock.h>

#include "tests/rig/sdl_events.hpp"
#include "tests/rig/staged_table.hpp"
#include "tests/support/games.hpp"
#include "ui/screens/match/push_to_talk.hpp"
#include "ui/screens/match/turn_clock.hpp"

namespace cardhall::test {
namespace {

using namespace std::chrono_literals;

class AtARoomsTable : public testing::Test {
protected:
    static constexpr Seat ana{0};
    static constexpr Seat bo{1};

    void sit(const StagedTable::Plan& plan = {}, Seat to_act = ana) {
        room = &come_to_table(rig, plan);
        room->play(4, to_act);
        rig.settle();
    }
    void pass(Millis time) {
        room->table.tick(time);
        rig.frame(time);
        rig.settle();
    }
    void choose_from_menu(const std::string& choice) {
        rig.click("match.menu");
        rig.click(choice);
        rig.settle();
    }
    [[nodiscard]] Player player(Seat seat) const {
        return room->table.roster().players.at(index_of(seat));
    }
    [[nodiscard]] bool has_logged(const std::string& text) const {
        return std::ranges::count(rig.model().log, text, &ui::LogLine::text) > 0;
    }
    /// The pixels of a part of the table.
    [[nodiscard]] std::string look_at(ui::Rect part) {
        rig.wait_for_pictures();
        auto picture = rig.window().capture();
        std::string pixels;
        for (int y = ui::nearest_int(part.y); y < ui::nearest_int(part.bottom()); ++y) {
            for (int x = ui::nearest_int(part.x); x < ui::nearest_int(part.right()); ++x)
                pixels += picture->at(x, y) == picture->at(x, y - 1) ? '.' : '#';
        }
        return pixels;
    }

    Rig rig{{}};
    StagedTable* room = nullptr;
};

TEST_F(AtARoomsTable, TheClockRunsOnByItselfAndStopsWhenItIsToldTo) {
    ui::TurnClock clock(rig.client().app().drawing, Viewer::at(ana));
    clock.take({bo, 90s, 90s, true}, 0s);
    EXPECT_TRUE(clock.tick(0s));
    EXPECT_FALSE(clock.tick(900ms));
    EXPECT_TRUE(clock.tick(85s));
    EXPECT_EQ(clock.face(), (ui::TurnClock::Face{bo, 5, 90, true}));
    EXPECT_FALSE(rig.heard(Sound::timer)) << "they are not the viewer's last seconds";
    clock.take({bo, 4s, 90s, false}, 86s);
    EXPECT_TRUE(clock.tick(200s));
    EXPECT_EQ(clock.face(), (ui::TurnClock::Face{bo, 4, 90, false}));

    clock.take({ana, 15s, 15s, true}, 200s);
    EXPECT_FALSE(clock.tick(200s)) << "a response may be passed at once";
    EXPECT_TRUE(clock.tick(300s));
    EXPECT_EQ(clock.face(), (ui::TurnClock::Face{ana, 0, 15, true}));
}

TEST_F(AtARoomsTable, ThePlayersLastSecondsAreSoundedAndATimeOutIsLogged) {
    sit();
    pass(60s);
    EXPECT_FALSE(rig.heard(Sound::timer));
    pass(22s);
    EXPECT_TRUE(rig.heard(Sound::timer));
    pass(8s);
    while (room->table.waits_for_bot()) room->table.hear_bots();
    rig.settle();
    EXPECT_TRUE(has_logged("Ana ran out of time."));
}

TEST_F(AtARoomsTable, EachRemedyIsOfferedOnceItIsDue) {
    sit({}, bo);
    room->table.lose(bo);
    pass(14s);
    EXPECT_FALSE(rig.shows("seats.call_bot"));
    pass(1s);
    EXPECT_FALSE(rig.shows("seats.claim_win"));
    rig.click("seats.call_bot");
    EXPECT_TRUE(player(bo).has_stand_in);
    EXPECT_FALSE(rig.shows("seats.call_bot"));
    pass(165s);
    rig.click("seats.claim_win");
    rig.settle();
    EXPECT_EQ(room->table.outcome(), Outcome{{ana}});
    EXPECT_TRUE(has_logged("A bot plays for Bo."));
    EXPECT_TRUE(has_logged("Bo did not come back, and forfeits."));
    EXPECT_TRUE(rig.heard(Sound::victory));
}

TEST_F(AtARoomsTable, TheOffersGoWhenThePlayerIsBack) {
    sit({GameId::rummy, 3}, bo);
    room->table.lose(bo);
    pass(180s);
    EXPECT_TRUE(rig.shows("seats.forfeit"));
    room->table.come_back(bo, {});
    rig.settle();
    EXPECT_FALSE(rig.shows("seats.forfeit"));
    EXPECT_FALSE(rig.shows("seats.call_bot"));
}

TEST_F(AtARoomsTable, NoMoveIsTakenWhileReconnectingAndTheDecisionIsThereAfterwards) {
    sit();
    const std::vector<duel::Action> actions = rig.model().actions();
    const std::size_t lines = rig.model().log.size();
    const Progress progress{room->table.match_id(), room->standing(ana).decision};
    room->table.lose(ana);
    room->tell(Status{ConnectionState::interrupted, {"net.interrupted"}});
    rig.settle();
    room->asked.clear();
    EXPECT_TRUE(rig.shows("seats.see_room"));
    EXPECT_FALSE(rig.model().takes_moves());
    rig.key(SDLK_e);
    rig.key(SDLK_RETURN);
    EXPECT_TRUE(room->asked.empty());
    EXPECT_EQ(room->wishes_to_leave, 0);

    room->tell(Status{ConnectionState::open});
    room->table.come_back(ana, progress);
    rig.settle();
    EXPECT_FALSE(rig.shows("seats.see_room"));
    EXPECT_TRUE(rig.model().takes_moves());
    EXPECT_EQ(rig.model().actions(), actions);
    EXPECT_EQ(rig.model().log.size(), lines);
}

TEST_F(AtARoomsTable, AwayLendsTheSeatUntilItIsTakenBack) {
    sit({GameId::bigtwo, 4});
    choose_from_menu("seats.away");
    EXPECT_TRUE(player(ana).has_stand_in);
    EXPECT_FALSE(rig.cards().takes_moves());
    rig.click("seats.back");
    rig.settle();
    EXPECT_FALSE(player(ana).has_stand_in);
    EXPECT_TRUE(rig.cards().takes_moves());
}

TEST_F(AtARoomsTable, APlayerConcedesOutOfTurnAndARematchWaitsForBoth) {
    sit({}, bo);
    rig.click("match.menu");
    const ui::Point concede = rig.where("match.concede");
    for (int clicks = 0; clicks < 2; ++clicks) {
        rig.click(concede);
        rig.settle();
    }
    EXPECT_EQ(room->count<request::Concede>(), 0U) << "not even on a double click";
    rig.click("match.play_on");
    EXPECT_EQ(room->count<request::Concede>(), 0U);
    choose_from_menu("match.concede");
    rig.click("match.concede_anyway");
    rig.settle();
    EXPECT_EQ(room->table.outcome(), Outcome{{bo}});
    rig.click("result.rematch");
    EXPECT_TRUE(player(ana).is_ready);
    EXPECT_TRUE(rig.shows("result.leave"));
    EXPECT_FALSE(room->table.set_ready(bo, true));
    rig.settle();
    EXPECT_FALSE(rig.shows("result.leave"));
    EXPECT_TRUE(rig.model().picks_mulligan());
}

TEST_F(AtARoomsTable, LeavingARunningMatchAsksFirstAndSeeingTheRoomKeepsTheSeat) {
    sit();
    choose_from_menu("seats.see_room");
    EXPECT_EQ(room->wishes_to_leave, 1);
    choose_from_menu("seats.leave");
    rig.click("seats.stay");
    EXPECT_EQ(room->count<request::Stand>(), 0U);
    choose_from_menu("seats.leave");
    rig.click("seats.leave_anyway");
    EXPECT_EQ(room->count<request::Stand>(), 1U);
    EXPECT_EQ(room->wishes_to_leave, 2);
}

TEST_F(AtARoomsTable, TypingInTheChatMakesNoMove) {
    sit();
    room->asked.clear();
    rig.click("seats.chat");
    rig.key(SDLK_e);
    rig.send(text_typed("e"));
    rig.settle();
    rig.key(SDLK_RETURN);
    rig.click("chat.emote.wow");
    ASSERT_EQ(room->asked.size(), 2U);
    EXPECT_EQ(std::get<request::Say>(room->asked[0]).text, "e");
    EXPECT_EQ(std::get<request::Say>(room->asked[1]).emote, Emote::wow);
}

TEST_F(AtARoomsTable, ALineOfChatShowsForAWhile) {
    constexpr ui::Rect top_of_log{14, 100, 208, 80};
    sit();
    pass(5s);
    const std::string before = look_at(top_of_log);
    room->say(StagedTable::zoe, "Good luck to both of you, and may the better deck win.");
    rig.settle();
    EXPECT_TRUE(look_at(top_of_log) != before);
    pass(8s);
    EXPECT_TRUE(look_at(top_of_log) == before);
}

TEST_F(AtARoomsTable, TheResultShowsTheAuditOfItsOwnMatch) {
    constexpr ui::Rect plaque{990, 20, 270, 80};
    rig.settings().reduced_motion = true;
    sit();
    room->table.concede(bo);
    pass(3s);
    const std::string checking = look_at(plaque);
    room->tell(Audit{{TableId{2}, 1}, Fairness::failed, {"audit.other_key"}});
    rig.settle();
    EXPECT_TRUE(look_at(plaque) == checking);
    room->tell(Audit{room->table.match_id(), Fairness::verified, {"audit.verified"}});
    rig.settle();
    EXPECT_TRUE(look_at(plaque) != checking);
}

TEST_F(AtARoomsTable, ATournamentOffersTheNextGameUntilThePairingIsSettled) {
    sit();
    room->hold_tournament(3);
    room->table.concede(bo);
    room->room.tournament->record({}, Ruling::first);
    rig.settle();
    EXPECT_FALSE(rig.shows("result.rematch"));
    rig.click("result.next_game");
    EXPECT_TRUE(player(ana).is_ready);
    room->room.tournament->record({}, Ruling::first);
    rig.settle();
    EXPECT_FALSE(rig.shows("result.next_game"));
    rig.click("result.standings");
    EXPECT_EQ(room->wishes_to_leave, 1);
    EXPECT_EQ(room->count<request::Stand>(), 0U);
}

TEST_F(AtARoomsTable, TheKeyThatEndsATurnCallsInNoBot) {
    sit();
    room->table.lose(bo);
    pass(15s);
    ASSERT_TRUE(rig.shows("seats.call_bot"));
    rig.key(SDLK_e);
    EXPECT_EQ(room->count<request::CallBot>(), 0U);
}

TEST_F(AtARoomsTable, AVoiceMarksItsSeatAndTheChatHasTheTalkButton) {
    sit();
    const ui::Rect plate = rig.table().plate_of(bo);
    const std::string before = look_at(plate);
    room->voices->heard = {PersonId{2}};
    EXPECT_TRUE(look_at(plate) != before);
    rig.click("seats.chat");
    EXPECT_TRUE(rig.shows(ui::talk_spot_id));
}

class AtEachGame : public AtARoomsTable, public testing::WithParamInterface<GameId> {};

TEST_P(AtEachGame, APlayerWhoStartsAgainFindsTheDecisionAndTheLog) {
    sit({GetParam()});
    room->table.lose(ana);
    room->play(8, ana);
    room->table.come_back(ana, {});
    rig.settle();
    const bool is_duel = GetParam() == GameId::duel;
    EXPECT_TRUE(is_duel ? rig.model().takes_moves() : rig.cards().takes_moves());
    EXPECT_GT(is_duel ? rig.model().log.size() : rig.cards().lines().size(), 8U);
}

TEST_P(AtEachGame, ASpectatorFollowsThePlayAndCanOnlyLeave) {
    sit({GetParam(), 2, Viewer::spectator()});
    room->play(8, ana);
    room->table.lose(bo);
    pass(180s);
    EXPECT_FALSE(rig.shows("seats.call_bot"));
    for (const ui::Point at : {ui::Point{640, 660}, {640, 360}}) rig.click(at);
    rig.key(SDLK_e);
    rig.settle();
    EXPECT_TRUE(room->asked.empty());
    EXPECT_TRUE(rig.shows("seats.stop_watching"));

    room->table.concede(bo);
    pass(15s);
    EXPECT_FALSE(rig.shows("result.rematch"));
    EXPECT_FALSE(rig.heard(Sound::victory));
    rig.click("seats.stop_watching");
    EXPECT_EQ(room->count<request::Stand>(), 1U);
    EXPECT_EQ(room->wishes_to_leave, 1);
}

INSTANTIATE_TEST_SUITE_P(Rooms, AtEachGame, testing::ValuesIn(enum_values<GameId>),
                         [](const auto& one) { return std::string(name_of(one.param)); });

}  // namespace
}  // namespace cardhall::test
