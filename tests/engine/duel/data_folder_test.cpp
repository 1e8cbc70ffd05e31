// The user's own packs and decks: editing, importing, switching and reloading.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/csv.hpp"
#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"
#include "engine/duel/cards/pack_switches.hpp"
#include "engine/duel/decks/saved_decks.hpp"
#include "engine/duel/design/card_import.hpp"
#include "engine/duel/design/card_sheet.hpp"
#include "engine/duel/design/deleted_cards.hpp"
#include "engine/duel/design/pack_files.hpp"
#include "engine/library_watch.hpp"
#include "tests/engine/duel/fixtures.hpp"
#include "tests/engine/duel/random_pack.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;
using testing::HasSubstr;

class DataFolder : public testing::Test {
protected:
    static std::string newt(std::string_view id, std::string_view cost = "1") {
        return fmt::format(R"({{"id": "{0}", "name": "Newt {0}", "type": "creature", "cost": {1}, )"
                           R"("attack": 1, "health": 1, "art": {{"glyph": "frog"}}}})",
                           id, cost);
    }
    static design::PackEdit edit_of(const std::string& card, const std::string& seen = "null") {
        return {{parse_json(card).value()}, {}, {parse_json(seen).value()}};
    }

    /// -1 if it is not there.
    static int cost_in(const Library& library, std::string_view id) {
        CardId card{};
        return library.pool->find(id, card) ? (*library.pool)[card].cost : -1;
    }

    [[nodiscard]] Library loaded() const {
        return Library::load(assets_folder(), data.path()).value();
    }

    [[nodiscard]] std::string bytes_at(const Path& name) const {
        return read_file(data.path() / name, mebibyte).value();
    }

    [[nodiscard]] std::map<Path, std::string> all_files() const {
        std::map<Path, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(data.path()))
            files[entry.path()] = entry.is_directory() ? "" : bytes_at(entry.path());
        return files;
    }

    /// Into the pack `marsh`. Returns the problems, without the file's path.
    std::string import_file(const std::string& name, std::string_view bytes,
                            const std::string& encoding = "") const {
        const Path file = elsewhere.write(name, bytes);
        design::Import plan =
            design::plan_import({file, "marsh", encoding}, loaded(), assets, data.path());
        std::string problems;
        for (const Error& problem : plan.problems) {
            const bool is_placed = problem.text.starts_with(file.string());
            problems += problem.text.substr(is_placed ? file.string().size() + 2 : 0) + '\n';
        }
        EXPECT_EQ(design::carry_out(std::move(plan)).has_value(), problems.empty());
        return problems;
    }

    /// A line for each card, or else for each problem.
    [[nodiscard]] std::string sheet_as_json(std::string_view text) const {
        const design::CardSheet sheet = design::read_card_sheet({std::string(text)}, {}, pool);
        if (!sheet.problems.empty()) return fmt::format("{}", fmt::join(sheet.problems, "\n"));
        return on_one_line(json_list(sheet.edit.cards));
    }

    const Pool& pool = *shipped_library().pool;
    ScratchFolder data;
    ScratchFolder elsewhere;
    /// For imports, which read all the glyphs: that takes long with the real ones.
    Path assets =
        elsewhere.write("assets/glyphs.json", R"({"icons": {"frog": {}, "paw-print": {}}})")
            .parent_path();
    Path marsh = data.path() / "packs" / "marsh";
};

