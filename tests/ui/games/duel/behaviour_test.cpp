#include <gmock/gmock.h>

#include "tests/rig/rig.hpp"
#include "tests/rig/sdl_events.hpp"

namespace cardhall::test {
namespace {

using duel::ActionKind;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using ui::Control;
using ui::Point;
using ui::Spot;
using namespace std::chrono_literals;

constexpr Point on_table{640, 380};
constexpr Point off_table{1150, 300};

auto is_a(ActionKind kind) {
    return Field(&duel::Action::kind, kind);
}

std::unique_ptr<Rig> with_two_creatures_in_hand() {
    return Rig::at(R"("seats": [{"mana": 9, "hand": ["Quarry Ox", "Toll Keeper"]}, {}])");
}

TEST(TableBehaviour, TwentyPixelsIsAClickWhichLiftsTheCard) {
    const auto rig = with_two_creatures_in_hand();
    const Point start = rig->where(rig->card("Quarry Ox"));
    rig->press(start);
    rig->move(start + Point{12, -16});
    EXPECT_FALSE(rig->model().draft);
    rig->release(start + Point{12, -16});
    EXPECT_TRUE(rig->model().draft);
    EXPECT_THAT(rig->staged->received, IsEmpty());

    rig->click(on_table);
    EXPECT_THAT(rig->staged->received, ElementsAre(is_a(ActionKind::play)));
}

TEST(TableBehaviour, TwentyOnePixelsIsADragAndStaysOne) {
    const auto rig = with_two_creatures_in_hand();
    const Point start = rig->where(rig->card("Quarry Ox"));
    rig->press(start);
    rig->move(start + Point{21, 0});
    EXPECT_TRUE(rig->model().draft);
    rig->move(start);
    rig->release(start);
    EXPECT_FALSE(rig->model().draft) << "a drop on the hand, and not a click that lifts";
    EXPECT_THAT(rig->staged->received, IsEmpty());
}

TEST(TableBehaviour, ADropOutsideEscARightClickAndLostFocusEachSendTheCardHome) {
    const auto rig = with_two_creatures_in_hand();
    const Spot ox = rig->card("Quarry Ox");
    const ui::Pose home = rig->actor(ox).pose;
    for (const SDL_Event& ending : {mouse_up(1150, 300), key_down(SDLK_ESCAPE),
                                    mouse_down(1150, 300, SDL_BUTTON_RIGHT), focus_lost()}) {
        rig->press(home.centre);
        rig->move(off_table);
        EXPECT_EQ(rig->actor(ox).pose.centre, off_table);
        rig->send(ending);
        rig->frame(179ms);
        EXPECT_NE(rig->actor(ox).pose, home);
        rig->frame(1ms);
        EXPECT_EQ(rig->actor(ox).pose, home);
        rig->release(on_table);
        rig->send(mouse_up(1150, 300, SDL_BUTTON_RIGHT));
    }
    EXPECT_THAT(rig->staged->received, IsEmpty());
}

TEST(TableBehaviour, ACardsFlightEndsAt180MsAtAnyFrameRate) {
    for (const ui::Time step : {1ms, 7ms, 16ms, 33ms, 179ms}) {
        const auto rig = with_two_creatures_in_hand();
        const Spot ox = rig->card("Quarry Ox");
        const ui::Pose home = rig->actor(ox).pose;
        rig->drag(home.centre, {20, 20});
        for (ui::Time passed = 0ms; passed < 179ms; passed += step) {
            rig->frame(std::min(step, 179ms - passed));
            ASSERT_NE(rig->actor(ox).pose, home);
        }
        rig->frame(1ms);
        EXPECT_EQ(rig->actor(ox).pose, home);
    }
}

TEST(TableBehaviour, WhatLiesOverADropTargetDoesNotTakeTheDrop) {
    const auto rig = Rig::at(
        R"("seats": [{"mana": 9, "hand": ["Quarry Ox", "Alley Mouse"], "battlefield": ["Toll Keeper"]}, {}])");
    // Over the table lie the dragged card itself, and a creature that is no drop target.
    const Point keeper = rig->where(rig->card("Toll Keeper"));
    rig->drag(rig->where(rig->card("Quarry Ox")), keeper + Point{-10, 0});
    ASSERT_THAT(rig->staged->received, ElementsAre(is_a(ActionKind::play)));
    EXPECT_EQ(rig->staged->received[0].index, 0);
}

TEST(TableBehaviour, FiftyClicksDuringATweenSendNoSecondIntent) {
    const auto rig = with_two_creatures_in_hand();
    const Point end_turn = rig->where(Spot::on(Control::end_turn));
    const Point keeper = rig->where(rig->card("Toll Keeper"));
    rig->drag(rig->where(rig->card("Quarry Ox")), on_table);
    for (std::size_t i = 0; i < 50; ++i) {
        rig->frame(3ms);
        ASSERT_EQ(rig->model().lock.stage(), ui::MoveStage::animating);
        rig->click(std::array{end_turn, keeper, on_table}[i % 3]);
    }
    rig->press(end_turn);
    rig->settle();
    rig->release(end_turn);
    rig->settle();
    EXPECT_THAT(rig->staged->received, ElementsAre(is_a(ActionKind::play), is_a(ActionKind::pass)))
        << "the play, and the client's own pass on it";
    EXPECT_FALSE(rig->model().draft);
}

TEST(TableBehaviour, ACardWaitsGreyedAndReturnsWithTheReasonIfRefused) {
    const auto rig = with_two_creatures_in_hand();
    rig->staged->holds_answers = true;
    const Spot ox = rig->card("Quarry Ox");
    const ui::Pose home = rig->actor(ox).pose;
    rig->drag(home.centre, on_table);
    rig->settle();
    EXPECT_TRUE(rig->actor(ox).is_waiting);
    EXPECT_TRUE(ui::layout::playing_area.contains(rig->actor(ox).pose.centre));
    rig->move(rig->where(rig->card("Toll Keeper")));
    EXPECT_EQ(rig->model().hovered, rig->card("Toll Keeper")) << "hovering stays live";

    rig->staged->refuse("refusal.stale");
    rig->settle();
    EXPECT_FALSE(rig->actor(ox).is_waiting);
    EXPECT_EQ(rig->actor(ox).pose, home);
    EXPECT_EQ(rig->model().cues.last_remark(), "The game has moved on since then.");
    EXPECT_TRUE(rig->model().takes_moves());
}

TEST(TableBehaviour, TheLockEndsEvenIfNoAnswerComes) {
    const auto rig = with_two_creatures_in_hand();
    rig->staged->holds_answers = true;
    rig->drag(rig->where(rig->card("Quarry Ox")), on_table);
    rig->frame(ui::InputLock::answer_timeout);
    EXPECT_TRUE(rig->model().takes_moves());
    EXPECT_FALSE(rig->actor(rig->card("Quarry Ox")).is_waiting);
}

TEST(TableBehaviour, ATryAtWhatIsNotAllowedSaysWhy) {
    const auto rig = Rig::at(
        R"("seats": [{"mana": 1, "hand": ["Quarry Ox"], "battlefield": ["Alley Mouse"]}, {"battlefield": ["Toll Keeper"]}])");
    rig->click(rig->card("Quarry Ox"));
    EXPECT_EQ(rig->model().cues.last_remark(), "You do not have enough mana.");
    rig->drag(rig->where(rig->card("Alley Mouse")), rig->where(rig->hero(Seat{1})));
    EXPECT_EQ(rig->model().cues.last_remark(), "You must attack a Guard first.");
    EXPECT_THAT(rig->staged->received, IsEmpty());
}

TEST(TableBehaviour, NothingIsSentUntilPlaceAndTargetAreBothChosen) {
    const auto rig = Rig::at(
        R"("seats": [{"mana": 3, "hand": ["Road Slinger"]}, {"battlefield": ["Quarry Ox", "Toll Keeper"]}])");
    rig->drag(rig->where(rig->card("Road Slinger")), on_table);
    EXPECT_THAT(rig->staged->received, IsEmpty());
    EXPECT_EQ(rig->scene().arrows.size(), 1U);
    EXPECT_EQ(rig->actor(rig->card("Toll Keeper")).highlight, ui::Highlight::wanted);
    EXPECT_EQ(rig->actor(rig->hero(Seat{1})).highlight, ui::Highlight::none);
    rig->click(rig->card("Toll Keeper"));
    ASSERT_EQ(rig->staged->received.size(), 1U);
    EXPECT_THAT(rig->staged->received[0].targets, ElementsAre(rig->card("Toll Keeper").card));
}

TEST(TableBehaviour, OneGestureSendsAllReadyCreatures) {
    const auto rig = Rig::at(
        R"("seats": [{"battlefield": ["Quarry Ox", "Alley Mouse", {"card": "Barrow Giant", "marks": "frozen"}]}, {}])");
    rig->drag(rig->where(Spot::on(Control::attack_with_all)), rig->where(rig->hero(Seat{1})));
    rig->settle();
    EXPECT_EQ(rig->actor(rig->hero(Seat{1})).card.health, 30 - 4 - 2);
    EXPECT_TRUE(rig->model().takes_moves());
}

TEST(TableBehaviour, EndingTheTurnWithAnAttackUnusedAsksOnceAndAHeldKeyDoesNotAnswer) {
    const auto rig = Rig::at(R"("seats": [{"battlefield": ["Quarry Ox"]}, {}])");
    rig->send(key_down(SDLK_RETURN));
    for (int i = 0; i < 5; ++i) rig->send(key_down(SDLK_RETURN, /*repeat=*/true));
    EXPECT_THAT(rig->staged->received, IsEmpty());
    EXPECT_EQ(rig->scene().prompt, "You still have an attack. End the turn anyway?");
    rig->click(Spot::on(Control::end_turn));
    EXPECT_THAT(rig->staged->received, ElementsAre(is_a(ActionKind::end_turn)));
}

/// Seat 1 is about to play two creatures, and seat 0 holds `card` and 3 mana.
struct Responses : testing::Test {
    std::unique_ptr<Rig> rig;

