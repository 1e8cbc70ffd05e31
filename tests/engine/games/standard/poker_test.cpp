#include "engine/games/standard/poker.hpp"

#include <gtest/gtest.h>

#include <unordered_set>
#include <vector>

namespace cardhall::standard {
namespace {

PokerHand poker_hand(std::string_view text) {
    CardSet cards;
    for (std::size_t i = 0; i < text.size(); i += 3)
        cards.push_back(Card::from_text(text.substr(i, 2)).value());
    EXPECT_EQ(cards.size(), 5U) << text;
    return classify(cards);
}

/// Visits `chosen` with each way of adding `more` cards from `rest`.
void for_each_hand(CardSet chosen, CardSet rest, int more, const auto& visit) {
    if (more == 0) return visit(chosen);
    for (std::uint64_t left = rest.bits(); left != 0;) {
        const std::uint64_t card = left & (0 - left);
        left -= card;
        for_each_hand(CardSet(chosen.bits() | card), CardSet(left), more - 1, visit);
    }
}

}  // namespace

TEST(Poker, AllHandsGiveTheTextbookCounts) {
    using ByClass = std::array<int, enum_count<PokerClass>>;
    ByClass hands{};
    ByClass distinct{};
    std::unordered_set<std::uint32_t> strengths;
    for_each_hand({}, CardSet::whole_deck(), 5, [&](CardSet five) {
        const PokerHand hand = classify(five);
        ++hands[index_of(hand.kind)];
        if (strengths.insert(hand.strength).second) ++distinct[index_of(hand.kind)];
    });
    EXPECT_EQ(hands, (ByClass{1'302'540, 1'098'240, 123'552, 54'912, 10'200, 5108, 3744, 624, 40}));
    EXPECT_EQ(distinct, (ByClass{1277, 2860, 858, 858, 10, 1277, 156, 156, 10}));
    EXPECT_EQ(strengths.size(), 7462U);
}

TEST(Poker, HandsRiseByClassAndThenByRank) {
    // Each list runs from the weakest hand of its class to the strongest.
    const std::vector<std::vector<std::string_view>> classes{
        {"7c 5d 4h 3s 2c", "Kc Qd Jh Ts 8c", "Ac 6d 4h 3s 2c", "Ac Kd Qh 3s 2c", "Ac Kd Qh Js 9c"},
        {"2c 2d 5h 4s 3c", "2c 2d Ah Ks Qc", "3c 3d 5h 4s 2c", "Ac Ad Kh Qs Jc"},
        {"3c 3d 2h 2s 4c", "Kc Kd Qh Qs Ac", "Ac Ad 2h 2s Kc", "Ac Ad 3h 3s 2c", "Ac Ad Kh Ks Qc"},
        {"2c 2d 2h 4s 3c", "2c 2d 2h As Kc", "3c 3d 3h 4s 2c", "Ac Ad Ah Ks Qc"},
        {"Ac 2d 3h 4s 5c", "2c 3d 4h 5s 6c", "Tc Jd Qh Ks Ac"},
        {"7c 5c 4c 3c 2c", "Ac 6c 4c 3c 2c", "Ac Kc Qc Jc 9c"},
        {"2c 2d 2h 3s 3c", "2c 2d 2h As Ac", "3c 3d 3h 2s 2c", "Ac Ad Ah Ks Kc"},
        {"2c 2d 2h 2s 3c", "2c 2d 2h 2s Ac", "3c 3d 3h 3s 2c", "Ac Ad Ah As Kc"},
        {"Ac 2c 3c 4c 5c", "2c 3c 4c 5c 6c", "Tc Jc Qc Kc Ac"}};
    std::uint32_t before = 0;
    for (const PokerClass kind : enum_values<PokerClass>) {
        for (const std::string_view text : classes[index_of(kind)]) {
            const PokerHand hand = poker_hand(text);
            EXPECT_EQ(hand.kind, kind) << text;
            EXPECT_GT(hand.strength, before) << text;
            before = hand.strength;
        }
    }
}

TEST(Poker, SuitsAreEqual) {
    EXPECT_EQ(poker_hand("Ac Jc 8c 4c 2c"), poker_hand("As Js 8s 4s 2s"));
    EXPECT_EQ(poker_hand("9c 9d Kc 4c 2c"), poker_hand("9h 9s Kd 4s 2h"));
}

}  // namespace cardhall::standard
