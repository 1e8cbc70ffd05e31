#include <gmock/gmock.h>

#include "tests/rig/full_board.hpp"
#include "tests/rig/hands.hpp"
#include "tests/rig/sdl_events.hpp"
#include "ui/input/touch.hpp"

namespace cardhall::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;
using ui::Command;
using ui::Spot;
using namespace std::chrono_literals;

struct Devices : testing::Test {
    std::unique_ptr<Rig> rig = Rig::at(
        R"("seats": [{"mana": 4, "hand": ["Barrow Giant", "Quarry Ox"]}, {"mana": 9, "hand": ["Quarry Ox"]}])");
    Hand fingers{*rig, Device::touch};
    Hand keyboard{*rig, Device::keyboard};
    Hand gamepad{*rig, Device::gamepad};
    Spot ox = rig->card("Quarry Ox");
    ui::Point cloth = ui::layout::cloth.centre();

    [[nodiscard]] bool holds_the_next_window() const {
        for (int presses = 0; presses < 2; ++presses) {  // it asks, as nothing was played
            rig->key(SDLK_e);
            rig->settle();
        }
        rig->staged->act(
            {duel::ActionKind::play, rig->staged->view(Seat{1}).board[Seat{1}].hand.at(0).handle});
        rig->settle();
        return rig->model().allows(duel::ActionKind::pass);
    }
};

TEST_F(Devices, AFlickCommitsNothingAndADwellDoes) {
    for (const ui::Time pause : {10ms, ui::Touch::dwell}) {
        EXPECT_THAT(rig->staged->received, IsEmpty());
        fingers.finger(SDL_FINGERDOWN, rig->where(ox));
        rig->frame(100ms);
        fingers.finger(SDL_FINGERMOTION, cloth);
        rig->frame(pause);
        fingers.finger(SDL_FINGERUP, cloth);
        EXPECT_FALSE(rig->model().draft);
        rig->settle();
    }
    EXPECT_THAT(rig->model().view().board[Seat{0}].battlefield, SizeIs(1));
}

TEST_F(Devices, ALongPressLooksAtACardAndDoesNotLiftIt) {
    const ui::Point at = rig->where(ox);
    fingers.finger(SDL_FINGERDOWN, at);
    rig->frame(ui::Touch::long_press);
    EXPECT_EQ(rig->model().hovered, ox);
    fingers.finger(SDL_FINGERUP, at);
    EXPECT_FALSE(rig->model().draft);
    EXPECT_FALSE(rig->model().hovered);
}

TEST_F(Devices, ASecondFingerCancelsADrag) {
    fingers.finger(SDL_FINGERDOWN, rig->where(ox));
    fingers.finger(SDL_FINGERMOTION, cloth);
    fingers.finger(SDL_FINGERDOWN, {900, 300}, 2);
    rig->frame(100ms);
    fingers.finger(SDL_FINGERUP, cloth);
    fingers.finger(SDL_FINGERUP, {900, 300}, 2);
    EXPECT_FALSE(rig->model().draft);
    EXPECT_THAT(rig->staged->received, IsEmpty());
}

TEST_F(Devices, WithNothingHeldAnEmptyWindowPasses) {
    EXPECT_FALSE(holds_the_next_window());
}

TEST_F(Devices, TwoFingersHoldPriority) {
    fingers.finger(SDL_FINGERDOWN, {800, 300}, 1);
    fingers.finger(SDL_FINGERDOWN, {900, 300}, 2);
    EXPECT_TRUE(holds_the_next_window());
}

TEST_F(Devices, ATriggerHoldsPriority) {
    rig->send(pad_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 30'000));
    EXPECT_TRUE(holds_the_next_window());
}

TEST_F(Devices, TabSkipsWhatCannotActAndACardPutBackKeepsTheFocus) {
    keyboard.give(Command::next);
    const ui::Point giant = rig->where(rig->card("Barrow Giant"));
    for (int i = 0; i < 6; ++i) {
        keyboard.give(Command::next);
        EXPECT_NE(rig->client().focus().stop()->at, giant);
    }
    keyboard.click(ox);
    ASSERT_TRUE(rig->model().draft);
    keyboard.give(Command::back);
    rig->settle();
    EXPECT_FALSE(rig->model().draft);
    EXPECT_FALSE(rig->shows("match.resume"));
    EXPECT_EQ(rig->client().focus().stop()->at, rig->where(ox));

    keyboard.give(Command::back);
    EXPECT_TRUE(rig->shows("match.resume"));
}

TEST_F(Devices, TheFocusIsDrawnUntilTheMouseMoves) {
    const auto frame = [&] { return rig->window().capture().value().cells; };
    rig->move(ui::layout::main_button.centre());
    rig->settle();
    const auto plain = frame();
    gamepad.give(Command::up);
    EXPECT_TRUE(ui::layout::main_button.contains(rig->client().focus().stop()->at));
    EXPECT_TRUE(frame() != plain);
    rig->move(ui::layout::main_button.centre());
    EXPECT_TRUE(frame() == plain);
}

TEST_F(Devices, TheSheetOfKeysStandsInFrontOfTheTable) {
    gamepad.give(Command::toggle_keys);
    ASSERT_EQ(rig->client().app().panel, ui::Panel::keys);
    rig->drag(rig->where(ox), cloth);
    gamepad.give(Command::confirm);
    EXPECT_FALSE(rig->client().app().panel);
    EXPECT_THAT(rig->staged->received, IsEmpty());
}

TEST(Focus, TheArrowsReachEverythingOnAFullBoardFromAnywhere) {
    const auto rig = full_board();
    open_a_chain(*rig);
    const std::vector<ui::FocusStop> stops = rig->client().focus_stops();
    ASSERT_GT(stops.size(), 50U);
    for (const ui::FocusStop& start : stops) {
        ui::Focus focus;
        static_cast<void>(focus.steer(Command::up, {&start, 1}));
        EXPECT_THAT(routes_from(focus, stops, arrow_commands), SizeIs(stops.size()))
            << start.at.x << ", " << start.at.y;
    }
}

TEST(Gamepad, AHeldStickRepeatsAndATrembleDoesNot) {
    Rig rig({});
    const auto focused = [&] { return rig.client().focus().stop()->id; };
    for (const int tilt : {30'000, 17'000, 19'000, 15'000, 25'000})
        rig.send(pad_axis(SDL_CONTROLLER_AXIS_LEFTY, tilt));
    EXPECT_EQ(focused(), "menu.practice");
    rig.frame(400ms);
    EXPECT_EQ(focused(), "menu.host");
    rig.send(pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 0));
    rig.frame(400ms);
    EXPECT_EQ(focused(), "menu.host");
}

TEST(Gamepad, OneThatIsPluggedInLaterWorks) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Rig rig({});
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_GE(device, 0) << SDL_GetError();
    rig.frame();
    SDL_Joystick* stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    ASSERT_NE(stick, nullptr) << "the client has not opened it";
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_Y, static_cast<Uint8>(state));
        for (int i = 0; i < 3; ++i) rig.frame();
    }
    EXPECT_TRUE(rig.shows("decks.start.practice"));
    SDL_JoystickDetachVirtual(device);
    rig.frame();
}

}  // namespace
}  // namespace cardhall::test
