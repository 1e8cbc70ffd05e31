// One line of a deck list: a card's name, its count, and what else stands around them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "engine/core/unicode.hpp"
#include "tests/engine/games/duel/deck_lists.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

TEST_F(DeckLists, ACountStandsBeforeOrAfterTheName) {
    expect_each("ox:2", {"2 Quarry Ox",          "2x Quarry Ox",
                         "2X Quarry Ox",         "2 x Quarry Ox",
                         "2× Quarry Ox",         "x2 Quarry Ox",
                         "2xQuarry Ox",          "02 Quarry Ox",
                         "Quarry Ox x2",         "Quarry Ox X 2",
                         "Quarry Oxx2",          "Quarry Ox ×2",
                         "Quarry Ox *2",         "Quarry Ox 2",
                         "Quarry Ox: 2",         "Quarry Ox - 2",
                         "Quarry Ox (2)",        "Quarry Ox (x2)",
                         "2 - Quarry Ox",        "2. Quarry Ox",
                         "- 2 Quarry Ox",        "* 2 Quarry Ox",
                         "• 2x Quarry Ox",       "2 own/ox",
                         "Quarry Ox\nQuarry Ox", "1 Quarry Ox\nquarry ox x1"});
    expect_each("ox:1", {"Quarry Ox", "- Quarry Ox", "Quarry Ox\n0 Wisp"});
}

TEST_F(DeckLists, TheNumbersOfANumberedListAreNoCounts) {
    expect_each("doe:1 ox:2 wisp:1",
                {"1. Quarry Ox x2\n2. Wisp\n3. Glade Doe", "1) 2 Quarry Ox\n2) Wisp\n3) Glade Doe",
                 "2. Quarry Ox\n1. Wisp\n1. Glade Doe"});
}

TEST_F(DeckLists, CaseSpacingQuotesAndAccentsDoNotMatter) {
    expect_each("ox:2", {"2 quarry ox", "2 QUARRY OX", "  2   Quarry   Ox \t", "2 QuarryOx",
                         "2\u00A0Quarry\u00A0Ox", "\u200B2 Quarry-Ox", "2 \"Quarry Ox\"",
                         "2 “Quarry Ox”", "'Quarry Ox' x2", "２　Ｑｕａｒｒｙ　Ｏｘ"});
    expect_each("fee:2", {"2 Fée's Café", "2 Fée’s Café", "2 Fe\u0301e's Cafe\u0301", "2 Fees Cafe",
                          "2 FÉE‘S CAFÉ", "2 Fée`s Café", "2 Fée´s Café"});
    expect_each("king:1", {"1 Orrun, Summer King", "orrun summer king"});
}

TEST_F(DeckLists, NamesMayBeChinese) {
    expect_each("ox:2", {"2 采石场公牛", "2采石场公牛", "采石场公牛x2", "采石场公牛×2",
                         "2张采石场公牛", "采石场公牛 2张", "采石场公牛，2", "采石场公牛：２",
                         "2x （4） 采石场公牛", "2 《采石场公牛》", "采石场公牛\nQuarry Ox"});
    const std::string list = "卡组：老牛\n英雄：守林人橡心\n生物（3）\n2 采石场公牛\n冰川蟹";
    EXPECT_EQ(cards_of(list), "crab:1 ox:2");
    EXPECT_EQ(hero_of(list), "own/oak");
    EXPECT_EQ(list_of(list).file.name.in(test::chinese), "老牛");
}

TEST_F(DeckLists, SetCodesCostsAndTagsAreNoPartOfTheName) {
    expect_each("ox:2", {"2 Quarry Ox (COR) 17", "2 Quarry Ox [COR]", "2 [COR] Quarry Ox",
                         "2 Quarry Ox COR-017", "2x Quarry Ox (cor) 17 *F* [Ramp]",
                         "2x (4) Quarry Ox", "(4) Quarry Ox x2", "2 Quarry Ox {4}",
                         "2 Quarry Ox (4 mana)", "2 Quarry Ox #beef #late", "2 Quarry Ox ^Have^",
                         "2 [[Quarry Ox]]", "2 **Quarry Ox**", "2 Quarry Ox (4/4)"});
    // Numbers in brackets are costs if each is its card's cost, and otherwise counts.
    EXPECT_EQ(cards_of("(4) Quarry Ox\n(2) Glade Doe"), "doe:1 ox:1");
    EXPECT_EQ(cards_of("Quarry Ox (1)\nGlade Doe (2)"), "doe:2 ox:1");
}

