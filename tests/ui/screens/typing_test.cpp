#include <gmock/gmock.h>

#include "tests/rig/rig.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {
namespace {

using namespace std::chrono_literals;

TEST(Typing, ANameAppearsAsTypedAtTheTableAndIsKept) {
    for (const std::string name : {"%s%n", "a##b", "{0}", "{player}", "<b>", "小明", "\"\\"}) {
        const ScratchFolder data;
        {
            Rig rig({.name = "", .settings_folder = data.path()});
            rig.click("menu.practice");
            rig.click("decks.name");
            rig.send(text_typed(name));
            rig.click("decks.start.practice");
            rig.settle();
            rig.key(SDLK_F12);
            rig.click("match.menu");
            rig.click("match.concede");
            rig.click("match.concede_anyway");
            rig.settle();
            EXPECT_EQ(rig.model().wording.name(Seat{0}), name);
            EXPECT_EQ(rig.table().ending(), name + " conceded.");
            EXPECT_THAT(rig.model().log,
                        testing::Contains(testing::Field(&ui::LogLine::text, name + " concedes.")));
        }
        EXPECT_EQ(ui::SettingsFile(data.path(), shipped_games()).stored().name, name);
    }
}

/// The address field, where Enter would join a room, in the middle of a composition.
struct Composing : testing::Test {
    Rig rig{{}};

    void SetUp() override {
        rig.click("menu.join");
        rig.click("join.address");
        rig.send(text_typed("a"));
        rig.settle();
        before = rig.window().capture()->cells;
        rig.send(text_composed("xiao ming"));
        rig.settle();
    }
    std::vector<std::uint32_t> before;
};

TEST_F(Composing, ItIsShownAndTheKeysAreTheInputMethods) {
    EXPECT_TRUE(SDL_IsTextInputActive());
    EXPECT_TRUE(rig.window().capture()->cells != before);
    for (const SDL_Keycode key :
         {SDLK_RETURN, SDLK_SPACE, SDLK_BACKSPACE, SDLK_DOWN, SDLK_TAB, SDLK_ESCAPE})
        rig.key(key);
    EXPECT_TRUE(rig.client().app().gui.has_keyboard());
    EXPECT_FALSE(rig.client().focus().is_shown());
    EXPECT_EQ(rig.settings().address, "a");

    rig.send(text_composed(""));
    rig.settle();
    EXPECT_TRUE(rig.window().capture()->cells == before);
}

TEST_F(Composing, TheEnterThatCommitsItDoesNothingElse) {
    rig.send(text_typed("小明"));
    rig.key(SDLK_RETURN);
    rig.settle();
    EXPECT_EQ(rig.settings().address, "a小明");
    EXPECT_TRUE(rig.client().app().gui.has_keyboard());
    EXPECT_TRUE(rig.shows("join.enter"));
}

TEST_F(Composing, LeavingTheFieldGivesTheKeysBack) {
    rig.click(ui::Point{640, 660});
    rig.settle();
    rig.key(SDLK_ESCAPE);
    EXPECT_TRUE(rig.shows("menu.join"));
}

TEST(Typing, NeitherEnterNorSpaceInAFieldReachesTheTableBehindIt) {
    const auto rig = Rig::at(R"("seats": [{}, {}])");
    rig->click("match.menu");
    rig->click("settings.title");
    rig->click("settings.name");
    rig->send(text_composed("e"));
    for (const SDL_Keycode key : {SDLK_e, SDLK_SPACE, SDLK_RETURN}) rig->key(key);
    rig->send(text_typed("鹅"));
    rig->frame(1s);
    for (const SDL_Keycode key : {SDLK_e, SDLK_SPACE, SDLK_RETURN}) rig->key(key);
    EXPECT_THAT(rig->staged->received, testing::IsEmpty());
    EXPECT_EQ(rig->client().app().panel, ui::Panel::settings);
    EXPECT_THAT(rig->settings().name, testing::HasSubstr("鹅"));
}

TEST(Typing, TheKeyboardAloneEntersAndLeavesAField) {
    Rig rig({.name = ""});
    rig.click("settings.title");
    rig.key(SDLK_TAB);
    rig.key(SDLK_TAB);
    ASSERT_EQ(rig.client().focus().stop()->id, "settings.name");
    rig.send(text_typed("Bo"));
    rig.key(SDLK_DOWN);
    rig.send(text_typed("x"));
    rig.settle();
    EXPECT_FALSE(rig.client().app().gui.has_keyboard());
    EXPECT_EQ(rig.settings().name, "Bo");
}

}  // namespace
}  // namespace cardhall::test
