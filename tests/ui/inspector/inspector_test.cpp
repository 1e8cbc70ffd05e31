#include <gmock/gmock.h>

#include "engine/games/bigtwo/module.hpp"
#include "engine/games/rummy/module.hpp"
#include "tests/rig/card_games.hpp"
#include "tests/rig/inspecting.hpp"
#include "tests/rig/party.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/rig/staged_table.hpp"

namespace cardhall::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Sling's second node kills the Mite, whose death hurts Ana.
constexpr const char* sling_scenario = R"({
    "cards": [
        {"id": "sling", "name": "Sling %s##x", "type": "spell", "cost": 1, "abilities": [{
            "on": "played", "targets": [{"type": "creature"}], "resolve": [
                {"do": "damage", "target": "enemy_hero", "amount": 1},
                {"do": "damage", "target": "target", "amount": 2}]}]},
        {"id": "mite", "name": "Mite", "type": "creature", "cost": 1, "attack": 0, "health": 2,
         "abilities": [{"on": "destroyed",
                        "resolve": {"do": "damage", "target": "enemy_hero", "amount": 3}}]}],
    "scenarios": [{"about": "a sling", "seats": [
        {"mana": 2, "hand": ["Sling %s##x", "Quarry Ox"], "deck": ["Alley Mouse", "Toll Keeper"]},
        {"battlefield": ["Mite"], "hand": ["Bronze Sentry"]}]}]})";

std::string only_file_in(const Path& folder) {
    const std::vector<Path> files(std::filesystem::directory_iterator(folder), {});
    EXPECT_EQ(files.size(), 1U);
    return read_file(files.at(0), mebibyte).value();
}

class InspectingADuel : public testing::Test {
protected:
    InspectingADuel() { tool.toggle(); }

    void sling() { practice.play("Sling %s##x", rig.where(rig.card("Mite"))); }
    void pick(const std::string& name) { tool.click("tree.card", name); }
    void press(SDL_Keycode key) {
        rig.key(key);
        tool.rest();
    }
    [[nodiscard]] const duel::SideView& side(std::size_t seat) const {
        return rig.model().playback.board()[seat_at(seat)];
    }
    [[nodiscard]] int health(std::size_t seat) const { return side(seat).hero.at(0).health; }
    [[nodiscard]] bool is_in_the_past() const { return !rig.model().player; }

    Practice practice = Practice::from(sling_scenario);
    Rig& rig = *practice.rig;
    Inspecting tool{rig};
};

TEST_F(InspectingADuel, PointingAtACardPicksItsRowAndPointingAtARowOutlinesItsCard) {
    tool.hover(rig.where(rig.card("Quarry Ox")));
    EXPECT_EQ(tool.text("tree.card.selected"), "Quarry Ox");
    EXPECT_THAT(tool.text("hindrance"), HasSubstr("not have enough mana"));
    EXPECT_THAT(tool.text("definition.text"), HasSubstr("\"id\": \"quarry_ox\""));

    const ui::Box mite = rig.actor(rig.card("Mite")).pose.box();
    const auto beside_mite = [&] {
        const ui::Point at =
            rig.window().viewport().to_pixels(mite.at({-mite.size.width / 2 - 5, 0}));
        return rig.window().capture()->at(ui::nearest_int(at.x), ui::nearest_int(at.y));
    };
    tool.point("tree.search");
    const auto plain = beside_mite();
    tool.point("tree.card", "Mite");
    EXPECT_NE(beside_mite(), plain);
    EXPECT_EQ(tool.text("card.name"), "Quarry Ox");

    tool.click("card.pin");
    tool.hover(rig.where(rig.card("Mite")));
    EXPECT_EQ(tool.text("card.name"), "Quarry Ox");
    tool.type("tree.search", "", "SLING");
    EXPECT_THAT(tool.read("tree.card"), ElementsAre(HasSubstr("Sling %s##x")));
}

