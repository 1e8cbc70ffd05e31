// The review and its puzzles, as a player works them.

#include <gmock/gmock.h>

#include "engine/core/json_writer.hpp"
#include "tests/rig/hands.hpp"
#include "tests/rig/party.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/recorded.hpp"

namespace cardhall::test {
namespace {

struct Reviewing : testing::Test {
    /// Ana could have won with two attacks, and ended her turn.
    void open_missed_lethal() {
        const RawJson position{R"({"seats": [
            {"health": 4, "battlefield": ["Quarry Ox", "Barrow Giant"]},
            {"health": 10, "battlefield": ["Barrow Giant", "Barrow Giant", "Quarry Ox"]}]})"};
        const SharedRuleset rules = rig.client().app().games.ruleset({"duel"}).value();
        std::optional<Match> match =
            Match::start(*rules, {.players = {{"Ana"}, {"Bo", BotLevel::easy}},
                                  .entries = {{}, {}},
                                  .position = to_raw(parse_json(position.text).value()),
                                  .is_practice = true,
                                  .journal_folder = rig.data().path() / "journals"})
                .value();
        ASSERT_FALSE(match->submit(Seat{0}, {match->decision(), {R"({"kind":"end_turn"})"}}));
        match->concede(Seat{0});
        const Path journal = *match->journal_path();
        match.reset();
        rig.send(file_dropped(journal.string()));
        party.await(rig, "review.title");
    }
    void await_review() {
        party.await(rig, "review.to_table");
        party.await(rig, [&] { return rig.client().is_settled(); });
    }
    void attack_with(std::string_view name) {
        party.await(rig, [&] { return rig.client().is_settled() && rig.table().awaits_player(); });
        rig.drag(rig.where(rig.card(name)), rig.where(rig.hero(Seat{1})));
        rig.settle();
    }
    [[nodiscard]] bool is_lit(const std::string& button) const {
        const auto* found = rig.client().app().widget_state.find(button);
        return found != nullptr && found->use == ui::WidgetState::Use::bright;
    }

    Party party;
    Rig rig{[&] {
        Rig::Options options = party.for_rig();
        options.budget.share = 0.05;
        return options;
    }()};
};

TEST_F(Reviewing, ATurningPointShowsItsLineAndCanBeTriedAgain) {
    open_missed_lethal();
    rig.click("review.title");
    await_review();
    rig.click("review.turning.0");
    party.await(rig, "review.try_again");
    rig.settle();
    EXPECT_EQ(rig.scene().prompt, "It wins the game this turn.");
    EXPECT_EQ(rig.scene().arrows.size(), 2U);
    EXPECT_EQ(rig.scene().hinted_steps.size(), 2U);

    rig.click("review.try_again");
    party.await(rig, "retry.answer");
    rig.settle();
    EXPECT_FALSE(rig.model().hint);
    rig.drag(rig.where(rig.card("Quarry Ox")),
             rig.where(ui::Spot::on(rig.model().view().board[Seat{1}].battlefield[0].handle)));
    party.await(rig, [&] { return is_lit("retry.restart"); });
    EXPECT_FALSE(rig.table().awaits_player());

    rig.click("retry.restart");
    attack_with("Quarry Ox");
    attack_with("Barrow Giant");
    party.await(rig, [&] { return is_lit("retry.leave"); });
    rig.click("retry.leave");
    party.await(rig, "review.close");
    rig.click("review.close");
    rig.settle();
    EXPECT_THAT(rig.scene().arrows, testing::IsEmpty());
}

TEST_F(Reviewing, EveryDeviceReachesThePuzzle) {
    open_missed_lethal();
    for (const Device device : {Device::touch, Device::gamepad}) {
        Hand hand(rig, device);
        hand.click("review.title");
        await_review();
        for (const std::string button : {"review.turning.0", "review.try_again", "retry.answer",
                                         "retry.leave", "review.close"}) {
            party.await(rig, button);
            hand.click(button);
        }
        party.await(rig, "review.title");
    }
    // In the viewer the arrows move through the match, so the keyboard has letters.
    rig.key(SDLK_r);
    await_review();
    for (const auto& [key, then_shown] : {std::pair{SDLK_ESCAPE, "review.try_again"},
                                          {SDLK_t, "retry.answer"},
                                          {SDLK_ESCAPE, "review.close"}}) {
        rig.key(key);
        party.await(rig, then_shown);
    }
    rig.key(SDLK_r, KMOD_LSHIFT);
    party.await(rig, "review.title");
}

TEST_F(Reviewing, TheGraphSeeksOnAClickInEveryGame) {
    for (const std::string game : {"duel", "rummy", "bigtwo"}) {
        const SharedRuleset rules = rig.client().app().games.ruleset({game}).value();
        std::optional<Match> match = practice_match(*rules, rig.data().path() / "journals");
        play_at_random(*match, 40);
        const Path journal = *match->journal_path();
        match.reset();
        rig.send(file_dropped(journal.string()));
        party.await(rig, "review.title");
        rig.key(SDLK_r);
        await_review();
        EXPECT_FALSE(rig.shows("replays.step_back"));
        rig.click(rig.where("review.graph") + ui::Point{300, 0});
        party.await(rig, "review.small_graph");
        party.await(rig, [&] {
            const auto* back = rig.client().app().widget_state.find("replays.step_back");
            return back != nullptr && back->use == ui::WidgetState::Use::press;
        });
    }
}

}  // namespace
}  // namespace cardhall::test