TEST_F(DataFolder, SavingMakesAPackAndThenChangesOnlyTheCardsText) {
    design::PackEdit edit = edit_of(newt("a"));
    edit.tribes = parse_json(R"({"newt": {"name": "Newt"}})")->items;
    ASSERT_TRUE(design::save_to_pack(marsh, edit));
    EXPECT_EQ(bytes_at(marsh / "cards.json"), R"({
  "cardhall_pack": 1,
  "cards": [
    {
      "id": "a", "name": "Newt a",
      "type": "creature",
      "cost": 1, "attack": 1, "health": 1,
      "art": {"glyph": "frog"}
    }
  ]
}
)");
    EXPECT_THAT(bytes_at(marsh / "tribes.json"), HasSubstr(R"("newt": {"name": "Newt"})"));

    const std::string top = "// Mine\r\n[" + newt("b") + ", // too weak?\r\n";
    data.write(marsh / "more.json", top + newt("c") + "]");
    ASSERT_TRUE(design::save_to_pack(marsh, edit_of(newt("c", "5"), newt("c"))));
    EXPECT_THAT(bytes_at(marsh / "more.json"), testing::StartsWith(top + "{\r\n"));
    EXPECT_EQ(design::file_for_card(marsh, "c"), marsh / "more.json");
    ASSERT_TRUE(design::delete_card({"marsh", marsh}, "a", data.path()));
    const Library library = loaded();
    EXPECT_EQ(listed(library.problems), "");
    EXPECT_EQ(cost_in(library, "marsh/a"), -1);
    EXPECT_EQ(cost_in(library, "marsh/b"), 1);
    EXPECT_EQ(cost_in(library, "marsh/c"), 5);
}

TEST_F(DataFolder, APackWithAnUnreadableOrNewerFileIsNotWrittenTo) {
    data.write(marsh / "cards.json", '[' + newt("a") + ']');
    for (const auto& [text, cause] :
         {std::pair{"[{", "mend that first"}, {R"({"cardhall_pack": 2})", "newer Cardhall"}}) {
        data.write(marsh / "other.json", text);
        const auto before = all_files();
        const auto saved =
            as_result(design::save_to_pack(marsh, edit_of(newt("a", "2"), newt("a"))));
        EXPECT_THAT(saved ? "" : saved.error().text, HasSubstr(cause));
        EXPECT_EQ(all_files(), before);
    }
}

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

