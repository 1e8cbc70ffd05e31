#include "net/room.hpp"

#include <gmock/gmock.h>

#include "tests/support/client.hpp"
#include "tests/support/pips_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

class RoomTest : public testing::Test {
protected:
    net::Room::Admission admit() { return room.admit(join).value(); }

    std::shared_ptr<const Ruleset> ruleset = pips_ruleset();
    net::Join join{"pips", std::string(ruleset->pool_hash()), {"Guest"}};
    net::Room room{{ruleset}, {.seed = 1}, net::Millis(100)};
};

TEST_F(RoomTest, FillsATableBeforeOpeningAnotherUntilTheRoomIsFull) {
    for (std::size_t i = 0; i < net::Room::most_members; ++i) {
        EXPECT_EQ(admit().seated.seat, seat_at(i % 3));
        EXPECT_EQ(room.table_count(), i / 3 + 1);
    }
    EXPECT_EQ(room.admit(join).error().key, "net.room_full");
}

TEST_F(RoomTest, TokensDoNotFollowFromTheSeed) {
    net::Room same_seed({ruleset}, {.seed = 1}, net::Millis(100));
    EXPECT_NE(admit().seated.token, same_seed.admit(join)->seated.token);
}

TEST_F(RoomTest, ARefusedGuestLeavesNoTableBehind) {
    join.applicant.entry = {"7"};
    EXPECT_EQ(room.admit(join).error().key, "refusal.bad_entry");
    join.game = "rummy";
    EXPECT_EQ(room.admit(join).error(), (Message{"net.other_game", {{"game", "pips"}}}));
    EXPECT_EQ(room.table_count(), 0U);
}

TEST_F(RoomTest, KeepsASeatForJustItsTimeAndThenFreesTheDesertedTable) {
    const std::array guests{admit(), admit(), admit()};
    room.leave(guests[0].member);
    room.leave(guests[1].member);
    join.token = guests[2].seated.token;

    const net::Clock::time_point start;
    room.step_away(guests[2].member, start);
    room.tick(start + net::Millis(99));
    EXPECT_EQ(admit().member, guests[2].member);
    room.tick(start + net::Millis(500));
    EXPECT_EQ(room.table_count(), 1U);

    room.step_away(guests[2].member, start);
    room.tick(start + net::Millis(100));
    EXPECT_EQ(room.table_count(), 0U);
    EXPECT_EQ(room.admit(join).error().key, "net.seat_gone");
}

TEST_F(RoomTest, AGuestIsNotToldTheHostsPaths) {
    const ScratchFolder folder;
    room = net::Room({ruleset}, {.journal_folder = folder.write("file", "") / "journals"}, {});
    const std::array guests{admit(), admit(), admit()};
    EXPECT_EQ(only<Remark>(room.take_notices(guests[0].member)).at(0).text, Message{"net.unsaved"});
}

}  // namespace
}  // namespace cardhall::test