TEST_F(InspectingADuel, ABreakpointStopsPlayAtThatInstantAndStepsGoOnFromThere) {
    tool.hover(rig.where(rig.hero(Seat{1})));
    tool.click("value.who", "Health");
    EXPECT_THAT(tool.read("hit"), IsEmpty());
    sling();
    ASSERT_TRUE(is_in_the_past());
    EXPECT_EQ(health(1), 29);
    EXPECT_EQ(side(1).battlefield.at(0).health, 2);
    EXPECT_THAT(tool.text("hit"), AllOf(HasSubstr("30 → 29"), HasSubstr("← Sling")));

    press(SDLK_F10);
    EXPECT_EQ(tool.text("card.name"), "Sling %s##x");
    EXPECT_THAT(tool.read("effect"), ElementsAre("on played", "damage"));
    EXPECT_EQ(tool.text("effect.running"), "damage");
    EXPECT_EQ(side(1).battlefield.at(0).health, 2);
    press(SDLK_F10);
    EXPECT_EQ(side(1).battlefield.at(0).health, 0);
    for (int i = 0; i < 4 && tool.read("waiting.line").empty(); ++i) press(SDLK_F10);
    EXPECT_THAT(tool.text("waiting.line"), HasSubstr("Mite"));
    EXPECT_EQ(health(0), 30);

    press(SDLK_F8);
    practice.await([&] { return rig.model().takes_moves(); });
    EXPECT_EQ(health(0), 27);
    EXPECT_EQ(rig.model().playback.mismatches(), 0);
    EXPECT_FALSE(practice.recording().is_sandbox());
}

TEST_F(InspectingADuel, TheBotWaitsAtABreakpointAndGoesOnWhenTheInspectorCloses) {
    tool.click("tab.breakpoints");
    tool.choose("watch.event", "is damaged");
    tool.click("watch.add");
    tool.click("watch.is_on");
    sling();
    EXPECT_FALSE(is_in_the_past());

    press(SDLK_F10);
    rig.click(ui::Spot::on(ui::Control::end_turn));
    practice.await([&] { return is_in_the_past(); });
    const std::size_t steps = practice.recording().steps().size();
    for (int i = 0; i < 5; ++i) rig.settle();
    EXPECT_EQ(practice.recording().steps().size(), steps);
    tool.toggle();
    practice.await([&] { return rig.model().takes_moves(); });
    EXPECT_EQ(rig.model().playback.board().turn, 3);
    EXPECT_EQ(rig.window().stage(), ui::table_area);
}

TEST_F(InspectingADuel, TheTimelineShowsThePastAndWhatChangedSince) {
    sling();
    tool.click("tab.changes");
    tool.click("changes.mark");
    const ui::Rect bar = tool.where("timeline");
    tool.click_at({bar.x + 2, bar.centre().y});
    ASSERT_TRUE(is_in_the_past());
    EXPECT_EQ(side(1).battlefield.size(), 1U);
    EXPECT_THAT(tool.read("change"),
                AllOf(Contains(HasSubstr("30 → 27")), Contains(HasSubstr("− Mite"))));

    const std::size_t steps = practice.recording().steps().size();
    rig.drag(rig.where(rig.card("Sling %s##x")), rig.where(rig.card("Mite")));
    rig.key(SDLK_e);
    EXPECT_EQ(practice.recording().steps().size(), steps);
    press(SDLK_ESCAPE);
    EXPECT_FALSE(is_in_the_past());
    EXPECT_THAT(side(1).battlefield, IsEmpty());
}

TEST_F(InspectingADuel, TheLogIsFilteredWithItsCausesAndThenCopiedAndExported) {
    sling();
    tool.type("log.search", "", "3 damage to Ana");
    const std::vector<std::string> lines = tool.read("log.line");
    EXPECT_THAT(lines, AllOf(Contains(HasSubstr("Mite deals 3 damage to Ana")),
                             Contains(HasSubstr("Deal 2 damage")),
                             Not(Contains(HasSubstr("Deal 1 damage")))));
    tool.point("log.line", "Mite deals 3");
    EXPECT_THAT(tool.read("entry.field"), AllOf(Contains("Source: Mite"), Contains("Target: Ana")));

    tool.click("log.export");
    EXPECT_THAT(tool.text("news"), HasSubstr(rig.data().path().string()));
    const std::string text = only_file_in(rig.data().path() / "logs");
    EXPECT_THAT(text, HasSubstr("Result: Health 30 → 27"));
    tool.click("log.copy");
    const std::unique_ptr<char, decltype(&SDL_free)> copied(SDL_GetClipboardText(), SDL_free);
    EXPECT_EQ(copied.get(), text);

    const ui::Rect move = tool.where("log.line");
    tool.click_at({move.x + 6, move.centre().y});
    EXPECT_LT(tool.read("log.line").size(), lines.size());
    EXPECT_FALSE(is_in_the_past());
}

TEST_F(InspectingADuel, ACardThatDiedKeepsItsHooks) {
    sling();
    pick("Mite");
    EXPECT_THAT(tool.read("hook"), Contains(HasSubstr("deals 2 damage to Mite")));
    tool.click("hook", "deals 2 damage");
    EXPECT_EQ(tool.text("value.health"), "0");
}

