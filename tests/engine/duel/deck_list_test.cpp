// Deck lists as people bring them, and share codes.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_writer.hpp"
#include "engine/core/unicode.hpp"
#include "engine/duel/decks/share_code.hpp"
#include "tests/engine/duel/fixtures.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;
using testing::HasSubstr;

class DeckLists : public testing::Test {
protected:
    using Named = std::vector<std::pair<std::string, Translated>>;

    /// Creatures that cost 3.
    static Pack pack_of_names(const std::string& id, const Named& cards) {
        Json list = json_list();
        for (const auto& [card_id, name] : cards) {
            Json card = *parse_json(R"({"type": "creature", "cost": 3, "attack": 1, "health": 1})");
            set_member(card, "id", cardhall::json_text(card_id));
            set_member(card, "name", json_of(name));
            list.items.push_back(std::move(card));
        }
        return {id, {{id + ".json", std::move(list)}}};
    }

    /// Two heroes, and cards whose names mislead.
    static std::vector<Pack> listed_packs() {
        return {pack_from_text("own", R"([
            {"id": "oak", "name": {"en": "Warden Oakhart", "zh-CN": "守林人橡心"}, "type": "hero",
             "faction": "grove", "health": 30, "power": "sow"},
            {"id": "ysolde", "name": "Ysolde of the Shoals", "type": "hero", "faction": "tide",
             "health": 30, "power": "sow"},
            {"id": "sow", "name": "Sow", "type": "power", "cost": 2,
             "abilities": {"activate": {}, "resolve": {"do": "draw"}}},
            {"id": "ox", "name": {"en": "Quarry Ox", "zh-CN": "采石场公牛"}, "type": "creature",
             "cost": 4, "attack": 4, "health": 4},
            {"id": "crab", "name": {"en": "Glacier Crab", "zh-CN": "冰川蟹"}, "type": "creature",
             "faction": "tide", "cost": 1, "attack": 1, "health": 1},
            {"id": "doe", "name": "Glade Doe", "type": "creature", "faction": "grove",
             "cost": 2, "attack": 1, "health": 1}])"),
                pack_of_names("odd", {{"fee", {{"Fée's Café"}}},
                                      {"king", {{"Orrun, Summer King", "盛夏之王"}}},
                                      {"wisp", {{"Wisp"}}},
                                      {"two", {{"2 Wisp"}}},
                                      {"times", {{"Wisp x2"}}},
                                      {"elder", {{"Wisp (Elder)"}}},
                                      {"seven", {{"7 Sins"}}},
                                      {"xorn", {{"Xorn"}}},
                                      {"orn", {{"Orn"}}},
                                      {"unit", {{"Unit 7"}}},
                                      {"fan", {{"#1 Fan"}}},
                                      {"relic", {{"Relic"}}},
                                      {"aether", {{"Æther Smørbrød"}}},
                                      {"twin", {{"Twin"}}},
                                      {"twin_too", {{"Twin"}}}})};
    }

    [[nodiscard]] DeckList list_of(const std::string& bytes) const {
        return read_deck_list(*pool, bytes).value();
    }

    [[nodiscard]] std::string refusal_of(const std::string& bytes) const {
        const Result<DeckList> list = read_deck_list(*pool, bytes);
        return list ? "it was read" : list.error().text;
    }

    /// Such as "ox:2 wisp:1", by id, and then whatever is reported.
    [[nodiscard]] std::string cards_of(const std::string& bytes) const {
        const Result<DeckList> list = read_deck_list(*pool, bytes);
        if (!list) return list.error().text;
        std::set<std::string> parts;
        for (const auto& [card, copies] : counted(*pool, list->file.deck))
            parts.insert(fmt::format("{}:{}", (*pool)[card].id.substr(4), copies));
        return fmt::format("{}{}", fmt::join(parts, " "), listed(list->file.unknown_cards));
    }

    void expect_each(std::string_view cards, std::initializer_list<std::string> lists) const {
        for (const std::string& list : lists) EXPECT_EQ(cards_of(list), cards) << list;
    }

    /// The numbers of the lines that are left out with a note.
    [[nodiscard]] std::vector<std::size_t> noted_in(const std::string& bytes) const {
        std::vector<std::size_t> numbers;
        for (const ListLine& line : list_of(bytes).lines) {
            if (is_noted(line.fate)) numbers.push_back(line.number);
        }
        return numbers;
    }

    [[nodiscard]] std::string title_of(const std::string& bytes) const {
        return list_of(bytes).file.name.in(Language::english);
    }

    [[nodiscard]] std::string hero_of(const std::string& bytes) const {
        const DeckList list = list_of(bytes);
        return (*pool)[list.file.deck.hero].id + (list.is_hero_inferred ? ", inferred" : "");
    }

    static std::string as_utf16(std::string_view text, bool is_big_endian) {
        std::string bytes;
        for (const char32_t unit : decode_utf8(text)) {
            bytes += static_cast<char>(is_big_endian ? unit >> 8U : unit);
            bytes += static_cast<char>(is_big_endian ? unit : unit >> 8U);
        }
        return bytes;
    }

    std::shared_ptr<const Pool> pool = compile_pool(listed_packs()).pool;
};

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
    EXPECT_EQ(list_of(list).file.name.in(Language::chinese), "老牛");
}