TEST_F(DeckLists, ACardsNumberInItsSetIsNotItsCount) {
    expect_each("doe:2", {"2 Glade Doe|COR|1", "2 Glade Doe|cor|17", "2 Glade Doe|M21|[3]",
                          "2 Glade Doe|2ED|1", "2,Glade Doe,COR,1", "2 Glade Doe (COR) 17a",
                          "2 Glade Doe (COR) 17★", "Glade Doe,COR,2", "Glade Doe|x2",
                          "2 [COR:12*] Glade Doe"});
    EXPECT_THAT(cards_of("Xorn\nGlade Doe|two"), testing::StartsWith("xorn:1line 2: "));
}

TEST_F(DeckLists, LettersMayBeTypedAsAPlainKeyboardHasThem) {
    expect_each("aether:2", {"2 Aether Smorbrod", "2 æther smorbrød", "AETHER SMORBROD x2"});
    EXPECT_EQ(fold_name("Œuvre Straße Łódź Þórð"), "oeuvrestrasselodzthord");
    EXPECT_EQ(slug_of("Æther Smørbrød", ""), "æther_smørbrød");
}

TEST_F(DeckLists, TheClosestNameWinsAndOneThatFitsSeveralIsAFault) {
    pool = compile_pool(std::array{pack_of_names("odd", {{"a", test::translated("Unit 1.1")},
                                                         {"b", test::translated("Unit 11")},
                                                         {"c", test::translated("Æon")},
                                                         {"d", test::translated("Aeon")}})})
               .pool;
    for (const auto& [name, id] : std::map<std::string, std::string>{
             {"Unit 11", "b"}, {"unit 1.1", "a"}, {"aeon!", "d"}, {"æon!", "c"}}) {
        EXPECT_EQ(cards_of("2 " + name), id + ":2");
        EXPECT_EQ(cards_of(fmt::format(R"({{"hero": "", "cards": {{"{}": 2}}}})", name)),
                  id + ":2");
        EXPECT_EQ(pool->called(name), pool->called("odd/" + id));
    }
    for (const std::string list : {"2 Unit11", R"({"hero": "", "cards": {"Unit11": 2}})"})
        EXPECT_THAT(cards_of(list), HasSubstr(R"(give an id: "odd/a", "odd/b")"));
}

TEST_F(DeckLists, AWholeNameWinsOverAGuessAtItsParts) {
    for (const auto& [list, cards] : std::vector<std::pair<std::string, std::string>>{
             {"2 Wisp", "two:1"},         {"2 2 Wisp", "two:2"},
             {"2x Wisp", "wisp:2"},       {"Wisp x2", "times:1"},
             {"2 Wisp x2", "times:2"},    {"Wisp x3", "wisp:3"},
             {"Wisp (Elder)", "elder:1"}, {"2x wisp (elder) [COR]", "elder:2"},
             {"7 Sins", "seven:1"},       {"2 7 sins", "seven:2"},
             {"7 Sins x2", "seven:2"},    {"2 Xorn", "xorn:2"},
             {"2xorn", "xorn:2"},         {"2x Orn", "orn:2"},
             {"2 x Orn", "orn:2"},        {"Unit 7", "unit:1"},
             {"Unit 7 2", "unit:2"},      {"#1 Fan", "fan:1"},
             {"2 #1 Fan", "fan:2"},       {"Relic", "relic:1"},
             {"Wisp,2", "wisp:2"},        {"2\tWisp", "wisp:2"}})
        EXPECT_EQ(cards_of(list), cards) << list;
}

}  // namespace cardhall::test
