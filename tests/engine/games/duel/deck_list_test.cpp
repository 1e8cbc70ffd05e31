// Whole deck lists as people bring them: titles, headings, columns, heroes and faults.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "tests/engine/games/duel/deck_lists.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;
using testing::HasSubstr;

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
    EXPECT_EQ(in_english(error_for(list_of(text).lines.at(3), "")),
              R"(line 4: "2 Wisp": left out, since Duel has no sideboard)");
    EXPECT_EQ(list_of(text).lines.at(1).fate, LineFate::aside);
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

}  // namespace cardhall::test