TEST_F(DataFolder, ASheetsWordsMayBeChinese) {
    EXPECT_EQ(sheet_as_json("标识,名称,类型,阵营,稀有度,衍生物,可入套牌,关键词,背景,规则文字\n"
                            "a,蝾螈,生物,潮汐,史诗,是,否,守护、毒噬，haste,礁石,嘘"),
              sheet_as_json("id,name_zh,type,faction,rarity,token,collectible,keywords,backdrop,"
                            "text_zh\na,蝾螈,creature,tide,epic,1,0,guard venom haste,reef,嘘"));
    EXPECT_THAT(sheet_as_json("名称,类型\n甲,英雄技能"), HasSubstr(R"("type": "power")"));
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
        EXPECT_THAT(plan.losses, testing::Contains(HasSubstr("the spreadsheet lost"))) << sheet;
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
                    ASSERT_THAT(cell, testing::Not(testing::ContainsRegex("^ *([-=+@]|＝)")))
                        << text;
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
            if (Json* one = find_member(card.json, "keywords"); one && !one->text.empty())
                set_member(card.json, "keywords", json_list({*one}));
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

TEST_F(DataFolder, ARowDoesNotChangeOneOfSeveralCardsWithItsName) {
    assets = assets_folder();
    ASSERT_EQ(import_file("a.csv", "id,name,type,cost\na,Bell,relic,1\nb,Bell,relic,2"), "");
    EXPECT_THAT(import_file("a.csv", "name,cost\nBell,3"), HasSubstr(R"(give an id: "a", "b")"));
}

TEST_F(DataFolder, TheDeckWithTheClosestNameIsFoundAndATieIsRefused) {
    for (const std::string name : {"Test 1.1", "Test 11", "twin", "twin", "Masquerade", "Æon"}) {
        DeckFile file{.name = {{name}}};
        ASSERT_TRUE(save_deck(pool, file, data.path()));
    }
    const Library library = loaded();
    for (const auto& [name, id] : std::map<std::string, std::string>{{"Test 11", "test_11"},
                                                                     {"test 1.1", "test_1_1"},
                                                                     {"test_1_1", "test_1_1"},
                                                                     {"twin", "twin"},
                                                                     {"twin_2", "twin_2"},
                                                                     {"Masquerade", "masquerade"},
                                                                     {"aeon", "æon"}})
        EXPECT_EQ(library.find_deck(name).value().path, data.path() / "decks" / (id + ".json"));
    EXPECT_THAT(library.find_deck("test11").error().text,
                testing::AllOf(HasSubstr(R"("Test 1.1" in )"), HasSubstr(R"("Test 11" in )")));
    EXPECT_THAT(library.find_deck("Twin").error().text, HasSubstr("twin_2.json"));
}

TEST_F(DataFolder, ASheetChangesOnlyItsColumnsAndCanMakeATribe) {
    data.write(marsh / "cards.json", '[' + newt("a") + ',' + newt("b") + ']');
    EXPECT_EQ(import_file("a.csv", "name,cost,tribe,tribe_name\nNewt b,7,newt,Newt"), "");
    const Library library = loaded();
    EXPECT_EQ(listed(library.problems), "");
    EXPECT_EQ(cost_in(library, "marsh/a"), 1);
    EXPECT_EQ(cost_in(library, "marsh/b"), 7);
    const Definition& changed = (*library.pool)[library.pool->called("marsh/b").at(0)];
    EXPECT_EQ(changed.art.glyph, "frog");
    EXPECT_EQ((*library.pool)[changed.tribe].noun.name.in(Language::english), "Newt");
}

TEST_F(DataFolder, AFailedImportReportsEveryRowAndChangesNothing) {
    const std::string sheet =
        "id,name,type,cost,attack,health,glyph\na,A,creature,9,1,1,frog\nb,B,creture,1,1,1,\n"
        "c,C,creature,one,1,1,\nd,D,creature,1,1,1,frogg\ne,E,creature,1,1,,";
    EXPECT_NE(import_file("a.csv", sheet), "");
    EXPECT_TRUE(all_files().empty());

    data.write(marsh / "cards.json", '[' + newt("a") + ',' + newt("b", R"(1, "form": "a")") + ']');
    const auto before = all_files();
    const std::string problems = import_file("a.csv", sheet);
    EXPECT_THAT(problems, testing::MatchesRegex("row 3: .*nearest is \"creature\"\n"
                                                "row 4: .*\"one\" is not a whole number.*\n"
                                                "row 5: .*\"frogg\".*\n"
                                                "row 6: .*\"health\" is missing\n"));
    EXPECT_THAT(import_file("a.json", '[' + newt("c") + ",\n" + newt("d", "100") + ']'),
                testing::StartsWith("line 2: cost: "));
    // Sound in itself, but the card that is left can no longer turn into it.
    EXPECT_THAT(import_file("a.json", R"({"id": "a", "name": "A", "type": "relic", "cost": 1,
                                          "art": {"glyph": "frog"}})"),
                HasSubstr(R"("a" is a relic, which cannot be used here)"));
    EXPECT_EQ(all_files(), before);
}

TEST_F(DataFolder, AnImportBringsItsPictures) {
    const std::string sheet = "name,type,cost,image\nBell,relic,1,art/bell.png";
    EXPECT_THAT(import_file("a.csv", sheet), testing::StartsWith("row 2: image: "));
    elsewhere.write("art/bell.png", Png().bytes());
    ASSERT_EQ(import_file("a.csv", sheet), "");
    const auto cards = loaded().pool;
    const Path image = (*cards)[cards->called("marsh/bell").at(0)].art.image;
    EXPECT_EQ(image.parent_path(), marsh / "pictures");
    EXPECT_EQ(bytes_at(image), Png().bytes());
}

