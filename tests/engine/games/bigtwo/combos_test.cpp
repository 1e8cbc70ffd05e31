#include "engine/games/bigtwo/rules/combos.hpp"

#include "engine/games/standard/words.hpp"
#include "tests/engine/games/bigtwo/fixtures.hpp"

namespace cardhall::bigtwo {
namespace {

void expect_rising(std::initializer_list<std::string_view> plays, const Options& options = {}) {
    std::optional<Combo> before;
    for (const std::string_view play : plays) {
        const std::optional<Combo> combo = combo_of(cards_of(play), options);
        ASSERT_TRUE(combo) << play;
        EXPECT_TRUE(!before || combo->strength > before->strength) << play;
        before = combo;
    }
}

std::string laid_out(std::string_view play, const Options& options = {}) {
    return standard::labels_of(in_order(cards_of(play), options));
}

}  // namespace

TEST(BigTwoCombos, HaveTheirShapes) {
    const std::array plays{"3d",
                           "9c 9s",
                           "2d 2c 2s",
                           "Qd Kc Ah 2s 3s",
                           "3d 3c 5h 7s 9s",
                           "3d 3c 5h 5s 9s",
                           "3d 3c 3h 7s 9s",
                           "Ad 2c 3h 4s 5s",
                           "3h 5h 7h 9h 2h",
                           "3d 3c 3h 9c 9s",
                           "3d 3c 3h 3s 9s",
                           "Th Jh Qh Kh Ah"};
    for (const Shape shape : enum_values<Shape>) {
        const CardSet cards = cards_of(plays.at(index_of(shape)));
        EXPECT_EQ(combo_of(cards, {.any_five = true}).value().shape, shape);
        const bool needs_option = shape >= Shape::high_card && shape < Shape::straight;
        EXPECT_EQ(combo_of(cards, {}).has_value(), !needs_option) << name_of(shape);
    }
}

TEST(BigTwoCombos, AreNothingElse) {
    for (const std::string_view text :
         {"", "3d 4d", "3d 3c 4d", "3d 3c 3h 3s", "3d 3c 4h 4s", "3d 4d 5d 6d 7d 8d"})
        EXPECT_FALSE(combo_of(cards_of(text), {.any_five = true})) << text;
}

TEST(BigTwoCombos, SinglesRiseByRankAndThenSuit) {
    expect_rising({"3d", "3c", "3h", "3s", "4d", "Ks", "As", "2d", "2s"});
    expect_rising({"2d", "2s", "3d", "Ks", "Ad"}, {.ace_high = true});
    expect_rising({"3s", "3h", "3d", "3c", "4s"},
                  {.suits = {Suit::spades, Suit::hearts, Suit::diamonds, Suit::clubs}});
}

TEST(BigTwoCombos, PairsRiseByRankAndThenTheHigherSuit) {
    expect_rising({"3d 3c", "3c 3h", "3d 3s", "4d 4c", "Ah As", "2d 2c"});
    expect_rising({"3c 3h 3s", "4d 4c 4h", "Ac Ah As", "2d 2c 2h"});
}

TEST(BigTwoCombos, FivesRiseByClass) {
    expect_rising({"2s As Ks Qs Jh", "3d 3c 4d 5d 6d", "2h 2s As Ks Qs", "3d 3c 4d 4c 5d",
                   "2h 2s Ah As Ks", "3d 3c 3h 4d 5d", "2c 2h 2s As Ks", "Ad 2d 3d 4c 5d",
                   "Th Js Qs Ks As", "3d 4d 5d 6d 8d", "2s As Ks Qs Js", "3d 3c 3h 4d 4c",
                   "2c 2h 2s Ah As", "3d 3c 3h 3s 4d", "2d 2c 2h 2s As", "Ad 2d 3d 4d 5d"},
                  {.any_five = true});
}

TEST(BigTwoCombos, AStraightIsDecidedByItsTopCardInSequence) {
    for (const bool ace_high : {false, true}) {
        expect_rising({"As 2s 3s 4s 5d", "Ad 2d 3d 4d 5s", "2s 3s 4s 5s 6d", "2d 3d 4d 5d 6c",
                       "3s 4s 5s 6s 7d", "9d Td Jd Qd Ks", "Ts Js Qs Ks Ad", "Td Jd Qd Kd Ac"},
                      {.ace_high = ace_high});
    }
    expect_rising({"Ad 2d 3d 4d 5d", "As 2s 3s 4s 5s", "2d 3d 4d 5d 6d", "Td Jd Qd Kd Ad"});
    EXPECT_FALSE(combo_of(cards_of("Jd Qc Kh As 2s"), {}));
}

TEST(BigTwoCombos, AFlushIsDecidedByItsRanksFromTheTopAndThenSuit) {
    expect_rising({"3s 5s 7s 9s Ks", "4d 5d 7d 9d Kd", "4c 5c 7c 9c Kc", "3d 4d 5d Td Kd",
                   "9s Js Qs Ks As", "3d 4d 5d 7d 2d"});
    expect_rising({"3s 4s 5s 7s 2s", "3d 4d 5d 7d 8d"}, {.ace_high = true});
}

TEST(BigTwoCombos, AFullHouseOrFourIsDecidedByTheSet) {
    expect_rising({"3c 3h 3s 2h 2s", "4d 4c 4h 5d 5c", "Ac Ah As Kh Ks", "2d 2c 2h 3d 3c"});
    expect_rising({"3d 3c 3h 3s 2s", "4d 4c 4h 4s 5d", "2d 2c 2h 2s 3d"});
}

TEST(BigTwoCombos, LowerClassesAreDecidedAsInPokerAndThenBySuit) {
    expect_rising({"Kd 9s 7s 5s 3s", "Kc 9d 7d 5d 3d", "Kd 9d 7d 5d 4c", "8c 8h 7s 5s 3s",
                   "8d 8s 7d 5d 3d", "8d 8c 7d 5d 4d", "9d 9c 5d 4d 3d", "8c 8h 4d 4s 3s",
                   "8d 8s 4c 4h 3d", "8d 8c 4d 4c 2d", "8d 8c 5d 5c 3d"},
                  {.any_five = true});
}

TEST(BigTwoCombos, PlaysThatCanMeetNeverTie) {
    CardSet cards;
    for (const Card card : cards_of("Ad 2d 3d 4d 5d 7d")) cards |= all_of(card.rank());
    std::map<std::uint32_t, std::vector<CardSet>> by_strength;
    for_each_choice<5>(cards, [&](CardSet five) {
        by_strength[combo_of(five, {.any_five = true}).value().strength].push_back(five);
    });
    int ties = 0;
    for (const auto& [strength, equals] : by_strength) {
        for (const CardSet one : equals) {
            for (const CardSet other : equals) ties += (one.bits() & other.bits()) == 0 ? 1 : 0;
        }
    }
    EXPECT_EQ(ties, 0);
}

TEST(BigTwoCombos, AreLaidOutAsPlayersWould) {
    EXPECT_EQ(laid_out("5d 4c 3h 2s As"), "A♠ 2♠ 3♥ 4♣ 5♦");
    EXPECT_EQ(laid_out("6d 5d 4c 3h 2s"), "2♠ 3♥ 4♣ 5♦ 6♦");
    EXPECT_EQ(laid_out("Ad Kd Qd Jd Td"), "10♦ J♦ Q♦ K♦ A♦");
    EXPECT_EQ(laid_out("4d 4s 9s 9c 9d"), "9♦ 9♣ 9♠ 4♦ 4♠");
    EXPECT_EQ(laid_out("2h 3h 7h 9h Ah"), "3♥ 7♥ 9♥ A♥ 2♥");
    EXPECT_EQ(laid_out("2h 3h", {.ace_high = true}), "2♥ 3♥");
    EXPECT_EQ(laid_out(""), "");
}

}  // namespace cardhall::bigtwo
