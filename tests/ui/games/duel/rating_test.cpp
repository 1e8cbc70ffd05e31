// Rating cards in the window.

#include <gtest/gtest.h>

#include <chrono>
#include <functional>
#include <thread>

#include "tests/rig/hands.hpp"
#include "tests/rig/party.hpp"

namespace cardhall::test {
namespace {

struct RatingScreens : testing::TestWithParam<Device> {
    /// The games run on other threads, and by the real clock.
    void await(const std::function<bool()>& is_done) {
        while (!is_done()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            rig.frame();
        }
    }

    Rig rig{{.cards = pack_of_toads(3)}};
    Hand hand{rig, GetParam()};
};

TEST_P(RatingScreens, ADraftIsRatedUnsavedAndTheGamesCanBeStopped) {
    rig.click_through({"menu.cards", "workshop.new", "pick.creature"});
    rig.type("Newt");
    rig.key(SDLK_RETURN);
    hand.click("rating.rate");
    await([&] { return !rig.shows("rating.rate"); });
    if (rig.shows("rating.stop")) hand.click("rating.stop");
    await([&] { return !rig.shows("rating.stop"); });
    hand.click("decks.back");
    rig.await_screen();
    EXPECT_TRUE(rig.shows("rating.rate"));
    EXPECT_EQ(ui::own_cards(rig.client().app()).library->find_pack("my_cards"), nullptr);
}

TEST_P(RatingScreens, APacksChartLeadsToEachCard) {
    rig.click_through({"menu.cards"});
    hand.click("rating.a_pack");
    hand.click("pick.own");
    await([&] { return rig.shows("rating.card.own/toad2"); });
    if (rig.shows("rating.stop")) hand.click("rating.stop");
    await([&] { return !rig.shows("rating.stop"); });
    hand.click("rating.card.own/toad1");
    rig.await_screen();
    EXPECT_FALSE(rig.shows("rating.card.own/toad1"));
    hand.click("decks.back");
    rig.await_screen();
    EXPECT_TRUE(rig.shows("rating.card.own/toad1"));
}

INSTANTIATE_TEST_SUITE_P(With, RatingScreens,
                         testing::Values(Device::mouse, Device::keyboard, Device::gamepad));

}  // namespace
}  // namespace cardhall::test
