#include <gmock/gmock.h>

#include "engine/games/bigtwo/module.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/rummy/module.hpp"
#include "tests/rig/card_games.hpp"
#include "tests/rig/inspecting.hpp"
#include "tests/rig/staged_table.hpp"
#include "tests/support/client.hpp"
#include "tests/support/pips_ruleset.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

/// A practice match whose player only ever does what the table points at.
class Hinted : public testing::Test {
protected:
    void sit(const std::function<SharedRuleset(const duel::Library&)>& ruleset) {
        const auto make_authority = [&](const duel::Library& library) {
            auto made = std::make_unique<OfflineAuthority>(
                ruleset(library), std::vector<Entrant>{{"Ana"}, {"Bo", {}, BotLevel::easy}},
                TableOptions{.seed = 2});
            authority = made.get();
            return made;
        };
        rig = std::make_unique<Rig>(
            Rig::Options{.size = {640, 360}, .make_authority = make_authority});
    }
    void open(const std::string& scenario) {
        Practice practice = Practice::from(scenario, {.size = {640, 360}});
        authority = practice.authority;
        rig = std::move(practice.rig);
    }

    /// False if the match, or its first deal, ends first.
    [[nodiscard]] bool await_player() const {
        const ui::GameTable& table = *rig->client().table();
        const auto* cards = dynamic_cast<const ui::cards::CardTable*>(&table);
        EXPECT_TRUE(eventually([&] {
            rig->settle();
            return table.awaits_player() || authority->recording().outcome() ||
                   (cards != nullptr && cards->dialog());
        }));
        return table.awaits_player();
    }
    [[nodiscard]] std::string prompt() const {
        const bool is_duel = authority->ruleset()->game() == "duel";
        return is_duel ? rig->scene().prompt : rig->cards().scene().prompt;
    }
    /// Asks for a hint, and returns the move that `master` makes of the seat's own view.
    [[nodiscard]] RawJson ask() const {
        const BotQuestion question = advice_on(authority->ruleset(), authority->own_decision(),
                                               rig->client().app().practice.budget);
        const Ruleset& ruleset = *question.ruleset;
        const std::size_t pick =
            ruleset.advise(question.update, {}, question.key, question.budget)->pick;
        const WordingContext wording{rig->client().app().drawing.catalogue, {"Ana", "Easy bot"}};
        rig->key(SDLK_h);
        EXPECT_TRUE(eventually([&] {
            rig->frame(ui::tween_time);
            return prompt().starts_with("Hint");
        }));
        rig->frame(ui::tween_time);
        EXPECT_THAT(prompt(), StartsWith("Hint: " +
                                         ruleset.word_actions(question.update, wording)->at(pick)));
        return question.update.actions.at(pick);
    }

    /// What is lit at a Duel, the buttons first.
    [[nodiscard]] std::vector<ui::Spot> lit() const {
        std::vector<ui::Spot> spots;
        for (const ui::Button& button : rig->scene().buttons) {
            if (button.is_hinted) spots.push_back(button.spot);
        }
        for (const ui::Actor& actor : rig->scene().actors) {
            if (actor.is_hinted) spots.push_back(actor.spot);
        }
        return spots;
    }
    void follow_at_duel() const {
        const duel::Action move = rig->model().hint.value().move.value();
        std::vector<ui::Point> heads;
        for (const ui::Arrow& arrow : rig->scene().arrows) {
            if (arrow.colour == ui::hint_colour) heads.push_back(arrow.to);
        }
        const std::vector<ui::Spot> spots = lit();
        const bool is_a_button = spots.at(0).kind != ui::Spot::Kind::card;
        const ui::Spot first =
            is_a_button || move.card == duel::Handle::none ? spots.at(0) : ui::Spot::on(move.card);
        ASSERT_THAT(spots, testing::Contains(first));
        rig->click(first);
        if (rig->model().warned_of_ending == authority->own_decision().decision) {
            rig->settle();
            rig->click(first);
        }
        for (const ui::Point head : heads) {
            rig->frame(ui::tween_time);
            rig->click(head);
        }
        if (rig->model().draft) rig->click(ui::Spot::on(move.payment));
    }
    void follow_at_cards() const {
        for (const ui::cards::Actor& actor : rig->cards().scene().actors) {
            EXPECT_EQ(actor.is_hinted,
                      actor.is_in_hand && rig->cards().held().raised.has(*actor.card));
        }
        rig->click(rig->cards().scene().hint_marker.value().ring.centre());
    }