TEST_F(DataFolder, APackTravelsAsOneFileAndKeepsTheOneThatItReplaces) {
    elsewhere.write("marsh/art/bell.png", Png().bytes());
    elsewhere.write("marsh/cards.json", R"({"id": "bell", "name": "Bell", "type": "relic",
        "cost": 4, "art": {"image": "art/bell.png"}})");
    const Path file = elsewhere.path() / "marsh (1).cardpack";
    ASSERT_TRUE(design::export_pack(elsewhere.path() / "marsh", file));
    EXPECT_TRUE(design::is_pack_file(file));

    data.write(marsh / "old.json", newt("a"));
    ASSERT_TRUE(switch_pack(data.path(), "marsh", false));
    BundledPack pack = design::open_pack_file(file).value();
    const std::optional<Path> old =
        design::install_pack(pack.bundle, loaded(), data.path()).value();
    EXPECT_EQ(bytes_at(old.value() / "old.json"), newt("a"));
    EXPECT_EQ(bytes_at(marsh / "art/bell.png"), Png().bytes());
    EXPECT_EQ(cost_in(loaded(), "marsh/bell"), 4);
    EXPECT_EQ(cost_in(loaded(), "marsh/a"), -1);

    const auto before = all_files();
    pack.bundle.id = "core";
    EXPECT_FALSE(design::install_pack(pack.bundle, loaded(), data.path()));
    EXPECT_EQ(all_files(), before);
    EXPECT_FALSE(
        design::open_pack_file(elsewhere.write("cut.cardpack", bytes_at(file).substr(0, 60))));
    elsewhere.write("marsh/broken.json", "{");
    EXPECT_FALSE(design::export_pack(elsewhere.path() / "marsh", file));
}

TEST_F(DataFolder, ADeckKeepsTheLinesOfAPackThatIsOff) {
    data.write(marsh / "cards.json", newt("a"));
    const Library on = loaded();
    DeckFile file = read_deck_list(*on.pool, "Deck: Pond\n2 Newt a\n1 Quarry Ox").value().file;
    ASSERT_TRUE(save_deck(*on.pool, file, data.path()));

    ASSERT_TRUE(switch_pack(data.path(), "marsh", false));
    const Library off = loaded();
    EXPECT_EQ(off.find_pack("marsh")->standing, PackStanding::off);
    EXPECT_EQ(off.pool->hash, pool.hash);
    file = off.find_deck("Pond").value();
    EXPECT_EQ(file.missing, (std::map<std::string, int>{{"marsh/a", 2}}));
    const DeckFile seen = file;
    file.deck.cards.push_back(off.pool->called("Brace").at(0));
    ASSERT_TRUE(save_deck(*off.pool, file, data.path(), seen));

    ASSERT_TRUE(switch_pack(data.path(), "marsh", true));
    EXPECT_THAT(write_deck_list(*on.pool, loaded().find_deck("Pond").value(), Language::english),
                testing::EndsWith("\n1 Brace\n2 Newt a\n1 Quarry Ox\n"));
}

TEST_F(DataFolder, NewerSwitchesAreReportedAndLeftAlone) {
    const std::string newer = R"({"cardhall_packs": 2})";
    data.write("packs.json", newer);
    EXPECT_FALSE(switch_pack(data.path(), "marsh", false));
    EXPECT_EQ(bytes_at("packs.json"), newer);
    EXPECT_THAT(listed(loaded().problems), HasSubstr("newer Cardhall"));
}

TEST_F(DataFolder, ASavedDeckTakesTheFileOfNoOther) {
    DeckFile copy = shipped_library().starters.at(0);
    const Path shipped = copy.path;
    ASSERT_TRUE(save_deck(pool, copy, data.path()));
    EXPECT_EQ(copy.path.parent_path(), data.path() / "decks");
    EXPECT_EQ(read_deck(pool, copy.path)->about, read_deck(pool, shipped)->about);
    std::vector<std::string> ids;
    for (const char* name : {"My Deck", "my deck!", "../up", "aux", "老牛", "???"}) {
        DeckFile file{.name = {{name}}};
        ASSERT_TRUE(save_deck(pool, file, data.path()));
        ASSERT_TRUE(save_deck(pool, file, data.path()));
        EXPECT_EQ(read_deck(pool, file.path).value().name, file.name);
        ids.push_back(file.id);
    }
    EXPECT_THAT(ids, ElementsAre("my_deck", "my_deck_2", "up", "aux_deck", "老牛", "deck"));
    EXPECT_EQ(loaded().saved.size(), 7U);
}

