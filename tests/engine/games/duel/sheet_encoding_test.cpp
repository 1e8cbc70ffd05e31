// The encodings that card sheets come in, and the characters that spreadsheets lose.

#include <gmock/gmock.h>

#include "engine/core/json_edit.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "tests/engine/games/duel/data_folder.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

TEST_F(DataFolder, ASheetsEncodingIsDetectedOrGiven) {
    const std::string head = "id,name,type,cost,attack,health\r\na,";
    const std::string tail = ",creature,1,1,1\r\n";
    const auto name = [&] {
        return text_in(design::stored_cards(read_pack(marsh)).at(0).json, "name");
    };
    EXPECT_THAT(import_file("a.csv", head + "\xAF\xF3\xB3w" + tail),
                testing::AllOf(HasSubstr("not certain"), HasSubstr(R"(windows-1250 ("Żółw"))")));
    EXPECT_EQ(import_file("a.csv", head + "\xAF\xF3\xB3w" + tail, "windows-1250"), "");
    EXPECT_EQ(name(), "Żółw");
    EXPECT_EQ(import_file("a.csv", head + "Olm\x92s Pet" + tail), "");
    EXPECT_EQ(name(), "Olm’s Pet");
    EXPECT_THAT(import_file("a.csv", head + "\xF3\xB8\xF2\xDC" + tail),
                HasSubstr(R"(it may be gbk ("蟾蜍") or)"))
        << "two characters are too few to be sure of";
    EXPECT_EQ(import_file("a.csv", head + "Caf\xE9" + tail, "windows-1252"), "");
    EXPECT_EQ(name(), "Café");
    EXPECT_EQ(import_file("a.csv", head + "\xC0\xCF\xC5\xA3" + tail, "gbk"), "");
    EXPECT_EQ(name(), "老牛");
    EXPECT_EQ(import_file("a.csv", "\uFEFF" + head + "Fée" + tail), "");
    EXPECT_EQ(name(), "Fée");
    std::string wide = "\xFF\xFE";
    const std::string narrow = head + "\xC9t\xE9" + tail;
    for (const char byte : narrow) wide += {byte == ',' ? '\t' : byte, '\0'};
    EXPECT_EQ(import_file("a.txt", wide), "");
    EXPECT_EQ(name(), "Été");
    // Its own mark outranks the option.
    EXPECT_EQ(import_file("a.csv", "\uFEFF" + head + "Noël" + tail, "windows-1252"), "");
    EXPECT_EQ(name(), "Noël");
    EXPECT_THAT(import_file("a.xlsx", "PK\x03\x04"), HasSubstr("save the sheet as CSV"));
}

TEST_F(DataFolder, WhatASpreadsheetTurnedIntoQuestionMarksIsKept) {
    ASSERT_EQ(import_file("a.json", R"({"tribes": {"蛙": {"name": "蛙"}}, "cards": [
        {"id": "幼蛙", "name": "幼蛙", "type": "creature", "cost": 1, "attack": 1, "health": 1},
        {"id": "a", "name": {"en": "Żuk 🐸", "zh-CN": "蟾蜍之母"}, "type": "creature",
         "tribe": "蛙", "form": "幼蛙", "cost": 1, "attack": 1, "health": 1,
         "text": {"en": "Quack", "zh-CN": "抽2张牌，再来？"}, "art": {"glyph": "frog"},
         "abilities": {"on": "played", "resolve": {"do": "summon", "card": "幼蛙"}}}]})"),
              "");
    const auto before = all_files();
    const std::string abilities =
        R"("{""on"": ""played"", ""resolve"": {""do"": ""summon"", ""card"": ""??""}}")";
    for (const std::string& sheet : std::vector<std::string>{
             "id,name,name_zh,text_zh\na,?uk ??,????,\"?2??,???\"", "id,name\na,Zuk ??",
             "id,name_zh\na,蟾?之母", "id,name_zh\na,?????", "\uFEFFid,name_zh\na,????",
             "id,text_zh\na,?3??", "id,tribe,form\na,?,??", "id,abilities\na," + abilities}) {
        const Path file = elsewhere.write("a.csv", sheet);
        design::Import plan = design::plan_import({file, "marsh"}, loaded(), assets, data.path());
        EXPECT_THAT(listed(plan.losses), HasSubstr("the spreadsheet lost")) << sheet;
        EXPECT_EQ(plan.unchanged, 1) << sheet;
        EXPECT_TRUE(design::carry_out(std::move(plan))) << sheet;
    }
    for (const std::string sheet : {"id,cost\n??,2", "name,cost\n??,2", "name_zh,cost\n蟾?之母,2",
                                    "id,type\na,??", "id,form\na,???"})
        EXPECT_THAT(import_file("a.csv", sheet), HasSubstr("the spreadsheet lost")) << sheet;
    EXPECT_EQ(all_files(), before);

    EXPECT_EQ(sheet_as_json("name,name_zh\nEft,??"), sheet_as_json("name,name_zh\nEft,"));
    EXPECT_THAT(sheet_as_json("name,text_zh\nWho??,谁?"), HasSubstr("谁?"));
    EXPECT_EQ(import_file("a.csv", "\uFEFFid,name\na,???"), "");
    EXPECT_THAT(loaded().pool->called("marsh/a"), testing::SizeIs(1));
    EXPECT_THAT(bytes_at("packs/marsh/cards.json"), HasSubstr(R"("???")"));
}

}  // namespace cardhall::test