    /// Returns the moves that were made.
    std::string follow_hints(int most, void (Hinted::*follow)() const) {
        std::string made;
        for (int i = 0; i < most && await_player() && !HasFailure(); ++i) {
            EXPECT_THAT(prompt(), testing::Not(HasSubstr("Hint"))) << "the last one has gone";
            const std::size_t step = authority->recording().steps().size();
            const RawJson move = ask();
            (this->*follow)();
            rig->settle();
            const std::span<const RecordedStep> steps = authority->recording().steps();
            EXPECT_EQ(step < steps.size() ? steps[step].action.text : "nothing", move.text);
            made += move.text;
        }
        return made;
    }
    std::string follow_duel(int most) { return follow_hints(most, &Hinted::follow_at_duel); }
    std::string follow_cards(int most) { return follow_hints(most, &Hinted::follow_at_cards); }

    static SharedRuleset a_duel(const duel::Library& library) {
        return duel::make_ruleset(library);
    }

    std::unique_ptr<Rig> rig;
    OfflineAuthority* authority = nullptr;
};

TEST_F(Hinted, FollowingThemInADuelMakesMastersMoves) {
    sit(a_duel);
    const std::string made = follow_duel(24);
    for (const char* kind : {"mulligan", "play", "attack", "end_turn"})
        EXPECT_THAT(made, HasSubstr(kind));
}

TEST_F(Hinted, FollowingThemInRummyMakesMastersMoves) {
    sit([](const duel::Library&) {
        return rummy::make_ruleset({.preset = cards_in("4h 5h 6h Kc Kd Ks 2c 9d Jc 7s "
                                                       "2d 3s 5c 7d 9s Js Qd 4s 6c Th Ah Qs")});
    });
    const std::string made = follow_cards(60);
    for (const char* kind : {"draw", "discard"}) EXPECT_THAT(made, HasSubstr(kind));
}

TEST_F(Hinted, FollowingThemInBigTwoMakesMastersMoves) {
    sit([](const duel::Library&) { return bigtwo::make_ruleset({}); });
    EXPECT_THAT(follow_cards(20), HasSubstr("play"));
}

TEST_F(Hinted, AMeldAndALayOffThatGoOut) {
    open(R"({"game": "rummy", "drawn": true, "options": {"target": 1},
             "melds": [{"cards": "Kc Kd Ks", "owner": 1}, {"cards": "4c 5c 6c", "owner": 1}],
             "seats": [{"hand": "7c 9d 9h 9s"}, {"hand": "Ac 4d", "opened": true}]})");
    EXPECT_THAT(follow_cards(2), HasSubstr("meld"));
    EXPECT_TRUE(authority->recording().outcome());
}

TEST_F(Hinted, APassInBigTwo) {
    open(R"({"game": "bigtwo", "table": "2s", "played_by": 1,
             "seats": [{"hand": "4d 5d"}, {"hand": "6d 7d 8d"}]})");
    EXPECT_THAT(follow_cards(1), HasSubstr("pass"));
}

TEST_F(Hinted, EachKindOfChoice) {
    for (const std::string effect :
         {R"({"do": "discard", "target": {"zone": "hand", "side": "friendly", "pick": "chosen"}})",
          R"({"do": "discover", "from": {"type": "creature"}})",
          R"({"do": "may", "then": {"do": "damage", "target": "enemy_hero", "amount": 30}})",
          R"({"do": "may", "then": {"do": "damage", "target": "your_hero", "amount": 30}})"}) {
        rig.reset();
        open(R"({"cards": [{"id": "q", "name": "Question", "type": "spell", "cost": 0,
                            "abilities": [{"on": "played", "resolve": )" +
             effect + R"(}]}],
                 "scenarios": [{"seats": [{"hand": ["Question", "Alley Mouse", "Quarry Ox"]}, {}],
                                "moves": ["0 play Question"]}]})");
        EXPECT_THAT(follow_duel(1), testing::AnyOf(HasSubstr("choose"), HasSubstr("done")));
    }
}

