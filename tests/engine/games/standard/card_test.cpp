#include <gmock/gmock.h>

#include <set>

#include "engine/core/fields.hpp"
#include "engine/games/standard/deck.hpp"
#include "engine/games/standard/words.hpp"

namespace cardhall::standard {
namespace {

constexpr Card ace_of_spades(Rank::ace, Suit::spades);
constexpr Card ten_of_diamonds(Rank::ten, Suit::diamonds);
constexpr Card two_of_clubs(Rank::two, Suit::clubs);

Pile deck_from_seed(std::uint64_t seed, const std::vector<Card>& preset = {}) {
    RandomStream random(RandomKey::from_seed(seed, "deck"));
    return shuffled_deck(random, preset);
}

bool is_whole_deck(const Pile& pile) {
    return pile.size() == 52 && std::set(pile.begin(), pile.end()).size() == 52;
}

}  // namespace

TEST(StandardCard, IsWrittenAsRankAndSuit) {
    EXPECT_EQ(ace_of_spades.to_text(), "As");
    EXPECT_EQ(ten_of_diamonds.to_text(), "Td");
    EXPECT_EQ(labels_of(std::array{ten_of_diamonds, ace_of_spades}), "10♦ A♠");
    for (const Rank rank : enum_values<Rank>) {
        for (const Suit suit : enum_values<Suit>) {
            const Card card = Card::from_text(Card(rank, suit).to_text()).value();
            EXPECT_EQ(card.rank(), rank);
            EXPECT_EQ(card.suit(), suit);
        }
    }
}

TEST(StandardCard, IsNotReadFromOtherText) {
    for (const std::string_view text : {"", "A", "1s", "Ax", "sA", "10d", "As "})
        EXPECT_FALSE(Card::from_text(text)) << text;
}

TEST(StandardCardSet, HoldsEachCardOnce) {
    const CardSet cards{ace_of_spades, two_of_clubs, ace_of_spades};
    EXPECT_EQ(cards.size(), 2U);
    EXPECT_TRUE(cards.has(two_of_clubs));
    EXPECT_FALSE(cards.has(ten_of_diamonds));
    EXPECT_EQ(cards.ranks_in(Suit::spades), 1U << 12U);
    EXPECT_EQ(cards.ranks_in(Suit::hearts), 0U);
    EXPECT_EQ(std::vector(cards.begin(), cards.end()), (std::vector{two_of_clubs, ace_of_spades}));
    EXPECT_EQ(CardSet::whole_deck().size(), deck_size);
}

TEST(StandardCardSet, Combines) {
    const CardSet one{ace_of_spades, two_of_clubs};
    const CardSet other{two_of_clubs, ten_of_diamonds};
    EXPECT_EQ(one | other, (CardSet{ace_of_spades, two_of_clubs, ten_of_diamonds}));
    EXPECT_EQ(one & other, CardSet{two_of_clubs});
    EXPECT_EQ(one - other, CardSet{ace_of_spades});
    EXPECT_TRUE(one.has_all(one & other));
    EXPECT_TRUE(one.has_all({}));
    EXPECT_FALSE(one.has_all(other));
}

TEST(StandardCardSet, IsAListInJson) {
    const CardSet cards{ace_of_spades, two_of_clubs};
    EXPECT_EQ(to_json(cards).text, R"(["2c","As"])");
    EXPECT_EQ(from_json<CardSet>(RawJson{R"(["As","2c"])"}).value(), cards);
    EXPECT_FALSE(from_json<CardSet>(RawJson{R"(["As","1c"])"}));
}

TEST(StandardRankRule, PutsTheAceOrTheTwoOnTop) {
    EXPECT_EQ(RankRule().height(two_of_clubs), 0);
    EXPECT_EQ(RankRule().height(ace_of_spades), 51);
    const RankRule two_high{.two_high = true};
    EXPECT_EQ(two_high.height(Rank::three), 0);
    EXPECT_EQ(two_high.height(Rank::ace), 11);
    EXPECT_EQ(two_high.height(Rank::two), 12);
}

TEST(StandardRankRule, BreaksTiesByItsOrderOfSuits) {
    const RankRule rule{.suits = {Suit::spades, Suit::hearts, Suit::clubs, Suit::diamonds}};
    EXPECT_EQ(rule.height(ace_of_spades), 48);
    EXPECT_EQ(rule.height(Card(Rank::king, Suit::diamonds)), 47);
    std::set<int> heights;
    for (const Card card : CardSet::whole_deck()) heights.insert(rule.height(card));
    EXPECT_EQ(heights.size(), deck_size);
}

TEST(StandardDeck, FollowsItsSeed) {
    EXPECT_TRUE(is_whole_deck(deck_from_seed(1)));
    EXPECT_EQ(deck_from_seed(1), deck_from_seed(1));
    EXPECT_NE(deck_from_seed(1), deck_from_seed(2));
}

TEST(StandardDeck, CanHaveAnyCardOnTop) {
    CardSet tops;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) tops.push_back(deck_from_seed(seed).back());
    EXPECT_EQ(tops, CardSet::whole_deck());
}

TEST(StandardDeck, HasThePresetOnTopAndEachCardOnce) {
    const std::vector preset{ten_of_diamonds, ace_of_spades, ten_of_diamonds, two_of_clubs};
    const Pile deck = deck_from_seed(1, preset);
    EXPECT_TRUE(is_whole_deck(deck));
    EXPECT_THAT(std::vector(deck.end() - 3, deck.end()),
                testing::ElementsAre(two_of_clubs, ace_of_spades, ten_of_diamonds));
    EXPECT_NE(deck, deck_from_seed(2, preset));
}

}  // namespace cardhall::standard
