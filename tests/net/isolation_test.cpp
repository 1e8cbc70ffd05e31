// One table's trouble stays at that table.

#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/match/match.hpp"
#include "engine/module/ruleset_of.hpp"
#include "net/host/fair_queue.hpp"
#include "tests/lan/lan_test.hpp"

namespace cardhall::test {
namespace {

using namespace std::chrono_literals;

class PipsWithABrokenBot final : public RulesetOf<Pips> {
public:
    PipsWithABrokenBot() : RulesetOf(std::make_shared<const Rules>()) {}

private:
    Entry starter(RandomStream&) const override { return {}; }
    BotDecision think(BotLevel, const View&, std::span<const Action>, RandomStream&,
                      const SearchBudget&) const override {
        throw std::logic_error("the bot is broken");
    }
    bool is_pass(const Action&) const override { return false; }
    std::string word(const Event&, const WordingContext&) const override { return {}; }
    std::string word(const Action&, const View&, const WordingContext&) const override {
        return {};
    }
};

using LanIsolation = LanTest;

TEST_F(LanIsolation, AFaultClosesItsOwnTableAndNoOther) {
    machine("Host").special = std::make_shared<PipsWithABrokenBot>();
    Attendee& owner = host();
    Attendee& guest = join("Bo");
    start_match({&owner, &guest}, {"bigtwo", {R"({"deals":1})"}});
    Attendee& unlucky = join("Cy");
    start_match({&unlucky});
    ASSERT_TRUE(play_until([&] { return unlucky.table() == nullptr; }));
    ASSERT_TRUE(play_to_result());
    EXPECT_EQ(only<Remark>(unlucky.notices).at(0).text.key, "net.table_failed");
    ASSERT_TRUE(wait_until([&] { return !only<Remark>(owner.notices).empty(); }));
    EXPECT_EQ(only<Remark>(owner.notices)[0].text.key, "net.table_fault");
}

TEST(LargestUpdate, TheLongestListOfMovesFitsBesideTheEndOfALog) {
    const ScratchFolder data;
    data.write("packs/own/cards.json", R"([{"id": "wide", "name": "Wide", "type": "creature",
        "cost": 0, "attack": 1, "health": 1, "extra_cost": {"discard": {}},
        "abilities": [{"on": "played", "resolve": {"do": "draw"}, "targets": [
            {"zone": ["hero", "battlefield", "weapon"]}, {"zone": ["hero", "battlefield", "weapon"]}]}]},
        {"id": "stick", "name": "Stick", "type": "weapon", "cost": 0, "attack": 1, "durability": 1}])");
    const auto ruleset =
        duel::make_ruleset(duel::Library::load(assets_folder(), data.path()).value());
    const RawJson position{R"({"seats": [
        {"weapon": "Stick", "hand": [{"card": "Wide", "count": 10}], "battlefield": [{"card": "Wide", "count": 6}]},
        {"weapon": "Stick", "battlefield": [{"card": "Wide", "count": 7}]}]})"};
    const Update update = Match::start(*ruleset, {.entries = {{}, {}}, .position = position})
                              .value()
                              .standing(Viewer::at(Seat{0}));
    EXPECT_GE(update.actions.size(), 10U * 9 * 7 * 17 * 16)
        << "cards, payments, places and targets";
    const std::string packet = net::encode(net::Signal(update));
    EXPECT_LT(packet.size() + most_catch_up_bytes + mebibyte, net::max_chunked_bytes);
    EXPECT_TRUE(net::decode(packet));
}

class FairQueueOfTwo : public testing::Test {
protected:
    static constexpr net::PeerId heavy{1};
    static constexpr net::PeerId light{2};

    bool add(net::PeerId peer, std::string packet) {
        return queue.add({net::TransportEvent::Kind::received, peer, {}, std::move(packet)});
    }
    std::string take_all() {
        std::string packets;
        while (const auto event = queue.next(now)) packets += event->packet;
        return packets;
    }

    net::FairQueue queue;
    net::Clock::time_point now;
};

TEST_F(FairQueueOfTwo, OthersGoFirstAfterALongMessageAndEachKeepsItsOrder) {
    for (const char* packet : {"A", "B", "C"}) add(heavy, packet);
    for (const char* packet : {"x", "y"}) add(light, packet);
    EXPECT_EQ(queue.next(now)->packet, "A");
    const net::Clock::time_point began = std::exchange(now, now + 20ms);
    EXPECT_TRUE(queue.charge(heavy, began, now));
    EXPECT_EQ(take_all(), "xy");
    add(heavy, "D");
    now += 20ms;
    EXPECT_EQ(take_all(), "BCD");
    EXPECT_TRUE(queue.is_empty());
}

TEST_F(FairQueueOfTwo, AConnectionThatPilesUpTooMuchIsLost) {
    add(light, "x");
    std::size_t added = 0;
    while (add(heavy, std::string(mebibyte, 'A'))) ASSERT_LT(++added, 5U);
    EXPECT_EQ(queue.next(now)->packet, "x");
    EXPECT_EQ(queue.next(now)->kind, net::TransportEvent::Kind::lost);
    EXPECT_TRUE(queue.is_empty());
}

}  // namespace
}  // namespace cardhall::test
