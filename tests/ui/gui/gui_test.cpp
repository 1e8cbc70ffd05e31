#include "ui/gui/gui.hpp"

#include <imgui.h>

#include "tests/rig/sdl_events.hpp"
#include "tests/ui/platform/headless.hpp"
#include "ui/input/keys.hpp"
#include "ui/input/mouse.hpp"

namespace cardhall::ui {
namespace {

using namespace test;

/// A panel at 100, 100 with a button, and a text field under it.
struct Panel : Headless {
    Gui gui{*window, *fonts};
    Time now{0};
    int clicks = 0;
    std::array<char, 64> field{};

    void settle(std::initializer_list<SDL_Event> events = {}) {
        for (const SDL_Event& event : events) gui.feed(event);
        do {
            canvas.begin_frame();
            gui.begin_frame(now += Time(500));
            ImGui::SetNextWindowPos({100, 100});
            ImGui::SetNextWindowSize({300, 200});
            ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
            if (ImGui::Button("button", {200, 50})) ++clicks;
            ImGui::InputText("field", field.data(), field.size());
            ImGui::End();
            canvas.end_frame(gui.end_frame());
            canvas.show();
            gui.show();
        } while (gui.busy() && now < Time(60'000));
        ASSERT_FALSE(gui.busy());
    }
    void SetUp() override { settle(); }
};

TEST_F(Panel, ClicksWithinOneFrameAllCount) {
    settle({mouse_down(150, 140), mouse_up(150, 140), mouse_down(150, 140), mouse_up(150, 140),
            mouse_motion(900, 600)});
    EXPECT_EQ(clicks, 2);
}

TEST_F(Panel, WorksInAScaledWindow) {
    window->resize({640, 360});
    settle({mouse_down(75, 70), mouse_up(75, 70)});
    EXPECT_EQ(clicks, 1);
}

TEST_F(Panel, AClickRightAfterAJumpGoesToWhatIsUnderIt) {
    Mouse mouse;
    settle({mouse_motion(900, 600)});
    EXPECT_FALSE(mouse.translate(mouse_down(150, 140), {}, &gui));
    settle({mouse_motion(150, 140)});
    EXPECT_EQ(mouse.translate(mouse_down(900, 600), {}, &gui)->kind, Gesture::Kind::press);
    EXPECT_EQ(mouse.translate(mouse_motion(150, 140), {}, &gui)->kind, Gesture::Kind::drag_start);
    EXPECT_EQ(mouse.translate(mouse_up(150, 140), {}, &gui)->kind, Gesture::Kind::cancel);
}

TEST_F(Panel, AFieldTakesTypingInOrderAndKeepsItFromTheTable) {
    EXPECT_FALSE(gui.has_keyboard());
    SDL_SetClipboardText("%s%n");
    settle({mouse_down(150, 190), mouse_up(150, 190), text_typed("小明x"), key_down(SDLK_BACKSPACE),
            key_up(SDLK_BACKSPACE), key_down(SDLK_v, false, KMOD_LCTRL), key_up(SDLK_v)});
    EXPECT_STREQ(field.data(), "小明%s%n");
    Keys keys;
    EXPECT_FALSE(keys.translate(key_down(SDLK_SPACE), &gui));
    EXPECT_EQ(keys.translate(key_down(SDLK_F12), &gui), Command::toggle_inspector);
}

TEST_F(Panel, ChineseIsDrawnWithNoNoticeGiven) {
    const auto picture_of = [&](std::string_view text) {
        field = {};
        text.copy(field.data(), field.size());
        settle();
        return window->capture().value().cells;
    };
    const auto empty = picture_of("");
    const auto bright = picture_of("明");
    EXPECT_NE(bright, empty);
    EXPECT_NE(bright, picture_of("暗"));
    EXPECT_EQ(bright, picture_of("明"));
}

}  // namespace
}  // namespace cardhall::ui
