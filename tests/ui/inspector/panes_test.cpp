// Breakpoints, the gist of a node, and working the panes with the keyboard and by their edges.

#include <gmock/gmock.h>

#include "engine/games/bigtwo/rules/view.hpp"
#include "engine/games/duel/state/event.hpp"
#include "engine/games/rummy/rules/view.hpp"
#include "engine/text/languages.hpp"
#include "tests/rig/inspecting.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/client.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

constexpr const char* hail_scenario = R"({
    "cards": [
        {"id": "hail", "name": "Hail", "type": "spell", "cost": 1, "abilities": [{
            "on": "played", "resolve": [
                {"do": "damage", "target": {"side": "enemy", "type": "creature"}, "amount": 2},
                {"do": "armor", "amount": 3}]}]},
        {"id": "gnat", "name": "Gnat", "type": "creature", "cost": 1, "attack": 0, "health": 1}],
    "scenarios": [{"about": "hail", "seats": [
        {"mana": 2, "hand": ["Hail"], "battlefield": ["Alley Mouse", "Alley Mouse"]},
        {"battlefield": ["Quarry Ox", "Gnat"]}]}]})";

class InThePanes : public testing::Test {
protected:
    InThePanes() { tool.toggle(); }

    void press(SDL_Keycode key, Uint16 modifiers = 0) {
        rig.key(key, modifiers);
        tool.rest();
    }
    void stop_at(const std::string& words) {
        tool.click("tab.breakpoints");
        tool.type("watch.find", "", words);
        tool.click("watch.add");
    }
    [[nodiscard]] int ox_health() const {
        return rig.model().playback.board()[Seat{1}].battlefield.at(0).health;
    }

    Practice practice = Practice::from(hail_scenario);
    Rig& rig = *practice.rig;
    Inspecting tool{rig};
};

TEST_F(InThePanes, ABreakpointOnANodeShowsTheValuesAfterIt) {
    stop_at("deal damage");
    EXPECT_THAT(tool.text("watch"), testing::HasSubstr("Effect: Deal damage"));
    practice.play("Hail");
    tool.rest();
    EXPECT_EQ(ox_health(), 3);
    EXPECT_EQ(tool.text("card.name"), "Quarry Ox");
    EXPECT_EQ(tool.text("value.health"), "3");
    EXPECT_EQ(rig.model().playback.board()[Seat{0}].resources.armor, 0);
    EXPECT_THAT(tool.text("hit"), testing::HasSubstr("5 → 3"));
    press(SDLK_F9);
    EXPECT_EQ(ox_health(), 5);
}

TEST_F(InThePanes, EventsAreFoundByTheirWordsInEitherLanguageAndHitsAreFiltered) {
    practice.play("Hail");
    stop_at("死亡");
    EXPECT_EQ(tool.text("watch.event"), "A card dies or is destroyed");
    EXPECT_THAT(tool.text("hit"), testing::HasSubstr("Gnat"));
    stop_at("damaged");
    tool.type("watch.search", "", "to gnat");
    EXPECT_THAT(tool.text("hit"),
                testing::AllOf(testing::HasSubstr("Gnat"), testing::Not(testing::HasSubstr("Ox"))));
    stop_at("no such %s##event");
    EXPECT_EQ(tool.text("watch.event"), "No event has those words");
    EXPECT_THAT(tool.read("watch"), testing::SizeIs(2));
}

TEST_F(InThePanes, ANodeSaysWhatCameOfIt) {
    practice.play("Hail");
    tool.point("log.line", "Deal 2 damage");
    EXPECT_THAT(tool.read("entry.field"),
                testing::Contains(
                    "Result: Hail deals 2 damage to Quarry Ox. Hail deals 2 damage to Gnat."));
}

TEST_F(InThePanes, EdgesAreDraggedAndTheTableStaysPlayable) {
    const auto drag = [&](const std::string& key, const std::string& text, ui::Point way) {
        const ui::Point from = tool.where(key, text).centre();
        rig.send(mouse_down(ui::nearest_int(from.x), ui::nearest_int(from.y)));
        tool.rest();
        const ui::Point to = from + way;
        rig.send(mouse_motion(ui::nearest_int(to.x), ui::nearest_int(to.y)));
        tool.rest();
        rig.send(mouse_up(ui::nearest_int(to.x), ui::nearest_int(to.y)));
        tool.rest();
    };
    drag("edge.pages", "", {0, -144});
    EXPECT_EQ(rig.window().stage(), (ui::Rect{128, 0, 512, 288}));
    const float tree = tool.where("tree.search").width;
    drag("edge.card", "", {50, 0});
    EXPECT_NEAR(tool.where("tree.search").width, tree + 50, 1);
    const float lines = tool.where("log.line").width;
    drag("divider", "lines", {-100, 0});
    EXPECT_NEAR(tool.where("log.line").width, lines - 100, 2);
    practice.play("Hail");
    EXPECT_EQ(ox_health(), 3);
}

TEST_F(InThePanes, TheKeyboardReachesEachPaneAndGoesBackToTheTable) {
    practice.play("Hail");
    const std::size_t steps = practice.recording().steps().size();
    press(SDLK_F6);
    press(SDLK_e);
    EXPECT_EQ(practice.recording().steps().size(), steps);
    press(SDLK_DOWN);
    press(SDLK_RIGHT);
    press(SDLK_RETURN);
    EXPECT_THAT(tool.read("watch.add"), testing::SizeIs(1));
    press(SDLK_UP, KMOD_SHIFT);
    EXPECT_LT(rig.window().stage().height, 432);

    press(SDLK_F6);
    rig.type("quarry");
    for (int i = 0; i < 5 && tool.text("focus") != "Quarry Ox"; ++i) press(SDLK_DOWN);
    press(SDLK_RETURN);
    EXPECT_EQ(tool.text("card.name"), "Quarry Ox");

    for (const SDL_Keycode key : {SDLK_F6, SDLK_TAB, SDLK_SPACE}) press(key);
    EXPECT_THAT(tool.text("watch"), testing::HasSubstr("Quarry Ox"));
    press(SDLK_ESCAPE);
    EXPECT_THAT(tool.read("news"), testing::IsEmpty());
    EXPECT_FALSE(rig.shows("match.concede"));
}

TEST(Candidates, ThatReadTheSameAreOneRow) {
    Practice practice = Practice::from(R"({"scenarios": [{"about": "two oxen", "seats": [
        {"battlefield": ["Alley Mouse"]},
        {"battlefield": ["Quarry Ox", {"card": "Quarry Ox", "damage": 3}]}]}]})");
    Inspecting tool(*practice.rig);
    tool.toggle();
    tool.click("tab.candidates");
    ASSERT_TRUE(eventually([&] {
        tool.rest();
        return !tool.read("candidate").empty();
    }));
    EXPECT_THAT(tool.read("candidate"),
                testing::Contains(testing::HasSubstr("Attack Quarry Ox")).Times(1));
    EXPECT_THAT(tool.text("candidate"), testing::HasSubstr("best of 2 alike"));
}

TEST(Breakpoints, HaveWordsForEveryKindOfEvent) {
    const auto check = [](const auto& names) {
        for (const Language language : both_languages) {
            for (const std::string_view name : names)
                EXPECT_TRUE(catalogue_of(language).has("study.event." + std::string(name))) << name;
        }
    };
    check(enum_names<duel::EventKind>);
    check(enum_names<rummy::EventKind>);
    check(enum_names<bigtwo::EventKind>);
}

}  // namespace
}  // namespace cardhall::test
