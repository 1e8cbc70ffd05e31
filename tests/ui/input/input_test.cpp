#include <gmock/gmock.h>

#include "tests/rig/sdl_events.hpp"
#include "ui/input/keys.hpp"
#include "ui/input/mouse.hpp"

namespace cardhall::ui {
namespace {

using namespace test;
using enum Gesture::Kind;
using testing::ElementsAre;

std::vector<Gesture::Kind> gestures_of(std::initializer_list<SDL_Event> events,
                                       Viewport viewport = {}) {
    Mouse mouse;
    std::vector<Gesture::Kind> kinds;
    for (const SDL_Event& event : events) {
        if (const auto gesture = mouse.translate(event, viewport)) kinds.push_back(gesture->kind);
    }
    return kinds;
}

TEST(Mouse, TwentyTablePixelsIsAClickAndTwentyOneADrag) {
    struct Case {
        Viewport viewport;
        int twenty;  // in window units
    };
    for (const auto& [viewport, twenty] :
         {Case{{}, 20}, Case{{{1920, 1080}, {1920, 1080}}, 30},
          Case{{{1024, 768}, {1024, 768}}, 16}, Case{{{1280, 720}, {2560, 1440}}, 20},
          Case{{{3840, 2160}, {3840, 2160}}, 60}}) {
        for (int x = 100; x < 900; x += 37) {
            const int far = x + twenty + 1;
            EXPECT_THAT(gestures_of({mouse_down(x, 99), mouse_motion(x + twenty, 99),
                                     mouse_up(x + twenty, 99)},
                                    viewport),
                        ElementsAre(press, hover, click));
            EXPECT_THAT(gestures_of({mouse_down(x, 99), mouse_motion(far, 99), mouse_up(far, 99)},
                                    viewport),
                        ElementsAre(press, drag_start, drop));
        }
    }
}

TEST(Mouse, ADragStaysOneWhenItComesBack) {
    EXPECT_THAT(gestures_of({mouse_down(50, 50), mouse_motion(65, 65), mouse_motion(50, 50),
                             mouse_up(50, 50)}),
                ElementsAre(press, drag_start, drag_move, drop));
}

TEST(Mouse, ADragTellsItsOriginInTableCoordinates) {
    const Viewport doubled({2560, 1440}, {2560, 1440});
    Mouse mouse;
    ASSERT_TRUE(mouse.translate(mouse_down(200, 400), doubled));
    const Gesture gesture = mouse.translate(mouse_motion(600, 400), doubled).value();
    EXPECT_EQ(gesture.origin, (Point{100, 200}));
    EXPECT_EQ(gesture.at, (Point{300, 200}));
}

TEST(Mouse, ACancelledDragIsNeverDropped) {
    for (const SDL_Event& stop :
         {key_down(SDLK_ESCAPE), mouse_down(99, 0, SDL_BUTTON_RIGHT), focus_lost()}) {
        EXPECT_THAT(gestures_of({mouse_down(0, 0), mouse_motion(99, 0), stop, mouse_motion(200, 0),
                                 mouse_up(200, 0)}),
                    ElementsAre(press, drag_start, cancel, hover));
    }
}

TEST(Keys, AHeldKeyAnswersOnce) {
    Keys keys;
    EXPECT_EQ(keys.translate(key_down(SDLK_RETURN)), Command::enter);
    EXPECT_FALSE(keys.translate(key_down(SDLK_RETURN, true)));
    EXPECT_EQ(keys.translate(key_down(SDLK_F11)), Command::toggle_full_screen);
}

TEST(Keys, EveryHoldIsReleasedOnce) {
    Keys keys;
    for (const SDL_Event& end : {key_up(SDLK_SPACE), focus_lost()}) {
        EXPECT_EQ(keys.translate(key_down(SDLK_SPACE)), Command::hold_priority);
        EXPECT_EQ(keys.translate(end), Command::release_priority);
        EXPECT_FALSE(keys.translate(key_up(SDLK_SPACE)));
    }
}

}  // namespace
}  // namespace cardhall::ui
