// Reading and writing cards as the rows of a spreadsheet.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "engine/core/csv.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/design/card_sheet.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "tests/engine/games/duel/data_folder.hpp"
#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/support/pattern.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

TEST_F(DataFolder, ASheetReadsTheSameHoweverItWasSaved) {
    const std::string cards =
        R"([{"id": "fee_the_newt", "name": "Fée, the Newt", "type": "creature", "tribe": "beast", )"
        R"("cost": 2, "keywords": ["guard", "haste"], "art": {"glyph": "paw-print"}}])";
    const std::string row = "\"Fée, the Newt\",creature,2,beast,guard haste";
    const std::string plain = "name,type,cost,tribe,keywords\n" + row;
    for (const std::string& text : std::vector<std::string>{
             plain, plain + "\r\n\r\n,,,,\r\n", "My cards,,,,\r,,,,\r" + plain,
             "sep=;\nname;type;cost;tribe;keywords\nFée, the Newt;creature;2,00;beast;guard, haste",
             std::string("NAME\tType\t Cost \tTRIBE\tKeywords\nFée, the Newt ") +
                 "\tCreature\t2.0\tBeast\tGuard/Haste",
             "Card Name,Card Type,Mana,Tribe,Keywords,Notes,\n\n" + row + ",too good?,",
             ",name,type,cost,tribe,keywords\n," + row,
             "name,type,cost,tribe,keywords,durability,token\n" + row + ",0,-",
             "```csv\n" + plain + "\n```",
             "name;type;cost;tribe;keywords\nFée, the Newt;creature;2,00E+00;beast;guard haste",
             "# Drafts\n" + plain + "\n# The end",
             "英文名,类型,费用,种族,关键词\n\"Fée, the Newt\",creature,２,野兽,guard，haste"})
        EXPECT_EQ(sheet_as_json(text), cards) << text;
}

TEST_F(DataFolder, ASheetThatCouldBeMisreadNamesTheRowAndTheCause) {
    for (const auto& [text, problem] : std::vector<std::pair<std::string, std::string>>{
             {"Newt,creature,1", "no row names the columns"},
             {"name,type", "no card under the header"},
             {"name,type,atack\nA,creature,1",
              R"(row 1: unknown column "atack"; the nearest is "attack")"},
             {"name,cost,Mana\nA,1,2", R"(row 1: there are two columns for "cost")"},
             {"name,cost\n\nA,1.5", R"(row 3: cost: "1.5" is not a whole number)"},
             {"name;cost\nA;1.000", R"(row 2: cost: "1.000" is not a whole number)"},
             {"name,cost\nA,1E+01", R"(row 2: cost: "1E+01" is not a whole number)"},
             {"name,token\nA,maybe", R"(row 2: token: "maybe" is neither yes nor no)"},
             {"name,cost\nA, the B,1", R"(row 2: "1" is under no heading)"},
             {"name,cost\nA,1\nA,2", R"(row 3: "a" is already in row 2)"},
             {"name,cost\nA,1\n\"B,2\nC,3", "row 3: a quote is opened and never closed"},
             {"name,abilities\nA,[{", "row 2: abilities: not valid JSON"}})
        EXPECT_THAT(sheet_as_json(text), HasSubstr(problem));
}

TEST_F(DataFolder, ASheetsWordsMayBeChinese) {
    EXPECT_EQ(sheet_as_json("标识,名称,类型,阵营,稀有度,衍生物,可入套牌,关键词,背景,规则文字\n"
                            "a,蝾螈,生物,潮汐,史诗,是,否,守护、毒噬，haste,礁石,嘘"),
              sheet_as_json("id,name_zh,type,faction,rarity,token,collectible,keywords,backdrop,"
                            "text_zh\na,蝾螈,creature,tide,epic,1,0,guard venom haste,reef,嘘"));
    EXPECT_THAT(sheet_as_json("名称,类型\n甲,英雄技能"), HasSubstr(R"("type": "power")"));
}