TEST_F(InspectingADuel, TheSandboxChangesTheMatchAndMarksIt) {
    EXPECT_THAT(tool.read("tree.card"), Not(Contains(HasSubstr("Bronze Sentry"))));
    tool.click("tab.sandbox");
    EXPECT_FALSE(practice.recording().is_sandbox());
    tool.click("sandbox.sees_all");
    EXPECT_TRUE(practice.recording().is_sandbox());
    rig.settle();
    EXPECT_EQ(rig.actor(rig.card("Bronze Sentry")).pose.flip, 0);

    tool.click("deck.top", "Toll Keeper");
    EXPECT_THAT(tool.read("deck.card"), ElementsAre("Toll Keeper", "Alley Mouse"));
    tool.choose("sandbox.zone", "Battlefield");
    tool.type("sandbox.search", "", "cliff kes");
    tool.click("sandbox.add", "Cliff Kestrel");
    rig.settle();
    pick("Cliff Kestrel");
    tool.type("value.field", "Attack", "7");
    tool.click("value.more", "Attack");
    rig.settle();
    EXPECT_EQ(side(0).battlefield.at(0).attack, 8);
    rig.key(SDLK_z, KMOD_CTRL);
    rig.settle();
    EXPECT_EQ(side(0).battlefield.at(0).attack, 7);

    tool.type("value.field", "Health", "-5");
    EXPECT_THAT(tool.read("news"), Not(IsEmpty()));
    tool.click("card.remove");
    rig.settle();
    EXPECT_THAT(side(0).battlefield, IsEmpty());
}

TEST_F(InspectingADuel, AnExportedMomentOpensAndPlayGoesOnFromThePast) {
    sling();
    tool.click("tab.sandbox");
    tool.click("sandbox.export");
    EXPECT_TRUE(practice.recording().is_sandbox());
    const std::string scenario = only_file_in(rig.data().path() / "scenarios");

    const ui::Rect bar = tool.where("timeline");
    tool.click_at({bar.x + 2, bar.centre().y});
    tool.click("sandbox.return");
    rig.settle();
    EXPECT_TRUE(rig.model().takes_moves());
    EXPECT_EQ(health(0), 30);

    tool.click("sandbox.plays_all");
    rig.settle();
    rig.click(ui::Spot::on(ui::Control::end_turn));
    rig.settle();
    rig.click(ui::Spot::on(ui::Control::end_turn));  // it asks, as nothing was played
    practice.await([&] { return rig.model().me == Seat{1} && rig.model().takes_moves(); });
    EXPECT_THAT(tool.read("tree.card"), Contains(HasSubstr("Bronze Sentry")));

    practice.rig.reset();
    const Practice opened = Practice::from(scenario);
    EXPECT_EQ(opened.rig->model().view().board[Seat{0}].hero.at(0).health, 27);
}

TEST_F(InspectingADuel, AnExportThatCannotBeWrittenSaysWhyAndMarksNothing) {
    rig.data().write("scenarios", "a file where the folder would be");
    tool.click("tab.sandbox");
    tool.click("sandbox.export");
    EXPECT_THAT(tool.text("news"), HasSubstr("could not be saved"));
    EXPECT_FALSE(practice.recording().is_sandbox());
}

TEST_F(InspectingADuel, ClosingItWithAListOpenLeavesTheTableUsable) {
    tool.click("log.kind");
    tool.toggle();
    sling();
    EXPECT_EQ(health(0), 27);
}

TEST(Inspector, ShowsEachOfThreeFaultsInCards) {
    Practice practice(faulty_cards(), {});
    Inspecting tool(*practice.rig);
    tool.toggle();
    for (const char* card : {"Spring Flood", "Marsh Lullaby", "Reed Heron"}) practice.play(card);

    tool.choose("log.kind", "What failed");
    EXPECT_THAT(tool.read("log.line"),
                AllOf(Contains(AllOf(HasSubstr("Toads +1/+1"), HasSubstr("No card fits"))),
                      Contains(HasSubstr("Why: your opponent controls no Toads"))));
    tool.hover(practice.rig->where(practice.rig->card("Reed Heron")));
    tool.click("value.who", "Attack");
    EXPECT_THAT(tool.text("hit"), AllOf(HasSubstr("4 → 2"), HasSubstr("lasts only in: Hand")));
}

