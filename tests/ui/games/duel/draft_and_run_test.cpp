#include <gmock/gmock.h>

#include "engine/core/held_file.hpp"
#include "engine/games/duel/run/run.hpp"
#include "engine/room/solo_tournament.hpp"
#include "tests/rig/duel_moves.hpp"
#include "tests/rig/series_scenes.hpp"
#include "tests/support/client.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

class LongModes : public testing::TestWithParam<Device> {
protected:
    void await(const std::function<bool()>& done) {
        ASSERT_TRUE(eventually([&] {
            rig.frame();
            return done();
        }));
    }
    void click(const std::string& landmark) {
        await([&] { return rig.shows(landmark); });
        hand.click(landmark);
        rig.frame();
    }
    void click_spot(std::string_view start) {
        await([&] { return live_spot(rig, start).has_value(); });
        hand.click(live_spot(rig, start).value());
        rig.frame();
    }
    void concede() {
        await([&] { return rig.client().table() != nullptr; });
        rig.settle();
        EXPECT_FALSE(rig.shows("hint.ask"));
        hand.give(ui::Command::menu);
        rig.frame();
        EXPECT_FALSE(rig.shows("undo.menu"));
        for (const std::string landmark : {"match.concede", "match.concede_anyway", "series.go_on"})
            click(landmark);
    }
    [[nodiscard]] duel::run::Run saved_run() const {
        return HeldFile<duel::run::Run>::read(duel::run::saved_run_path(folder()))->value();
    }
    [[nodiscard]] Path folder() const { return *rig.client().app().data_folder(); }
    [[nodiscard]] const std::vector<SeriesResult>& recorded_series() {
        await([&] { return rig.client().app().record.is_current(); });
        return rig.client().app().record.record()->series;
    }

    Rig rig{{.language = GetParam() == Device::touch ? chinese : Language::english}};
    Hand hand{rig, GetParam()};
};

TEST_P(LongModes, ADraftAloneLeadsToATournamentThatIsSavedAndRecorded) {
    click("menu.tile.draft");
    rig.settings().seats = 3;
    click("decks.start.practice");
    for (int pick = 0; pick < 33; ++pick) {
        click_spot("draft.booster.");
        click_spot(pick % 2 == 0 ? "draft.booster." : "draft.take");
    }
    click_spot("draft.deck.");
    EXPECT_FALSE(live_spot(rig, "draft.done")) << "the deck is a card short";
    click_spot("draft.suggest");
    click_spot("draft.done");
    await([&] { return rig.shows("solo.give_up"); });
    click("decks.back");
    click("menu.tile.draft");
    for (int round = 0; round < 2; ++round) {
        rig.await_screen();
        click("solo.play");
        concede();
    }
    click("solo.finish");
    ASSERT_EQ(recorded_series().size(), 1U);
    EXPECT_EQ(series_text(recorded_series()[0], catalogue_of(Language::english)),
              "Draft: place 3 of 3");
    EXPECT_FALSE(std::filesystem::exists(solo_tournament_path(folder())));
}

TEST_P(LongModes, GivingUpATournamentLosesEveryRoundAndLeavesTheLastPlace) {
    click("menu.tile.draft");
    rig.settings().seats = 4;
    click("options.draft.sealed.1");
    click("decks.start.practice");
    click_spot("draft.done");
    await([&] { return rig.shows("solo.give_up"); });
    // A new draft would replace it, so that asks first.
    for (const std::string landmark :
         {"decks.back", "menu.practice", "decks.start.practice", "solo.return"})
        click(landmark);
    click("solo.give_up");
    click("solo.give_up.confirm");
    click("solo.finish");
    ASSERT_EQ(recorded_series().size(), 1U);
    EXPECT_EQ(recorded_series()[0].losses, 3);
    EXPECT_EQ(recorded_series()[0].reached, 4);
}

TEST_P(LongModes, ARunIsSavedAtEachStepAndALossEndsItWithADeckToKeep) {
    for (const std::string landmark : {"menu.tile.run", "run.hero.2", "run.begin", "run.offer.1"})
        click(landmark);
    const std::string treasure = saved_run().tasks.at(0).offered.at(1);
    click("run.confirm");
    EXPECT_THAT(saved_run().treasures, testing::ElementsAre(treasure));
    for (const std::string landmark : {"run.leave", "menu.tile.run", "run.stop.0.1", "run.go"})
        click(landmark);
    EXPECT_NE(saved_run().journal, "");
    concede();
    click("run.keep");
    EXPECT_EQ(json_files_in(folder() / "decks").size(), 1U);
    ASSERT_EQ(recorded_series().size(), 1U);
    EXPECT_EQ(recorded_series()[0].deck.hero, "core/oakhart");
    click("run.again");
    await([&] { return rig.shows("run.begin"); });
}

TEST_P(LongModes, ACampImprovesTheCardThatIsPickedAndAnEventDoesWhatItSays) {
    using duel::run::TaskKind;
    for (const std::string landmark : {"menu.tile.run", "run.begin", "run.leave"}) click(landmark);
    await([&] { return rig.shows("menu.tile.run"); });
    duel::run::Run run = saved_run();
    run.maps[0][0][0] = {duel::run::StopKind::event, "tinkers_cart", {0}};
    run.path = {0};
    run.tasks = {{TaskKind::camp}, {TaskKind::event}};
    ASSERT_TRUE(HeldFile<duel::run::Run>::open(duel::run::saved_run_path(folder()))->save(run));
    for (const std::string landmark :
         {"menu.tile.run", "run.camp.improve", "run.card.0", "run.confirm", "run.answer.0",
          "run.confirm", "run.skip", "run.skip"})
        click(landmark);
    EXPECT_THAT(saved_run().deck, testing::Contains("core/alley_mouse+").Times(1));
    EXPECT_EQ(saved_run().health, run.health - 2);
    await([&] { return rig.shows("run.stop.1.0"); });
}

INSTANTIATE_TEST_SUITE_P(Devices, LongModes, testing::ValuesIn(enum_values<Device>),
                         [](const auto& device) { return std::string(name_of(device.param)); });

}  // namespace
}  // namespace cardhall::test
