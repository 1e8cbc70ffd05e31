#include "engine/games/duel/bench/playouts.hpp"

#include <gtest/gtest.h>

#include "engine/core/system.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

// Figures of different versions can be compared only while the games are the same. Only a
// deliberate change of the rules, or of how a move is drawn, may alter the count.
TEST(Bench, PlaysTheSameGamesAsEver) {
    const duel::Library library = bench::frozen_library(assets_folder()).value();
    EXPECT_EQ(listed(library.problems), "");
    ASSERT_EQ(library.starters.size(), 8U);
    bench::RandomPlayouts playouts(*library.pool, library.starters);
    while (playouts.games() < 640) ASSERT_EQ(playouts.play().flow.stage, duel::Stage::over);
    EXPECT_EQ(playouts.actions(), 69'247U);
}

// Picking among whole moves, with every pass made by hand, as version 0.1 did.
TEST(Bench, HasTheRulesOfTheFirstRelease) {
    using namespace duel;
    const Library library = bench::frozen_library(assets_folder()).value();
    RandomStream keys(RandomKey::from_seed(0, "bench"));
    QuickRandom picks(1);
    constexpr EnumSet counted{ActionKind::play, ActionKind::use, ActionKind::attack,
                              ActionKind::end_turn};
    int actions = 0;
    for (std::size_t game = 0; game < 640; ++game) {
        const std::array decks{library.starters[game / 8 % 8].deck,
                               library.starters[game % 8].deck};
        State state = Duel::start(*library.pool, decks, keys.next_key(), nullptr);
        while (state.flow.stage != Stage::over) {
            const std::vector<Action> moves = moves_in(*library.pool, state);
            const std::size_t skipped = state.flow.stage == Stage::main && moves.size() > 1 ? 1 : 0;
            const Action& move = moves[skipped + picks.below(moves.size() - skipped)];
            actions += counted.has(move.kind) ? 1 : 0;
            Duel::apply(*library.pool, state, move, nullptr);
        }
    }
    EXPECT_EQ(actions, 66'343);
}

}  // namespace cardhall::test
