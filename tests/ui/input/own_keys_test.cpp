// Keys that the player has changed, and the keys on the screen.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/rig/hands.hpp"
#include "tests/rig/rig.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "ui/input/keys.hpp"
#include "ui/settings/settings_format.hpp"

namespace cardhall::test {
namespace {

TEST(OwnKeys, AKeyIsChangedInItsPanelAndThenEndsTheTurn) {
    const auto rig = Rig::at(R"("seats": [{}, {}])");
    rig->key(SDLK_F1);
    rig->click_through({"keys.change", "key_use.main"});
    rig->key(SDLK_TAB);
    EXPECT_EQ(rig->settings().keys, ui::KeyMap{}) << "Tab keeps its use";
    rig->key(SDLK_h);
    EXPECT_EQ(key_name_for(ui::Command::confirm, rig->settings().keys), "H");
    EXPECT_EQ(key_name_for(ui::Command::hint, rig->settings().keys), "E");
    rig->key(SDLK_ESCAPE);
    rig->key(SDLK_e);
    EXPECT_THAT(rig->staged->received, testing::IsEmpty());
    rig->key(SDLK_h);
    EXPECT_THAT(rig->staged->received,
                testing::ElementsAre(duel::Action{duel::ActionKind::end_turn}));
}

TEST(OwnKeys, TheFileIsReadAsIfEachKeyHadBeenPicked) {
    const ui::SettingsFormat format(shipped_games());
    const ui::Settings frozen = format.read(
        read_json_file(Path(CARDHALL_TESTS_DIR) / "frozen/0.3/settings.json", mebibyte).value());
    EXPECT_EQ(frozen.keys, (ui::KeyMap{.main = {SDLK_h}, .hold = {SDLK_KP_0}, .hint = {SDLK_e}}));
    EXPECT_TRUE(frozen.music_volume == 20 && frozen.sorts_hand && frozen.full_log);
    EXPECT_EQ(format.read(format.json_of(frozen)), frozen);

    EXPECT_EQ(format.read(parse_json(R"({"keys": {"main": "h"}})").value()).keys.hint.code, SDLK_e);
    const Json twice = parse_json(R"({"keys": {"main": "q", "log": "Q"}})").value();
    JsonReading reading{twice};
    EXPECT_EQ(format.read(JsonAt(reading)).keys, ui::KeyMap{});
    EXPECT_THAT(in_english(reading.problems.at(0)), testing::HasSubstr("Q has two uses"));
}

TEST(OwnKeys, AGamepadTypesOnTheScreen) {
    Rig rig({.name = "x"});
    Hand pad(rig, Device::gamepad);
    pad.click("settings.title");
    pad.click("settings.name");
    ASSERT_EQ(rig.client().app().screen_keyboard.field(), "settings.name");
    const auto press = [&](SDL_GameControllerButton button) {
        rig.send(pad_button(SDL_CONTROLLERBUTTONDOWN, button));
        rig.send(pad_button(SDL_CONTROLLERBUTTONUP, button));
        for (int i = 0; i < 4; ++i) rig.frame();
    };
    rig.send(pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30'000));
    rig.send(pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0));
    for (const SDL_GameControllerButton button :
         {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,
          SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X,
          SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START})
        press(button);
    EXPECT_EQ(rig.settings().name, "Qa s");
    EXPECT_FALSE(rig.client().app().screen_keyboard.field());
    EXPECT_EQ(rig.client().app().panel, ui::Panel::settings);
}

}  // namespace
}  // namespace cardhall::test