    void hold(const std::string& card) {
        rig = Rig::at(R"("active": 1, "seats": [{"mana": 3, "hand": [")" + card +
                      R"("]}, {"mana": 8, "hand": ["Quarry Ox", "Quarry Ox"]}])");
    }
    void other_seat_plays() const {
        rig->staged->act(
            {ActionKind::play, rig->staged->view(Seat{1}).board[Seat{1}].hand.at(0).handle});
    }
    [[nodiscard]] bool stops_for_a_play() const {
        const std::size_t before = rig->staged->received.size();
        other_seat_plays();
        rig->settle();
        return rig->staged->received.size() == before;
    }
};

TEST_F(Responses, WithNothingToPlayItPassesOnlyAfterTheCardWasHeldUp) {
    hold("Alley Mouse");
    other_seat_plays();
    for (ui::Time passed = 0ms; passed < ui::Playback::reading_time; passed += 10ms)
        rig->frame(10ms);
    EXPECT_THAT(rig->staged->received, IsEmpty());
    EXPECT_EQ(rig->actor(rig->card("Quarry Ox")).pose.size, ui::layout::chain_card);
    rig->settle();
    EXPECT_THAT(rig->staged->received, ElementsAre(is_a(ActionKind::pass)));
}

TEST_F(Responses, ItStopsIfThereIsOneAndALinkCanBeItsTarget) {
    hold("Second Thoughts");
    ASSERT_TRUE(stops_for_a_play());
    rig->drag(rig->where(rig->card("Second Thoughts")), rig->where(rig->card("Quarry Ox")));
    rig->settle();
    EXPECT_EQ(rig->model().view().board[Seat{1}].hand.size(), 2U);
}

