#include <gtest/gtest.h>

#include "tests/lan/machine.hpp"
#include "tests/lan/room_script.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

TEST(Room, SaysOnlyWhatItsGuestsAcceptWhateverTheyAsk) {
    Machine machine;
    std::size_t results = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        RandomStream random(RandomKey::from_seed(seed, "script"));
        RoomScript room(machine);
        const Result<> sound = room.run(random_room_script(random, 400));
        ASSERT_TRUE(sound) << "seed " << seed << ": " << in_english(sound.error());
        results += room.results;
    }
    EXPECT_GT(results, 100U);
}

}  // namespace
}  // namespace cardhall::test