TEST_F(DataFolder, AListAmongTheDecksIsOneAndIsKeptWhenItsDeckIsSaved) {
    DeckFile other{.name = {{"Mine"}}};
    ASSERT_TRUE(save_deck(pool, other, data.path()));
    const std::string list = "# Deck: Oxen\r\n2 Quarry Ox  # try three?\r\n";
    static_cast<void>(data.write("decks/mine.TXT", list));
    EXPECT_EQ(loaded().find_deck("mine").value().path, other.path);
    DeckFile oxen = loaded().find_deck("Oxen").value();
    EXPECT_EQ(oxen.id, "mine.TXT");
    EXPECT_EQ(oxen.deck.cards.size(), 2U);

    ASSERT_TRUE(save_deck(pool, oxen, data.path()));
    EXPECT_EQ(loaded().saved.size(), 2U);
    EXPECT_EQ(loaded().find_deck("Oxen").value().path, data.path() / "decks" / "oxen.json");
    EXPECT_EQ(bytes_at("replaced/mine.TXT"), list);
}

TEST_F(DataFolder, AnEditIsReloadedAndABrokenOneKeepsTheLastGoodVersion) {
    data.write(marsh / "cards.json", newt("a"));
    const Library first = loaded();
    GameShelf shelf(first, assets_folder(), data.path());
    LibraryWatch watch(shelf, assets_folder(), data.path());
    ASSERT_TRUE(replace_file(marsh / "cards.json", newt("a", "12")));
    while (cost_in(*shelf.own(), "marsh/a") != 12) std::this_thread::sleep_for(Millis(10));
    EXPECT_EQ(cost_in(first, "marsh/a"), 1);
    watch.catch_up();
    const std::vector<PackInfo> offered = shelf.installed();

    for (const auto& [text, cause] : {std::pair{newt("a", "3,"), "line 1: not valid JSON"},
                                      {newt("a", "100"), "line 1: cost: "}}) {
        ASSERT_TRUE(replace_file(marsh / "cards.json", text));
        watch.catch_up();
        const auto library = shelf.own();
        EXPECT_EQ(cost_in(*library, "marsh/a"), 12);
        EXPECT_EQ(library->find_pack("marsh")->standing, PackStanding::held_back);
        EXPECT_THAT(listed(library->find_pack("marsh")->problems), HasSubstr(cause));
        EXPECT_EQ(shelf.installed().back().hash, offered.back().hash);
    }
    ASSERT_TRUE(replace_file(marsh / "cards.json", newt("a", "4")));
    watch.catch_up();
    EXPECT_EQ(cost_in(*shelf.own(), "marsh/a"), 4);
    EXPECT_EQ(listed(shelf.own()->problems), "");

    const auto cards = shelf.own()->pool;
    DeckFile deck{.name = {{"Empty"}}};
    ASSERT_TRUE(save_deck(*cards, deck, data.path()));
    watch.catch_up();
    EXPECT_EQ(shelf.own()->saved.size(), 1U);
    EXPECT_EQ(shelf.own()->pool, cards);
    ASSERT_TRUE(switch_pack(data.path(), "marsh", false));
    watch.catch_up();
    EXPECT_EQ(cost_in(*shelf.own(), "marsh/a"), -1);
    EXPECT_EQ(shelf.installed().size(), offered.size() - 1);
}

}  // namespace cardhall::test