TEST_F(Responses, SpaceHoldsAWindowWithNothingToPlayAndItStaysHeld) {
    hold("Alley Mouse");
    rig->send(key_down(SDLK_SPACE));
    ASSERT_TRUE(stops_for_a_play());
    rig->send(key_up(SDLK_SPACE));
    rig->settle();
    EXPECT_THAT(rig->staged->received, IsEmpty());
    rig->click(Spot::on(Control::pass));
    rig->settle();
    EXPECT_FALSE(stops_for_a_play());
}

TEST_F(Responses, TheSettingsAlwaysStopOrNeverDo) {
    hold("Alley Mouse");
    rig->click(Spot::on(Control::stops));
    EXPECT_TRUE(stops_for_a_play());
    rig.reset();
    hold("Second Thoughts");
    rig->click(Spot::on(Control::stops));
    rig->click(Spot::on(Control::stops));
    EXPECT_FALSE(stops_for_a_play());
}

TEST_F(Responses, OneClickPassesForTheRestOfTheTurn) {
    hold("Second Thoughts");
    ASSERT_TRUE(stops_for_a_play());
    rig->click(Spot::on(Control::pass_for_turn));
    rig->settle();
    EXPECT_FALSE(stops_for_a_play());
    EXPECT_EQ(rig->model().view().board[Seat{1}].battlefield.size(), 2U);
}

TEST(TableBehaviour, ALongBacklogIsShownWithinTwoSeconds) {
    const auto rig = Rig::at(
        R"("active": 1, "seats": [{}, {"mana": 7, "hand": [{"card": "Alley Mouse", "count": 7}]}])");
    for (const duel::CardView& card : std::vector(rig->staged->view(Seat{1}).board[Seat{1}].hand))
        rig->staged->act({ActionKind::play, card.handle});
    for (int i = 0; i < 60; ++i) rig->frame(33ms);
    EXPECT_TRUE(rig->model().playback.idle());
    EXPECT_EQ(rig->model().playback.board()[Seat{1}].battlefield.size(), 7U);
    EXPECT_EQ(rig->model().playback.mismatches(), 0);
}

}  // namespace
}  // namespace cardhall::test
