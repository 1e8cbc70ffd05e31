#include <gmock/gmock.h>

#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;
using testing::HasSubstr;

class Decks : public testing::Test {
protected:
    [[nodiscard]] Result<DeckFile> read(std::string_view json) const {
        return read_deck(pool, folder.write("mine.json", json));
    }

    [[nodiscard]] std::vector<std::string> problems_of(const Deck& deck) const {
        std::vector<std::string> keys;
        for (const Message& problem : deck_problems(pool, deck)) keys.push_back(problem.key);
        return keys;
    }

    [[nodiscard]] CardId first_that(const auto& holds) const {
        const auto found = std::ranges::find_if(pool.cards, holds);
        EXPECT_NE(found, pool.cards.end());
        return static_cast<CardId>(found == pool.cards.end() ? 0 : found - pool.cards.begin());
    }

    const Pool& pool = *built_in_library().pool;
    const std::string hero = R"("hero": ")" + pool[pool.heroes.at(0)].id + '"';
    ScratchFolder folder;
};

TEST_F(Decks, ACardGoesByItsIdOrItsNameInAnyLanguageOrCase) {
    const DeckFile file =
        read('{' + hero +
             R"(, "name": " ", "cards": {"core/quarry_ox": 1, "quarry  OX": 1, "采石场公牛": 2}})")
            .value();
    EXPECT_EQ(file.deck.cards, std::vector(4, pool.called("core/quarry_ox").at(0)));
    EXPECT_EQ(file.name.in(Language::english), "mine");
}

TEST_F(Decks, AnUnknownCardIsNotedAndTheRestAreRead) {
    const DeckFile file =
        read('{' + hero + ",\n" + R"("cards": {"Quary Ox": 2, "Brace": 1}})").value();
    EXPECT_EQ(file.deck.cards.size(), 1U);
    EXPECT_THAT(
        listed(file.unknown_cards),
        HasSubstr(
            R"(mine.json: line 2: cards.Quary Ox: unknown card "Quary Ox"; the nearest is "Quarry Ox")"));
}

TEST_F(Decks, ABadOrNewerOrHugeFileIsRefused) {
    const auto why = [&](const std::string& json) {
        const Result<DeckFile> file = read(json);
        return file ? "it was read" : in_english(file.error());
    };
    EXPECT_THAT(why(R"({"cardhall_deck": 2, "later": true})"), HasSubstr("newer Cardhall"));
    EXPECT_THAT(why(R"({"cards": {}})"), HasSubstr(R"("hero" is missing)"));
    EXPECT_THAT(why('{' + hero + R"(, "cards": {"Brace": -1}})"), HasSubstr("out of range"));
    EXPECT_THAT(why(std::string(max_deck_bytes + 1, ' ')), HasSubstr("limit of 8 MiB"));
}

TEST_F(Decks, RandomOnesAreLegalAndEachBreachIsNamed) {
    RandomStream random(RandomKey::from_seed(1, "decks"));
    for (int i = 0; i < 50; ++i) ASSERT_THAT(problems_of(random_deck(pool, random)), ElementsAre());

    const Deck legal = random_deck(pool, random);
    const Faction faction = pool[legal.hero].faction;
    const auto with = [&](CardId card, std::size_t copies) {
        Deck deck = legal;
        std::fill_n(deck.cards.begin(), copies, card);
        return problems_of(deck);
    };
    EXPECT_THAT(problems_of({CardId::none, legal.cards}), ElementsAre("deck.no_hero"));
    EXPECT_THAT(problems_of({legal.hero, {}}), ElementsAre("deck.size"));
    EXPECT_THAT(with(legal.hero, 1), ElementsAre("deck.not_collectible"));
    EXPECT_THAT(with(pool.called("Quarry Ox").at(0), 3), ElementsAre("deck.too_many"));
    const CardId legend = first_that([&](const Definition& card) {
        return card.collectible && card.rarity == Rarity::legendary && card.faction == faction;
    });
    EXPECT_THAT(with(legend, 2), ElementsAre("deck.too_many"));
    const CardId foreign = first_that([&](const Definition& card) {
        return card.collectible && card.faction != Faction::neutral && card.faction != faction;
    });
    EXPECT_THAT(with(foreign, 1), ElementsAre("deck.wrong_faction"));
}

}  // namespace cardhall::test
