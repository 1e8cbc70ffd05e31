#include "engine/games/duel/bench/playouts.hpp"

#include <gtest/gtest.h>

#include "engine/core/system.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

// Figures of different versions can be compared only while the games are the same. Only a
// deliberate change of the rules may alter the count.
TEST(Bench, PlaysTheSameGamesAsEver) {
    const duel::Library library = bench::frozen_library(assets_folder()).value();
    EXPECT_EQ(listed(library.problems), "");
    ASSERT_EQ(library.starters.size(), 8U);
    bench::RandomPlayouts playouts(*library.pool, library.starters);
    while (playouts.games() < 640) ASSERT_EQ(playouts.play().flow.stage, duel::Stage::over);
    EXPECT_EQ(playouts.actions(), 66'343U);
}

}  // namespace cardhall::test
