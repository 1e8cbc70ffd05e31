// What a review says of single moves of Duel, and why.

#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/games/duel/coach/reasons.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/review/wording.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/twin.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using namespace duel;

struct TheCoach : testing::Test {
    [[nodiscard]] Update decision_in(const State& state) const {
        Update update{.view = to_json(view_of(pool, state, Viewer::at(state.flow.to_act)), pool)};
        for (const Action& move : moves_in(pool, state))
            update.actions.push_back(to_json(move, pool));
        return update;
    }

    /// The move's grade, and the reason if it is a fault. Each deck is twenty plain creatures.
    [[nodiscard]] std::string verdict_on(const std::string& own, const std::string& enemy,
                                         const std::string& move) const {
        const std::string deck = R"(, "deck": [{"card": "Quarry Ox", "count": 20}]})";
        const Update update =
            decision_in(lay_out(pool, "[{" + own + deck + ", {" + enemy + deck + "]"));
        const WordingContext wording{catalogue_of(Language::english), {"Ana", "Bo"}};
        const std::vector<std::string> moves = rules->word_actions(update, wording).value();
        const auto found = std::ranges::find(moves, move);
        if (found == moves.end()) return "not among " + testing::PrintToString(moves);
        const Judgement judgement =
            judge(*rules, update, static_cast<std::size_t>(found - moves.begin()), {.share = 0.1})
                .value();
        if (!judgement.is_fault()) return "fine";
        return std::string(name_of(judgement.grade)) + ": " +
               word_advice(*rules, update, judgement, wording)->reason;
    }

    const Pool& pool = *built_in_library().pool;
    SharedRuleset rules = make_ruleset(built_in_library());
};

TEST_F(TheCoach, NamesAMissedLethalButNotAnotherOrderOfIt) {
    const std::string own = R"("health": 4, "battlefield": ["Quarry Ox", "Barrow Giant"])";
    const std::string enemy =
        R"("health": 10, "battlefield": ["Barrow Giant", "Barrow Giant", "Quarry Ox"])";
    EXPECT_EQ(verdict_on(own, enemy, "End the turn"), "blunder: It wins the game this turn.");
    EXPECT_EQ(verdict_on(own, enemy, "Attack Bo with Quarry Ox"), "fine");
    EXPECT_EQ(verdict_on(own, enemy, "Attack Bo with Barrow Giant"), "fine");
}

TEST_F(TheCoach, NamesALethalThatIsLeftToTheOpponent) {
    const std::string own = R"("health": 4, "battlefield": ["Barrow Giant"], "max_mana": 4)";
    const std::string enemy = R"("health": 13, "battlefield": ["Quarry Ox"], "max_mana": 1)";
    EXPECT_EQ(verdict_on(own, enemy, "Attack Bo with Barrow Giant"),
              "blunder: Otherwise they have lethal.");
    EXPECT_EQ(verdict_on(own, enemy, "Attack Quarry Ox with Barrow Giant"), "fine");
}

TEST_F(TheCoach, NamesACreatureThatWasLeftInTheHand) {
    EXPECT_THAT(verdict_on(R"("mana": 4, "max_mana": 4, "hand": ["Quarry Ox"])",
                           R"("max_mana": 3, "hand": ["Quarry Ox"])", "End the turn"),
                testing::EndsWith(": It gets Quarry Ox into play this turn."));
}

TEST_F(TheCoach, NamesTheMovesOwnVictimBeforeALargerOneOfALaterMove) {
    const State state = lay_out(pool, R"([{"battlefield": ["Quarry Ox", "Barrow Giant"]},
                                          {"battlefield": ["Caravan Outrider", "Quarry Ox"]}])");
    const std::vector<Action> moves = moves_in(pool, state);
    const auto attack_across = [&](std::size_t place) {
        const auto card_of = [&](Seat seat) {
            return state[state[seat].row(Zone::battlefield)[place]].handle;
        };
        return *std::ranges::find_if(moves, [&](const Action& move) {
            return move.card == card_of(Seat{0}) && move.targets.contains(card_of(Seat{1}));
        });
    };
    const std::array plan{attack_across(0), attack_across(1)};
    const View view = view_of(pool, state, Viewer::at(Seat{0}));
    Rollouts rollouts(pool, hard_style(), Seat{0});
    Effort effort({}, hard_style().moves_to_try);
    Outlook attacking(view);
    Outlook waiting(view);
    ASSERT_TRUE(attacking.add_rollout(rollouts, state, plan, effort));
    ASSERT_TRUE(
        waiting.add_rollout(rollouts, state, std::array{Action{ActionKind::end_turn}}, effort));
    EXPECT_EQ(reason_between(pool, view, plan[0], attacking, waiting).values["card"],
              "core/caravan_outrider");
}

TEST_F(TheCoach, WhatThePlayerCouldNotSeeNeverChangesAVerdict) {
    RandomStream random(RandomKey::from_seed(1, "twins"));
    std::set<Grade> grades;
    for (int game = 0; game < 4; ++game) {
        const std::array decks{random_deck(pool, random), random_deck(pool, random)};
        State state = Duel::start(pool, decks, random.next_key(), nullptr);
        while (const std::optional<Seat> seat = Duel::to_act(pool, state)) {
            const std::vector<Action> moves = moves_in(pool, state);
            const std::size_t move = random.below(moves.size());
            const auto verdict_in = [&](const State& one) {
                const Judgement found =
                    judge(*rules, decision_in(one), move, {.share = 0.004}).value();
                grades.insert(found.grade);
                return std::tuple(found.grade, found.better, found.chance, found.sure_loss());
            };
            ASSERT_EQ(verdict_in(state),
                      verdict_in(twin_of(pool, state, Viewer::at(*seat), random)));
            Duel::apply(pool, state, moves[move], nullptr);
        }
    }
    EXPECT_GE(grades.size(), 3U);
}

}  // namespace
}  // namespace cardhall::test