TEST_F(Hinted, TheCounterThatSavesTheHero) {
    open(R"({"cards": [{"id": "d", "name": "Doom", "type": "spell", "cost": 0, "abilities": [{
                 "on": "played", "resolve": {"do": "damage", "target": "enemy_hero", "amount": 30}}]}],
             "scenarios": [{"active": 1, "moves": ["1 play Doom"],
                            "seats": [{"mana": 9, "hand": ["Drown Out"]}, {"hand": ["Doom"]}]}]})");
    ASSERT_TRUE(await_player());
    static_cast<void>(ask());
    EXPECT_THAT(prompt(), testing::EndsWith("Otherwise they have lethal."));
    rig->key(SDLK_h);
    rig->settle();
    EXPECT_THAT(follow_duel(1), HasSubstr("play"));
}

TEST_F(Hinted, OneThatIsStillThoughtOfLeavesTheTableLiveAndGoesWithItsDecision) {
    sit(a_duel);
    ASSERT_TRUE(await_player());
    // Nothing is answered while these hold every thread.
    const auto pips = pips_ruleset();
    const Match other = Match::start(*pips, {.entries = {3, RawJson{"{}"}}}).value();
    std::vector<BotTask> crowd;
    while (crowd.size() <= std::thread::hardware_concurrency()) {
        crowd.push_back(rig->client().app().practice.bot_threads->ask(
            advice_on(pips, other.standing(Viewer::at(Seat{0})), {std::chrono::hours(24)})));
    }
    rig->click("hint.ask");
    EXPECT_THAT(prompt(), StartsWith("Thinking"));
    rig->key(SDLK_ESCAPE);
    EXPECT_FALSE(rig->model().hint);
    EXPECT_FALSE(rig->shows("match.resume"));

    rig->key(SDLK_h);
    EXPECT_TRUE(rig->model().hint);
    rig->click(ui::Spot::on(ui::Control::keep));
    ASSERT_TRUE(await_player());
    EXPECT_FALSE(rig->model().hint);
}

TEST_F(Hinted, ShowingHiddenCardsTellsTheHintNothing) {
    sit(a_duel);
    ASSERT_TRUE(await_player());
    const Update own = authority->own_decision();
    const RawJson move = ask();
    authority->take({.sees_all = true});
    rig->settle();
    EXPECT_FALSE(rig->model().hint);
    EXPECT_EQ(authority->own_decision().view, own.view);
    EXPECT_EQ(ask(), move);
}

TEST_F(Hinted, TheInspectorListsTheCandidatesOfOnlyTheSeatsThatItMaySee) {
    open(R"({"active": 1, "moves": [], "seats": [
                 {"mana": 3, "hand": ["Alley Mouse", "Toll Keeper"], "battlefield": ["Quarry Ox"]},
                 {"mana": 3, "hand": ["Bronze Sentry", "Post Rider"]}]})");
    Inspecting tool(*rig);
    const auto listed = [&] {
        EXPECT_TRUE(eventually([&] {
            tool.rest();
            return tool.read("candidates.thinking").empty();
        }));
        return tool.read("candidate");
    };
    tool.toggle();
    tool.click("tab.candidates");
    const std::vector<std::string> own = listed();
    ASSERT_GT(own.size(), 1U);
    EXPECT_EQ(tool.read("candidate.chance").size(), own.size());
    static_cast<void>(ask());
    EXPECT_THAT(prompt(), StartsWith("Hint: " + own.front() + '.'));

    rig->key(SDLK_h);
    rig->click(ui::Spot::on(ui::Control::end_turn));
    ASSERT_TRUE(await_player());
    const std::span<const RecordedStep> steps = authority->recording().steps();
    const auto bots_move = std::ranges::find_if(steps, [](const RecordedStep& step) {
        return step.seat == Seat{0} && step.action.text.find("pass") == std::string::npos;
    });
    for (auto step = bots_move; step != steps.end(); ++step) tool.click("move_back");
    EXPECT_THAT(listed(), IsEmpty());
    EXPECT_THAT(tool.read("candidates.hidden"), testing::SizeIs(1));
    tool.click("sandbox.sees_all");
    EXPECT_THAT(listed(), testing::Contains(HasSubstr("Quarry Ox")));
}

TEST(Hints, ARoomHasNoneAndNoCandidates) {
    Rig rig({});
    come_to_table(rig).play(4, Seat{0});
    rig.settle();
    ASSERT_TRUE(rig.model().takes_moves());
    EXPECT_FALSE(rig.shows("hint.ask"));
    rig.key(SDLK_h);
    EXPECT_FALSE(rig.model().hint);
    Inspecting tool(rig);
    tool.toggle();
    EXPECT_THAT(tool.read("tab.candidates"), IsEmpty());
}

}  // namespace
}  // namespace cardhall::test
