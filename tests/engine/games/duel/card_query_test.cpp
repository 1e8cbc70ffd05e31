// The syntax of a search for cards.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/games/duel/decks/card_query.hpp"
#include "engine/games/duel/decks/card_search.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {
namespace {

struct CardQueries : testing::Test {
    /// The first letters of their names, in order of the alphabet.
    [[nodiscard]] std::string found(const std::string& typed) const {
        std::string letters;
        for (const duel::CardId card : search.find({.words = typed, .only_collectible = true})) {
            if (const std::string& name = (*pool)[card].name(Language::english);
                name.ends_with(" Q"))
                letters += name.front();
        }
        std::ranges::sort(letters);
        return letters;
    }

    std::shared_ptr<const duel::Pool> pool = core_with(R"([
        {"id": "a", "name": "Auk Q", "type": "creature", "faction": "tide", "cost": 1, "attack": 1, "health": 2, "keywords": ["flying"]},
        {"id": "b", "name": "Boar Q", "type": "creature", "faction": "grove", "rarity": "rare", "tribe": "beast", "cost": 3, "attack": 4, "health": 2},
        {"id": "c", "name": "Chill Q", "type": "instant", "faction": "tide", "rarity": "rare", "cost": 2,
         "abilities": {"on": "played", "resolve": {"do": "draw"}}},
        {"id": "d", "name": "Doom Q", "type": "spell", "faction": "shade", "rarity": "epic", "cost": 8,
         "abilities": {"on": "played", "resolve": {"do": "destroy", "target": {"type": "creature"}}}}])");
    duel::CardSearch search{pool};
};

TEST_F(CardQueries, EachFormFindsItsCardsInEitherLanguage) {
    for (const auto& [typed, cards] : std::initializer_list<std::pair<std::string, std::string>>{
             {"cost:2", "C"},           {"cost<=2", "AC"},
             {"cost<2", "A"},           {"c>2", "BD"},
             {"COST >= 3", "BD"},       {"cost!=2", "ABD"},
             {"cost:2-3", "BC"},        {"cost:7+", "D"},
             {"-cost:2", "ABD"},        {"attack>1 health=2", "B"},
             {"attack<=1", "A"},        {"t:instant", "C"},
             {"t:inst", "C"},           {"t:beast", "B"},
             {"f:tide r:rare", "C"},    {"k:flying", "A"},
             {"flying", "A"},           {"-flying", "BCD"},
             {"creature -flying", "B"}, {"tide", "AC"},
             {"rare creature", "B"},    {"destroy all creature", "D"},
             {"\"draw a card\"", "C"},  {"\"card a draw\"", ""},
             {"card a draw", "C"},      {"-\"draw a\" tide", "A"},
             {"name:oa", "B"},          {"text:boar", ""},
             {"\"creature", "ABD"},     {"费用：２", "C"},
             {"费用≤2", "AC"},          {"3费", "B"},
             {"类型:瞬间", "C"},        {"潮汐 稀有", "C"},
             {"生物 －飞行", "B"},      {"“抽一张牌”", "C"},
             {"cost:", "ABCD"},         {"tide -", "AC"},
             {"colour:red", ""}})
        EXPECT_EQ(found(typed), cards) << typed;
}

TEST_F(CardQueries, ATermThatCannotBeReadIsNamed) {
    EXPECT_EQ(duel::read_query("cost:two").problem,
              (Message{"search.not_a_number", {{"field", "cost"}, {"value", "two"}}}));
    EXPECT_EQ(duel::read_query("type<3").problem,
              (Message{"search.no_order", {{"field", "type"}, {"value", "3"}}}));
    EXPECT_FALSE(duel::read_query("cost<=").problem);
}

TEST_F(CardQueries, AnyTypingEndsAndAnotherTermOnlyNarrows) {
    const std::vector<std::string> parts{"cost", "t", ":", "<",           "=",    "!",  "-",
                                         "\"",   " ", "2", "99999999999", "tide", "费", "\xff"};
    RandomStream random(RandomKey::from_seed(1, "queries"));
    for (int i = 0; i < 500; ++i) {
        std::string typed;
        for (std::size_t left = random.below(8); left > 0; --left) typed += random.pick(parts);
        EXPECT_TRUE(std::ranges::includes(found(typed), found("cost<3 " + typed))) << typed;
    }
}

}  // namespace
}  // namespace cardhall::test