TEST_F(DataFolder, NoCellBecomesAFormulaAndEachReadsBack) {
    const std::vector<std::string> pieces{"=", "+", "-",  "@",  "＝", "'",  "\"", " ",
                                          ",", ";", "\t", "\n", "|",  "A1", "龙"};
    RandomStream random(RandomKey::from_seed(1, "cells"));
    for (int round = 0; round < 2000; ++round) {
        std::vector<CsvRow> rows(2, CsvRow(2));
        for (std::size_t left = 12; left > 0; --left)
            rows[random.below(2)][random.below(2)] += random.pick(pieces);
        const std::string text = write_csv(rows).substr(3);
        ASSERT_EQ(read_csv(text, ',').value(), rows) << text;
        // As the reader sees it if it keeps apostrophes, whichever separator it expects.
        std::string seen = text;
        std::ranges::replace(seen, '\'', 'q');
        for (const char separator : {',', ';', '\t'}) {
            for (const CsvRow& row : read_csv(seen, separator).value_or(std::vector<CsvRow>())) {
                for (const std::string& cell : row)
                    ASSERT_THAT(cell, testing::Not(has_pattern("^ *([-=+@]|＝)"))) << text;
            }
        }
    }
}

TEST_F(DataFolder, ExportingASheetAndImportingItIsTheIdentity) {
    std::vector<design::StoredCard> cards =
        design::stored_cards(read_pack(assets_folder() / "packs" / "core"));
    for (const std::string name : {"2 Newts", "x2", "Newt, the (Elder) [1]", "=1+1", "-", "'@a",
                                   "\"Q\"; +1", "name", "#1"}) {
        Json card = parse_json(newt(fmt::format("n{}", cards.size()))).value();
        set_member(card, "name", cardhall::json_text(name));
        set_member(card, "text", cardhall::json_text(name));
        cards.push_back({"", std::move(card)});
    }
    cards.push_back({"", parse_json(newt("-")).value()});
    const std::string sheet = design::write_card_sheet(cards, pool);
    assets = assets_folder();
    ASSERT_EQ(import_file("all.csv", sheet), "");
    const std::vector<design::StoredCard> back = design::stored_cards(read_pack(marsh));
    ASSERT_EQ(back.size(), cards.size());
    for (std::size_t i = 0; i < cards.size(); ++i) {
        EXPECT_EQ(back[i].json.items.size(), cards[i].json.items.size());
        for (const Json& member : cards[i].json.items) {
            const Json* same = back[i].json.find(member.key);
            EXPECT_EQ(same != nullptr ? on_one_line(*same) : "", on_one_line(member));
        }
    }
    const auto before = all_files();
    EXPECT_EQ(import_file("all.csv", sheet), "");
    EXPECT_EQ(all_files(), before);
}

TEST_F(DataFolder, AnyPackReadsBackFromItsSheetAndItsBundle) {
    assets = assets_folder();
    RandomStream random(RandomKey::from_seed(1, "exports"));
    const auto cards_at = [](const Path& path) {
        std::map<std::string, std::string> cards;
        for (design::StoredCard& card : design::stored_cards(read_pack(path))) {
            erase_member(card.json, "art");  // an import gives a glyph to a card with none
            for (const char* list : {"keywords", "rules"}) {
                if (Json* one = find_member(card.json, list); one && !one->text.empty())
                    set_member(card.json, list, json_list({*one}));
            }
            std::ranges::sort(card.json.items, {}, &Json::key);
            cards[text_in(card.json, "id")] = on_one_line(card.json);
        }
        return cards;
    };
    for (int round = 0; round < 3; ++round) {
        const Path own = elsewhere.write("marsh/cards.json", random_pack(random)).parent_path();
        const Pack pack = read_pack(own);
        const CompiledPool compiled = compile_pool({&pack, 1});
        std::vector<design::StoredCard> sound = design::stored_cards(pack);
        std::erase_if(sound, [&](const design::StoredCard& card) {
            return cost_in({.pool = compiled.pool}, "marsh/" + text_in(card.json, "id")) < 0;
        });
        std::filesystem::remove_all(marsh);
        // A sheet holds cards and tribes; the rest of their world is the pack's.
        Json world = pack.files.at(0).json;
        erase_member(world, "cards");
        data.write(marsh / "world.json", on_one_line(world));
        ASSERT_EQ(import_file("a.csv", design::write_card_sheet(sound, *compiled.pool)), "");
        EXPECT_EQ(cards_at(marsh).size(), sound.size());
        const auto written = cards_at(own);
        for (const auto& [id, card] : cards_at(marsh)) ASSERT_EQ(card, written.at(id));

        const Path file = elsewhere.path() / "a.cardpack";
        ASSERT_TRUE(design::export_pack(own, file));
        ASSERT_TRUE(design::install_pack(design::open_pack_file(file).value().bundle, loaded(),
                                         data.path()));
        EXPECT_EQ(cards_at(marsh), cards_at(own));
    }
    EXPECT_EQ(import_file("empty.csv", design::write_card_sheet({}, pool)), "");
}

}  // namespace cardhall::test