TEST(Inspector, SaysWhyATriggerLetAMomentGoBy) {
    Practice practice = Practice::from(R"({
        "cards": [{"id": "lookout", "name": "Lookout", "type": "creature", "cost": 1, "attack": 0,
                   "health": 1, "abilities": [{"on": "played", "of": {"side": "enemy"},
                                               "resolve": {"do": "draw", "count": 1}}]}],
        "scenarios": [{"about": "a lookout", "seats": [
            {"mana": 9, "hand": ["Quarry Ox"], "battlefield": ["Lookout"]}, {}]}]})");
    Inspecting tool(*practice.rig);
    tool.toggle();
    practice.play("Quarry Ox");
    EXPECT_THAT(tool.text("log.line"), Not(HasSubstr("does not answer")));
    tool.click("tree.card", "Lookout");
    tool.click("log.only_picked");
    EXPECT_THAT(tool.text("log.line"), HasSubstr("Lookout does not answer"));
}

TEST(Inspector, TakesAFingerAndLeavesTheShrunkChatUsable) {
    Rig rig({});
    Inspecting tool(rig);
    const StagedTable& room = come_to_table(rig);
    tool.toggle();
    const ui::Point tab = tool.where("tab.figures").centre();
    SDL_Event finger{};
    for (const SDL_EventType type : {SDL_FINGERDOWN, SDL_FINGERUP}) {
        finger.tfinger = {.type = type, .x = tab.x / 1280, .y = tab.y / 720};
        rig.send(finger);
    }
    tool.rest();
    EXPECT_EQ(tool.text("figure.loss"), "2.5%");

    rig.click("seats.chat");
    rig.send(text_typed("hello"));
    rig.key(SDLK_RETURN);
    EXPECT_EQ(room.count<request::Say>(), 1U);
}

TEST(Inspector, ListsOnlyWhatIsInSightOfALargePool) {
    Rig rig({.cards = pack_of_toads(2000), .mode = ui::Mode::practice});
    Inspecting tool(rig);
    rig.settle();
    tool.toggle();
    tool.click("tab.sandbox");
    EXPECT_LT(tool.read("sandbox.offer").size(), 20U);
    tool.type("sandbox.search", "", "toad 1999");
    EXPECT_THAT(tool.read("sandbox.offer"), ElementsAre(HasSubstr("Toad 1999")));
}

TEST(Inspector, ShowsAShuffleSwapBySwapOnlyOnceHiddenCardsAreShown) {
    for (const auto& ruleset : {rummy::make_ruleset({}), bigtwo::make_ruleset({})}) {
        const auto rig = seated_at(ruleset, 2);
        Inspecting tool(*rig);
        tool.toggle();
        const standard::Card held = rig->cards().held().order().back();
        tool.hover(rig->where(ui::cards::Place::of(held)));
        EXPECT_EQ(tool.read("tree.card.selected").size(), 1U);

        tool.click("tab.shuffles");
        EXPECT_THAT(tool.read("shuffles.before.card"), IsEmpty());
        tool.click("sandbox.sees_all");
        rig->settle();
        for (const standard::Holding& seat : rig->cards().circle().seats)
            EXPECT_EQ(seat.shown.size(), seat.count);
        EXPECT_EQ(tool.read("shuffles.now.card"), tool.read("shuffles.before.card"));
        tool.click("shuffles.on");
        EXPECT_EQ(tool.read("shuffles.now.card").at(0), tool.read("shuffles.after.card").at(0));

        rig->key(SDLK_F9);
        rig->settle();
        EXPECT_FALSE(rig->cards().takes_moves());
        rig->key(SDLK_F8);
        rig->settle();
        EXPECT_TRUE(rig->cards().takes_moves());
    }
}

TEST(Inspector, InARoomHasOnlyTheSeatsViewAndKeepsNobodyWaiting) {
    Rig rig({});
    Inspecting tool(rig);
    StagedTable& room = come_to_table(rig);
    room.play(6, Seat{0});
    rig.settle();
    tool.toggle();
    EXPECT_THAT(tool.read("tab.sandbox"), IsEmpty());
    EXPECT_THAT(tool.read("log.line"), Not(IsEmpty()));
    const std::size_t held = rig.model().view().board[Seat{1}].hand.size();
    tool.type("tree.search", "", "hidden");
    EXPECT_GE(tool.read("tree.card").size() + 1, held);  // all but the second seat's gift
    tool.click("tab.shuffles");
    EXPECT_THAT(tool.read("sandbox.sees_all"), IsEmpty());
    EXPECT_THAT(tool.read("shuffles.before.card"), IsEmpty());
    tool.click("tab.figures");
    EXPECT_EQ(tool.text("figure.round_trip"), "12 ms");

    tool.click("move_back");
    room.play(3, Seat{0});
    for (int i = 0; i < 30; ++i) rig.frame(ui::Time(100));
    EXPECT_FALSE(rig.model().takes_moves());
    tool.click("resume");
    EXPECT_EQ(rig.model().playback.settled().decision, room.standing(Seat{0}).decision);
}

}  // namespace
}  // namespace cardhall::test