TEST_F(DeckLists, AnyLineEndsMarkOrEncodingIsRead) {
    const std::string text = "2 Fée’s Café\r\n1 冰川蟹\r\n";
    expect_each("crab:1 fee:2",
                {text, "2 Fée’s Café\n\n\n1 冰川蟹", "2 Fée’s Café\r1 冰川蟹\r", text + '\x1A',
                 "2 Fée’s Café\u20281 冰川蟹", "\uFEFF" + text,
                 "\uFEFF2 Fée’s Café\n\uFEFF1 冰川蟹", as_utf16("\uFEFF" + text, false),
                 as_utf16("\uFEFF" + text, true), as_utf16(text, false), as_utf16(text, true),
                 // Windows-1252, and then GBK.
                 "2 F\xE9\x65\x92s Caf\xE9\r\n1 Glacier Crab",
                 "2 F\xA8\xA6\x65's Caf\xA8\xA6\r\n1 \xB1\xF9\xB4\xA8\xD0\xB7"});
    EXPECT_EQ(list_of("\xC9t\xE9\r\n2 Wisp").file.name.in(Language::english), "Été");
    EXPECT_EQ(list_of("\xC0\xCF\xC5\xA3\r\n2 Wisp").file.name.in(Language::english), "老牛");
}

TEST_F(DeckLists, ATitleNamesTheDeck) {
    for (const std::string top :
         {"Big Beasts", "# Big Beasts", "### Big Beasts", "// Big Beasts", "Deck: Big Beasts",
          "# Name: Big Beasts", "\nBig Beasts\n==========", "\"Big Beasts\",,", "Deck,Big Beasts",
          "Deck;Big Beasts;;", "Big Beasts\nAuthor: me"}) {
        const std::string list = top + "\n2 Quarry Ox";
        EXPECT_EQ(list_of(list).file.name.in(Language::english), "Big Beasts") << top;
        EXPECT_EQ(cards_of(list), "ox:2") << top;
    }
    for (const std::string title : {"Beasts 2025", "Beasts v2", "Beasts (v1.2)"})
        EXPECT_EQ(list_of(title + "\n2 Wisp").file.name.in(Language::english), title);
    EXPECT_EQ(list_of("Deck: Tide\n2 Wisp").file.name.in(Language::english), "Tide");
    EXPECT_EQ(read_deck_list(*pool, "2 Wisp", "lists/wisps.txt")->file.name.in(Language::english),
              "wisps");
}

TEST_F(DeckLists, CommentsAndHeadingsAreNoCards) {
    expect_each("ox:2 wisp:1", {"2 Quarry Ox\n# 2 Glade Doe\n// more draw?\nWisp",
                                "2 Quarry Ox # or 1\nWisp // 3 is too many",
                                "Creatures (2)\n2 Quarry Ox\n\nSpells: 1\nWisp\nTotal: 3 cards",
                                "Main deck\n4 mana\n2 Quarry Ox\n-----\n3-drops\nWisp",
                                "[Late]\n2 Quarry Ox\nEarly game:\n== Cheap ==\n**Best**\nWisp",
                                "```\n2 Quarry Ox\nWisp\n```"});
}

