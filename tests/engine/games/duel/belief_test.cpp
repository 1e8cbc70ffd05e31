#include "engine/games/duel/bot/search_style.hpp"
#include "tests/engine/games/duel/any_games.hpp"
#include "tests/support/games.hpp"
#include "tests/support/sparring.hpp"

namespace cardhall::test {

using namespace duel;

TEST(MastersBeliefs, HoldMoreOfTheTrueHandThanPlainSamplesDo) {
    const Library& library = built_in_library();
    const Pool& pool = *library.pool;
    const Sparrer normal = honest(pool, BotLevel::normal, {});
    int believed = 0;
    int sampled = 0;
    const Sparrer guessing = [&](const State& state, std::span<const Action> moves,
                                 RandomStream& random) {
        const Seat rival = other(state.flow.to_act);
        const View view = view_of(pool, state, Viewer::at(state.flow.to_act));
        const auto hits_in = [&](const State& world) {
            int hits = 0;
            for (const Slot slot : state[rival].row(Zone::hand)) {
                const auto is_it = [&](Slot guess) { return world[guess].id == state[slot].id; };
                if (state[slot].known != everyone)
                    hits += std::ranges::any_of(world[rival].row(Zone::hand), is_it) ? 1 : 0;
            }
            return hits;
        };
        believed += hits_in(believed_worlds(pool, view)(random));
        sampled += hits_in(sampled_worlds(pool, view)(random));
        return normal(state, moves, random);
    };
    for (std::size_t i = 0; i + 1 < library.starters.size(); ++i) {
        static_cast<void>(spar(pool,
                               std::array{library.starters[i].deck, library.starters[i + 1].deck},
                               guessing, guessing, i));
    }
    EXPECT_GT(sampled, 50);
    EXPECT_GT(believed, 3 * sampled / 2);
}

TEST(MastersBeliefs, GiveWorldsThatFitTheViewWithAnyCards) {
    int decisions = 0;
    at_decisions_of_any_cards([&](const Pool& pool, const State& state, RandomStream& random) {
        const View view = view_of(pool, state, Viewer::at(state.flow.to_act));
        if (++decisions % 7 != 0 || !can_be_sampled(view)) return;
        const State world = believed_worlds(pool, view)(random);
        for (const Seat seat : both_seats) {
            for (const Zone zone : {Zone::hand, Zone::deck, Zone::secrets})
                EXPECT_EQ(world[seat].count(zone), state[seat].count(zone));
        }
        for (const Slot slot : state[other(state.flow.to_act)].row(Zone::hand)) {
            if (state[slot].known == everyone)
                EXPECT_EQ(world[state[slot].handle].id, state[slot].id);
        }
    });
    EXPECT_GT(decisions, 500);
}

}  // namespace cardhall::test
