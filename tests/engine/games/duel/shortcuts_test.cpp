// Search and playouts skip events, phases and passes. None of that may change a game.

#include "engine/games/duel/bot/lookahead.hpp"
#include "engine/games/duel/rules/legal.hpp"
#include "engine/games/duel/rules/progress.hpp"
#include "tests/engine/games/duel/any_games.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

testing::AssertionResult is_same_state(const Pool& pool, const State& one, const State& another) {
    if (one.random != another.random)
        return testing::AssertionFailure() << "chance has gone another way";
    if (one.last_event != another.last_event || one.budget.spent != another.budget.spent)
        return testing::AssertionFailure() << "the counts differ";
    return is_same_view(pool, view_of(pool, one, Viewer::all_seeing()),
                        view_of(pool, another, Viewer::all_seeing()));
}

/// Makes a move as a real match does, with its events, and then so many passes.
Spending play_aloud(const Pool& pool, State& state, const Action& move, const Advance& shortcut,
                    Passing passing) {
    std::vector<Event> events;
    Spending spent = apply_and_count(pool, state, move, &events);
    for (int pass = 0; pass < shortcut.passes; ++pass) {
        EXPECT_EQ(state.flow.stage, Stage::response);
        if (passing == Passing::forced) EXPECT_EQ(moves_in(pool, state).size(), 1U);
        if (testing::Test::HasFailure()) break;
        const Spending more = apply_and_count(pool, state, {ActionKind::pass}, &events);
        spent = {spent.work + more.work, spent.events + more.events};
    }
    return spent;
}

}  // namespace

TEST(Shortcuts, ReachTheStatesOfARealMatch) {
    int passes = 0;
    at_decisions_of_any_cards([&](const Pool& pool, const State& state, RandomStream& random) {
        const Action move = random.pick(moves_in(pool, state));
        for (const Passing passing : {Passing::none, Passing::forced, Passing::all}) {
            State quick = state;
            State real = state;
            const Advance shortcut = advance(pool, quick, move, passing);
            const Spending spent = play_aloud(pool, real, move, shortcut, passing);
            ASSERT_TRUE(is_same_state(pool, quick, real));
            EXPECT_EQ(shortcut.spent.events, spent.events);
            passes += shortcut.passes;
            if (passing == Passing::none) EXPECT_EQ(shortcut.passes, 0);
            if (passing == Passing::none || quick.flow.stage != Stage::response ||
                spent.work > link_limit.work)
                continue;
            // It has stopped at a response only because there is something to decide.
            EXPECT_EQ(passing, Passing::forced);
            EXPECT_GT(moves_in(pool, quick).size(), 1U);
        }
    });
    EXPECT_GT(passes, 1000);
}

TEST(Shortcuts, PickStepByStepAmongAllTheLegalMoves) {
    QuickRandom picks(1);
    at_decisions_of_any_cards([&](const Pool& pool, const State& state, RandomStream&) {
        std::vector<Action> legal = moves_in(pool, state);
        if (state.flow.stage == Stage::main && legal.size() > 1) legal.erase(legal.begin());
        const bool expects_all = legal.size() <= 12;
        std::vector<Action> unseen = legal;
        for (int tries = 0; tries < (expects_all ? 5000 : 10) && !unseen.empty(); ++tries) {
            Action move;
            pick_random_move(pool, state, picks, move);
            ASSERT_EQ(std::ranges::count(legal, move), 1);
            std::erase(unseen, move);
        }
        if (expects_all) EXPECT_TRUE(unseen.empty());
    });
}

TEST(Shortcuts, ListOnlyLegalMovesForSearchInTheirOrder) {
    at_decisions_of_any_cards([](const Pool& pool, const State& state, RandomStream&) {
        const std::vector<Action> legal = moves_in(pool, state);
        std::vector<Action> distinct;
        Lookahead(pool).distinct_moves(state, distinct);
        ASSERT_EQ(distinct.front(), legal.front());
        auto rest = legal.begin();
        for (const Action& move : distinct) {
            rest = std::find(rest, legal.end(), move);
            ASSERT_NE(rest++, legal.end());
        }
    });
}

TEST(ACopyOfAState, PlaysAlikeWhateverItWasWrittenOver) {
    State used;
    at_decisions_of_any_cards([&](const Pool& pool, const State& state, RandomStream& random) {
        State fresh = state;
        used = state;
        // Both run far ahead, so that the next copy finds other cards in the slots.
        for (int step = 0; step < 6 && Duel::to_act(pool, fresh); ++step) {
            const Action move = random.pick(moves_in(pool, fresh));
            for (State* copy : {&fresh, &used}) Duel::apply(pool, *copy, move, nullptr);
        }
        ASSERT_TRUE(Duel::check(pool, used));
        ASSERT_TRUE(is_same_state(pool, fresh, used));
    });
}

TEST(ARow, KeepsItsOrderAsAListWould) {
    RandomStream random(RandomKey::from_seed(1, "rows"));
    Row row;
    std::vector<Slot> list;
    for (int step = 0; step < 5000; ++step) {
        const auto slot = static_cast<Slot>(1 + random.below(State::slot_count - 1));
        if (const auto found = std::ranges::find(list, slot); found != list.end()) {
            ASSERT_EQ(row.place_of(slot), static_cast<std::size_t>(found - list.begin()));
            row.erase(row.place_of(slot));
            list.erase(found);
        } else if (list.size() < max_chain) {
            const std::size_t index = random.below(list.size() + 1);
            row.insert(index, slot);
            list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), slot);
        }
        ASSERT_TRUE(std::ranges::equal(row, list));
    }
}

TEST(Cards, AreToldApartThoughTheirHandlesShareAHint) {
    const auto pool = test_pool(
        R"({"id": "brute", "name": "Brute", "type": "creature", "cost": 1, "attack": 1, "health": 5})");
    State state = lay_out(
        *pool,
        R"([{"battlefield": [{"card": "Plain", "handle": 300}, {"card": "Plain", "handle": 556}]},
                                    {"battlefield": [{"card": "Brute", "handle": 812}]}])");
    for (const Handle attacker : {Handle{300}, Handle{556}}) {
        Duel::apply(*pool, state,
                    {.kind = ActionKind::attack, .card = attacker, .targets = {Handle{812}}},
                    nullptr);
        EXPECT_EQ(state.find(attacker), nullptr);
        EXPECT_TRUE(Duel::check(*pool, state));
    }
    EXPECT_EQ(state[Handle{812}].health(), 3);
}

}  // namespace cardhall::test