TEST_F(DeckLists, ASideboardIsLeftOutAndSaysSo) {
    const std::string text = "2 Quarry Ox\nSB: 1 Xorn\nSideboard\n2 Wisp\nMain\n1 Glade Doe";
    EXPECT_EQ(cards_of(text), "doe:1 ox:2");
    EXPECT_EQ(error_for(list_of(text).lines.at(3), "").text,
              R"(line 4: "2 Wisp": left out, since Duel has no sideboard)");
    EXPECT_EQ(list_of(text).lines.at(1).fate, LineFate::aside);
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

TEST_F(DeckLists, CardsInCommentsAreTheDeckIfThereAreNoOthers) {
    const std::string code = "4AECAa0GBvHYMD5hzcS7hsPRxCcQPDRM+/QYnrLx5=";
    const std::string list = "### Oxen\n# Season 3\n# 2x (4) Quarry Ox\n// 1 Xorn\n" + code;
    EXPECT_EQ(cards_of(list), "ox:2 xorn:1");
    EXPECT_EQ(title_of(list), "Oxen");
    EXPECT_THAT(noted_in(list), ElementsAre(5));
    EXPECT_THAT(cards_of("# 1 Xorn\n# 2 Quary Ox"), HasSubstr(R"(nearest is "Quarry Ox")"));
    EXPECT_EQ(cards_of(list + "\nGlade Doe"), "doe:1");
}

TEST_F(DeckLists, TextThatIsNotWrittenLikeTheCardsIsPassedOverWithANote) {
    const std::string list =
        "2 Quarry Ox\nTricks and Traps\nLands (0)\n1 Xorn\nSORT:(1,2)(BY_COST,false)\nRamp - 6";
    EXPECT_EQ(cards_of(list), "ox:2 xorn:1");
    EXPECT_THAT(noted_in(list), ElementsAre(2, 3, 5, 6));
    // Where some cards have no count, a total or a whole deck tells.
    expect_each("ox:2 xorn:2", {"Xorn\nTop end (3)\n2 Quarry Ox\nXorn",
                                "Xorn x1\nTop end 3\nQuarry Ox x2\nXorn x1"});
    EXPECT_EQ(cards_of("Xorn\nTop end\n29 Quarry Ox"), "ox:29 xorn:1");
    for (const std::string card :
         {"2 Quarry Ox\n1 Nobody", "Quarry Ox x2\nNobody x2", "29 Quarry Ox\nNobody",
          "2 Quarry Ox\nGlade Do", "2 Quarry Ox\ntwo Glade Doe", "30 Quarry Ox\nGlade Do"})
        EXPECT_THAT(cards_of(card), HasSubstr("line 2: ")) << card;
}

TEST_F(DeckLists, ASideboardMayBeTaggedOrFollowABlankLine) {
    for (const std::string side : {"\n2 Xorn", "2x Xorn (cor) 9 [Sideboard]", "2 Xorn (sb)",
                                   "2 Xorn [Ramp,Maybeboard{x}]", "2 Xorn #!Sideboard"}) {
        EXPECT_EQ(cards_of("30 Quarry Ox\n" + side), "ox:30") << side;
        EXPECT_THAT(noted_in("30 Quarry Ox\n" + side), testing::SizeIs(1)) << side;
    }
    EXPECT_EQ(cards_of("Qty,Name,Board\n2,Quarry Ox,main\n1,Xorn,side"), "ox:2");
    expect_each("ox:30 xorn:2",
                {"30 Quarry Ox\n2 Xorn", "28 Quarry Ox\n\n2 Quarry Ox\n\n2 Xorn",
                 "29 Quarry Ox\n\n1 Quarry Ox\n2 Xorn", "30 Quarry Ox\n\nSpells\n2 Xorn",
                 "30 Quarry Ox\n2 Xorn # sideboard"});
}

TEST_F(DeckLists, ALabelledTitleWinsAndASectionIsNone) {
    for (const std::string top : {"[info]\nName=Oxen\n[main]", "// Made by a program\nDeck: Oxen",
                                  "Oxen", "[info]\nKind=casual\nTitle=Oxen\nName=Me"})
        EXPECT_EQ(title_of(top + "\n2 Quarry Ox"), "Oxen") << top;
    EXPECT_EQ(title_of("[info]\n2 Quarry Ox"), "");
    EXPECT_EQ(title_of("Oxen 2\n2 Quarry Ox"), "Oxen 2");
}

TEST_F(DeckLists, APartOfACardsNameIsNoTitleUnlessTheDeckIsWhole) {
    for (const auto& [part, name] :
         std::map<std::string, std::string>{{"Orrun", "Orrun, Summer King"},
                                            {"summer king", "Orrun, Summer King"},
                                            {"采石场", "采石场公牛"}}) {
        EXPECT_EQ(title_of(part + "\n2 Xorn"), "");
        EXPECT_THAT(cards_of(part + "\n2 Xorn"), HasSubstr("the nearest is \"" + name));
        EXPECT_EQ(title_of(part + "\n30 Xorn"), part);
        EXPECT_EQ(cards_of(part + "\n30 Xorn"), "xorn:30");
    }
    EXPECT_EQ(title_of("Sum\n2 Xorn"), "Sum");
}

TEST_F(DeckLists, LettersMayBeTypedAsAPlainKeyboardHasThem) {
    expect_each("aether:2", {"2 Aether Smorbrod", "2 æther smorbrød", "AETHER SMORBROD x2"});
    EXPECT_EQ(fold_name("Œuvre Straße Łódź Þórð"), "oeuvrestrasselodzthord");
    EXPECT_EQ(slug_of("Æther Smørbrød", ""), "æther_smørbrød");
}

TEST_F(DeckLists, TheClosestNameWinsAndOneThatFitsSeveralIsAFault) {
    pool = compile_pool(std::array{pack_of_names("odd", {{"a", {{"Unit 1.1"}}},
                                                         {"b", {{"Unit 11"}}},
                                                         {"c", {{"Æon"}}},
                                                         {"d", {{"Aeon"}}}})})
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

TEST_F(DeckLists, TwoColumnsComeFromASpreadsheet) {
    expect_each(
        "king:1 ox:2",
        {"2\tQuarry Ox\n1\tOrrun, Summer King", "Quarry Ox\t2\nOrrun, Summer King\t1",
         "Count,Name\r\n2,Quarry Ox\r\n1,\"Orrun, Summer King\"\r\n,\r\n",
         "sep=;\nCard Name;Qty\nQuarry Ox;2\nOrrun, Summer King;1",
         "\"Name\",\"Count\"\n\"Quarry Ox\",\"2\"\n\"Orrun, Summer King\",\"1\"",
         ",Quarry Ox,2.0,,\n,\"Orrun, Summer King\",1.00,,",
         "Quarry Ox;2,0\nOrrun, Summer King;1,00", "Quarry Ox;2E+00\nOrrun, Summer King;1,00E+00",
         "名称,数量\n采石场公牛,2\n盛夏之王,1",
         "| Qty | Card |\n|---|---|\n| 2 | Quarry Ox |\n| 1 | Orrun, Summer King |",
         "Cost,Name,Count\n4,Quarry Ox,2\n3,\"Orrun, Summer King\",1"});
}

TEST_F(DeckLists, AHeaderPicksTheCountAndTheNameFromMoreColumns) {
    expect_each("ox:2 wisp:1", {"Name,Attack,Qty,Remarks\nQuarry Ox,4,2,solid\nWisp,1,1,",
                                "Type;Count;Card\nCreature;2;Quarry Ox\nCreature;1;Wisp"});
    for (const std::string row : {"NaN,Quarry Ox", "#DIV/0!,Quarry Ox", "Quarry Ox;two"}) {
        for (const std::string top : {"Count,Name\n", "\n"}) {
            EXPECT_THAT(cards_of(top + row),
                        testing::AllOf(testing::StartsWith("line 2: "),
                                       HasSubstr("a count that cannot be read")));
        }
    }
    EXPECT_THAT(cards_of("Qty,Name\n1,Xorn\n2,\"1 2 3 Go 4\""), HasSubstr("line 3: "));
    EXPECT_THAT(cards_of("Creatures\nNobody"), testing::StartsWith("line 2: "));
}

TEST_F(DeckLists, TheHeroIsNamedOrInferred) {
    for (const std::string line :
         {"Hero: Warden Oakhart", "# Hero: warden oakhart", "Warden Oakhart", "1 Warden Oakhart",
          "Hero\n1x 守林人橡心", "Hero: Oakhart", "Hero\tWarden Oakhart", "# Warden Oakhart"})
        EXPECT_EQ(hero_of(line + "\n2 Glacier Crab"), "own/oak") << line;
    EXPECT_EQ(hero_of("Hero: Ysolde\n2 Glade Doe"), "own/ysolde");
    EXPECT_EQ(hero_of("2 Quarry Ox\n2 Glacier Crab\n1 Glade Doe"), "own/ysolde, inferred");
    EXPECT_EQ(hero_of("1 Glacier Crab\n2 Glade Doe"), "own/oak, inferred");
    EXPECT_EQ(hero_of("Class: Tide\n2 Quarry Ox"), "own/ysolde, inferred");
    EXPECT_THAT(cards_of("Hero: Ysolde\nWarden Oakhart"),
                HasSubstr("line 2: \"Warden Oakhart\": a deck has one hero"));
    EXPECT_THAT(cards_of("Hero: Warden Oakheart\n2 Wisp"),
                HasSubstr(R"(the nearest is "Warden Oakhart")"));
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

TEST_F(DeckLists, ALineThatIsNotTakenIsReportedByNumberWithTheNearestName) {
    const DeckList list =
        list_of("Quary Ox\r\n\r\n2 Glasier Crab\r\n冰川虾 x2\r\n1 Twin\r\n99 Xorn");
    EXPECT_EQ(listed(list.file.unknown_cards),
              R"(line 1: "Quary Ox": unknown card; the nearest is "Quarry Ox"
line 3: "2 Glasier Crab": unknown card; the nearest is "Glacier Crab"
line 4: "冰川虾 x2": unknown card; the nearest is "冰川蟹"
line 5: "1 Twin": several cards have this name; give an id: "odd/twin", "odd/twin_too"
line 6: "99 Xorn": more copies than a deck can hold
)");
    EXPECT_EQ(list.file.missing,
              (std::map<std::string, int>{
                  {"Quary Ox", 1}, {"Glasier Crab", 2}, {"冰川虾", 2}, {"Twin", 1}}));
    for (const std::string line :
         {"2 Quarry Ox Calf", "Young Quarry Ox", "2 Quarry Ox II", "-1 Quarry Ox", "1.5 Quarry Ox",
          "2x Quarry Ox x3", "2 Quarry Ox, 2 Glade Doe", "Quarry Ox,1,2", "see you at 8"})
        EXPECT_THAT(cards_of("Xorn\n" + line), testing::StartsWith("xorn:1line 2: ")) << line;
}

TEST_F(DeckLists, NoLineVanishes) {
    const std::vector<std::string> pieces{"2",  "x",   " ",    " ", "Quarry Ox", "Xorn", ",",
                                          "(",  ")",   "#",    ":", "Hero",      "\t",   "冰川蟹",
                                          "\"", "COR", "deck", "<", ">",         "-",    "Nobody"};
    RandomStream random(RandomKey::from_seed(1, "lines"));
    for (int round = 0; round < 200; ++round) {
        std::string text;
        for (int line = 0; line < 8; ++line) {
            for (std::size_t left = random.below(5); left > 0; --left) text += random.pick(pieces);
            text += pieces.at(4 + random.below(2)) + random.pick(pieces) + '\n';
        }
        const DeckList list = list_of(text);
        ASSERT_EQ(list.lines.size(), 8U) << text;
        for (const ListLine& line : list.lines) {
            const bool is_reported =
                listed(list.file.unknown_cards).find(fmt::format("line {}:", line.number)) !=
                std::string::npos;
            ASSERT_EQ(is_reported, is_fault(line.fate)) << text << line.number;
        }
    }
}

TEST_F(DeckLists, WhatIsNoListIsRefusedWithTheCause) {
    EXPECT_THAT(refusal_of(" \r\n"), HasSubstr("it is empty"));
    EXPECT_THAT(refusal_of(std::string("\x89PNG\r\n\0\0", 8)), HasSubstr("not a text file"));
    EXPECT_THAT(refusal_of("{\"cardhall_deck\": 1,\n}"), HasSubstr("line 2: not valid JSON"));
    for (const std::string xml : {"<deck>\n<card n=\"2\">Xorn</card>\n</deck>",
                                  "\uFEFF<?xml version=\"1.0\"?><c n=\"2\" name=\"Xorn\"/>"})
        EXPECT_THAT(refusal_of(xml), HasSubstr("this is XML, which is not a deck list"));
    EXPECT_THAT(refusal_of("{\\rtf1\n2 Xorn\\par}"), HasSubstr("this is rich text"));
    std::string many;
    for (int i = 0; i <= 2000; ++i) many += "x\n";
    EXPECT_THAT(refusal_of(many), HasSubstr("at most 2000 lines"));
}

TEST_F(DeckLists, AShareCodeSurvivesChatAndMail) {
    const DeckFile file = list_of("Beasts\nHero: Ysolde\n2 Quarry Ox\n1 Xorn").file;
    const std::string code = write_share_code(*pool, file, Language::english);
    for (const std::string& text :
         {code, "\n  " + code + " \r\n", code.substr(0, 20) + "\r\n" + code.substr(20),
          "Try this: `" + code + "`.", "### Beasts\n# 2x (4) Quarry Ox\n" + code + "\n# Have fun",
          "2 Quarry Ox\nXorn\n" + code}) {
        EXPECT_EQ(cards_of(text), "ox:2 xorn:1") << text;
        EXPECT_EQ(hero_of(text), "own/ysolde") << text;
        EXPECT_FALSE(list_of(text).lines.empty()) << text;
    }
    for (const std::string other : {"1 Quarry Ox\n", "Hero: Oakhart\n"})
        EXPECT_THAT(cards_of(other + code), HasSubstr("another deck than the list"));
}

TEST_F(DeckLists, AChangedOrCutShareCodeIsRefused) {
    const std::string code =
        write_share_code(*pool, list_of("2 Quarry Ox\n1 Xorn").file, Language::english);
    for (std::size_t at = code.find('.') + 1; at < code.size(); ++at) {
        std::string changed = code;
        changed[at] = changed[at] == 'A' ? 'B' : 'A';
        EXPECT_THAT(refusal_of(changed), HasSubstr("damaged or cut short")) << changed;
        EXPECT_THAT(refusal_of(code.substr(0, at)), HasSubstr("damaged or cut short")) << at;
    }
    EXPECT_THAT(refusal_of("DUEL2" + code.substr(5)), HasSubstr("newer Cardhall"));
}

TEST_F(DeckLists, AnOddlyNamedMissingCardStaysSoInACode) {
    DeckFile file{.missing = {{"", 2}, {"odd /#0a1b2c", 1}}};
    for (std::size_t length = 500; length < 540; ++length)
        file.missing[std::string(length, 'a')] = 1;
    EXPECT_EQ(
        read_share_code(*pool, write_share_code(*pool, file, Language::english)).value().missing,
        file.missing);
}

TEST_F(DeckLists, ACodeFromTheFirstVersionStillReads) {
    EXPECT_EQ(cards_of("DUEL1.QmVhc3RzAEBvZGQAAQHz_yhAb3duAAABF9W4AgE2jYtkiKo"), "ox:2 xorn:1");
}

TEST_F(DeckLists, CardsOfAMissingPackStayThroughEveryForm) {
    const DeckFile whole = list_of("Odd\nHero: Ysolde\n2 Quarry Ox\n2 Xorn\n7 Sins").file;
    const auto fewer = compile_pool(std::span(listed_packs().data(), 1)).pool;
    const DeckFile coded =
        read_share_code(*fewer, write_share_code(*pool, whole, Language::english)).value();
    EXPECT_THAT(listed(coded.unknown_cards), HasSubstr(R"(is the pack "odd" installed and on?)"));
    for (const DeckFile& part : {coded, carried_over(whole, *pool, *fewer)}) {
        EXPECT_EQ(part.deck.cards.size(), 2U);
        EXPECT_EQ(part.missing.size(), 2U);
        for (const std::string& form : {write_deck_list(*fewer, part, Language::english),
                                        write_share_code(*fewer, part, Language::english),
                                        to_raw(deck_json(*fewer, part)).text})
            EXPECT_EQ(cards_of(form), "ox:2 seven:1 xorn:2") << form;
    }
}

TEST_F(DeckLists, ExportThenImportIsTheIdentity) {
    const std::vector<std::string> pieces{
        "2",  "1", "7",  "x",      "X",    " ",         " ",    ",",
        "(",  ")", "[",  "]",      "<",    ">",         "#",    ".",
        "\"", ":", "//", "Wisp",   "Wisp", "Hero",      "COR",  "龙",
        "张", "é", "-",  "DUEL1.", "|",    "Sideboard", "(sb)", "\"cardhall_deck\"",
        "Æ"};
    RandomStream random(RandomKey::from_seed(1, "names"));
    const auto any_name = [&] {
        std::string name;
        while (name.empty()) {
            for (std::size_t left = 1 + random.below(4); left > 0; --left)
                name += random.pick(pieces);
            name = clean_line(name, 40);
        }
        return name;
    };
    for (int round = 0; round < 60; ++round) {
        Named cards;
        for (int i = 0; i < 40; ++i)
            cards.push_back({fmt::format("c{}", i), {{any_name(), any_name()}}});
        std::vector<Pack> packs = listed_packs();
        set_member(packs[0].files[0].json.items[0], "name", cardhall::json_text(any_name()));
        packs.push_back(pack_of_names("any", cards));
        pool = compile_pool(packs).pool;
        DeckFile file{.name = {{any_name()}}, .deck = random_deck(*pool, random)};
        file.missing["lost/" + any_name()] = 2;
        for (const Language language : enum_values<Language>) {
            for (const std::string& form : {write_deck_list(*pool, file, language),
                                            write_share_code(*pool, file, language)}) {
                ASSERT_EQ(to_raw(deck_json(*pool, list_of(form).file)).text,
                          to_raw(deck_json(*pool, file)).text)
                    << form;
            }
        }
    }
}

TEST_F(DeckLists, ADeckOfAnySizeReadsBackInEveryForm) {
    RandomStream random(RandomKey::from_seed(1, "sizes"));
    Named cards;
    for (int i = 0; i < 2000; ++i) cards.push_back({std::to_string(i), {{fmt::format("n{}", i)}}});
    const Translated longest{{std::string(600, 'n')}};
    std::vector<Pack> packs = listed_packs();
    packs.push_back(pack_of_names(std::string(200, 'p'), {{"a", longest}, {"b", longest}}));
    packs.push_back(pack_of_names("q", cards));
    pool = compile_pool(packs).pool;
    std::vector<CardId> all = pool->card_ids();
    std::erase_if(all, [&](CardId card) { return (*pool)[card].type == CardType::hero; });
    for (const std::size_t size : {std::size_t{501}, all.size()}) {
        DeckFile file{.name = {{"All"}}, .deck = {pool->heroes.front()}};
        for (const CardId card : std::span(all).first(size)) {
            file.deck.cards.insert(file.deck.cards.end(), 1 + random.below(3), card);
        }
        file.missing[std::string(800, 'm')] = 1;
        const std::string json = to_raw(deck_json(*pool, file)).text;
        const std::string code = write_share_code(*pool, file, Language::english);
        for (const std::string& form :
             {write_deck_list(*pool, file, Language::english), code, "# Mine\nTry " + code, json})
            EXPECT_TRUE(is_same_text(to_raw(deck_json(*pool, list_of(form).file)).text, json));
    }
    const DeckFile twice =
        list_of(R"({"hero": "", "cards": {"own/ox": 40, "Quarry Ox": 40}})").file;
    EXPECT_THAT(listed(twice.unknown_cards), HasSubstr("more copies than a deck can hold"));
    EXPECT_EQ(cards_of(to_raw(deck_json(*pool, twice)).text), "ox:40");
}

}  // namespace cardhall::test
