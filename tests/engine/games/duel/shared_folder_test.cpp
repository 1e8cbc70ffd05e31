// Several writers on one data folder, and cards that are deleted from it.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/decks/saved_decks.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/deleted_cards.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/at_once.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

class SharedFolder : public testing::Test {
protected:
    /// `changes` are members in JSON.
    static Json eel(std::string_view id, std::string_view changes = "") {
        Json card = parse_json(fmt::format(R"({{"id": "{0}", "name": "Eel {0}", "type": "creature",
            "cost": 1, "attack": 1, "health": 1, "art": {{"glyph": "eel"}}}})",
                                           id))
                        .value();
        const Json more = parse_json(fmt::format("{{{}}}", changes)).value();
        for (const Json& member : more.items) set_member(card, member.key, member);
        return card;
    }
    void put(std::vector<Json> cards) const {
        data.write(pond / "cards.json", on_one_line(json_list(std::move(cards))));
    }
    [[nodiscard]] std::string cards() const {
        std::vector<Json> all;
        for (const design::StoredCard& card : design::stored_cards(read_pack(pond)))
            all.push_back(card.json);
        return on_one_line(json_list(all));
    }
    static std::string list_of(std::vector<Json> all) {
        return on_one_line(json_list(std::move(all)));
    }
    static SaveTerms answering(const SaveFailure& failure, Keep kept) {
        SaveTerms terms{.answers = failure.conflicts};
        for (Conflict& answer : terms.answers) answer.kept = kept;
        return terms;
    }
    [[nodiscard]] design::Import planned(const std::string& name, const std::string& bytes) const {
        return design::plan_import({elsewhere.write(name, bytes), "pond"}, built_in_library(),
                                   assets, data.path());
    }
    [[nodiscard]] Saved<> restore(const design::DeletedCard& card) const {
        return design::restore_card(card, built_in_library(), assets, data.path());
    }
    [[nodiscard]] DeckFile saved_starter() const {
        DeckFile file = built_in_library().starters.at(0);
        EXPECT_TRUE(save_deck(pool, file, data.path()));
        return file;
    }
    [[nodiscard]] CardId card(std::string_view name) const { return pool.called(name).at(0); }

    const Pool& pool = *built_in_library().pool;
    ScratchFolder data;
    ScratchFolder elsewhere;
    Path assets =
        elsewhere.write("assets/glyphs.json", R"({"icons": {"eel": {}, "paw-print": {}}})")
            .parent_path();
    Path pond = data.path() / "packs" / "pond";
};

TEST_F(SharedFolder, TwelveThreadsKeepEveryCardSwitchAndNewDeck) {
    at_once([&](int number) {
        const std::string id = fmt::format("e{}", number);
        Json tribe = parse_json(R"({"name": "Eel"})").value();
        tribe.key = id;
        EXPECT_TRUE(design::save_to_pack(pond, {{eel(id)}, {{.json = tribe}}}));
        EXPECT_TRUE(design::tidy_pack(pond));
        EXPECT_TRUE(switch_pack(data.path(), id, false));
        DeckFile file{.name = Translated("New deck"), .about = Translated(id)};
        EXPECT_TRUE(save_deck(pool, file, data.path()));
        EXPECT_EQ(read_deck(pool, file.path).value().about, Translated{{id}});
    });
    EXPECT_EQ(design::stored_cards(read_pack(pond)).size(), many_writers);
    EXPECT_EQ(read_json_file(pond / "tribes.json", mebibyte)->find("tribes")->items.size(),
              many_writers);
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(pond)), 2);
    EXPECT_EQ(packs_turned_off(data.path())->size(), many_writers);
    EXPECT_EQ(json_files_in(data.path() / "decks").size(), many_writers);
}

TEST_F(SharedFolder, TwelveEditsOfOneCardAndOneDeckAreAllKept) {
    put({eel("a")});
    DeckFile seen{.name = Translated("Shoal")};
    ASSERT_TRUE(save_deck(pool, seen, data.path()));
    at_once([&](int number) {
        const Json mine = eel("a", fmt::format(R"("keywords": ["k{}"])", number));
        EXPECT_TRUE(design::save_to_pack(pond, {{mine}, {}, {eel("a")}}));
        DeckFile file = seen;
        file.deck.cards.push_back(pool.deck_choices.front().at(number));
        EXPECT_TRUE(save_deck(pool, file, data.path(), seen));
    });
    EXPECT_EQ(design::stored_cards(read_pack(pond)).at(0).json.find("keywords")->items.size(),
              many_writers);
    EXPECT_EQ(counted(pool, read_deck(pool, seen.path)->deck).size(), many_writers);
}

TEST_F(SharedFolder, TwelveInstallsOfOnePackKeepEveryVersion) {
    at_once([&](int number) {
        const Bundle bundle{"pond", {{"cards.json", on_one_line(eel(std::to_string(number)))}}};
        EXPECT_TRUE(design::install_pack(bundle, built_in_library(), data.path()));
    });
    std::set<std::string> versions;
    for (const Path& file : json_files_in(data.path()))
        versions.insert(read_file(file, mebibyte).value());
    EXPECT_EQ(versions.size(), many_writers);
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(pond.parent_path())), 1);
}

TEST_F(SharedFolder, AnImportMergesWithALaterSaveAndAsksAboutTheSameField) {
    put({eel("a"), eel("b")});
    const design::Import import = planned("a.csv", "id,cost,attack\na,5,1\nb,6,2");
    put({eel("a", R"("attack": 9)"), eel("b", R"("cost": 7, "health": 3)"), eel("c")});
    const std::string before = cards();
    const SaveFailure failure = design::carry_out(import).error();
    EXPECT_THAT(in_english(failure.error), testing::EndsWith(R"(: cost of "b" was set to 7)"));
    EXPECT_EQ(cards(), before);
    ASSERT_TRUE(design::carry_out(import, answering(failure, Keep::theirs)));
    EXPECT_EQ(cards(), list_of({eel("a", R"("cost": 5, "attack": 9)"),
                                eel("b", R"("cost": 7, "attack": 2, "health": 3)"), eel("c")}));
}

TEST_F(SharedFolder, AnImportIsCheckedAgainAgainstThePackAsItIsThen) {
    put({eel("a")});
    const design::Import import = planned("b.json", on_one_line(eel("b", R"("form": "a")")));
    put({});
    EXPECT_THAT(in_english(design::carry_out(import).error().error), HasSubstr("meanwhile"));
    EXPECT_EQ(cards(), "[]");
}

TEST_F(SharedFolder, EditsThatAreWrongTogetherAreAConflict) {
    put({eel("a"), eel("b")});
    const design::Import import = planned("a.csv", "id,form\na,b");
    put({parse_json(R"({"id": "a", "name": "Eel a", "type": "relic", "cost": 1,
                        "art": {"glyph": "eel"}})")
             .value(),
         eel("b")});
    const SaveFailure failure = design::carry_out(import).error();
    ASSERT_THAT(failure.conflicts, testing::SizeIs(1)) << in_english(failure.error);
    ASSERT_TRUE(design::carry_out(import, answering(failure, Keep::mine)));
    EXPECT_EQ(cards(), list_of({import.edit.cards.at(0), eel("b")}));
}

TEST_F(SharedFolder, ANewCardDoesNotTakeTheIdOfAnUnseenOne) {
    put({eel("a", R"("cost": 4)")});
    EXPECT_THAT(design::save_to_pack(pond, {{eel("a")}}).error().conflicts, testing::SizeIs(1));
    EXPECT_EQ(cards(), list_of({eel("a", R"("cost": 4)")}));
}

TEST_F(SharedFolder, APackAndADeckAreWrittenThroughLinks) {
    if (!can_make_links()) GTEST_SKIP();
    namespace fs = std::filesystem;
    fs::create_directories(pond);
    fs::create_symlink(elsewhere.path() / "cards.json", pond / "cards.json");
    ASSERT_TRUE(design::save_to_pack(pond, {{eel("a")}}));
    ASSERT_TRUE(design::save_to_pack(pond, {{eel("b")}}));
    EXPECT_EQ(design::stored_cards(read_pack(elsewhere.path() / "cards.json")).size(), 2U);

    const DeckFile seen = saved_starter();
    const Path real =
        elsewhere.write("deck.json", "// mine\n" + read_file(seen.path, mebibyte).value());
    fs::remove(seen.path);
    fs::create_symlink(real, seen.path);
    DeckFile file = seen;
    file.name = Translated("Linked");
    ASSERT_TRUE(save_deck(pool, file, data.path(), seen));
    EXPECT_THAT(read_file(real, mebibyte).value(),
                testing::AllOf(HasSubstr("// mine"), HasSubstr("Linked")));
}

TEST_F(SharedFolder, APictureThatWasPaintedOverIsNotReplaced) {
    const Path picture = elsewhere.write("eel.png", Png().bytes());
    const std::string first = design::adopt_picture(picture, pond / "cards.json").value();
    EXPECT_EQ(design::adopt_picture(picture, pond / "cards.json").value(), first);
    data.write(pond / first, "painted");
    EXPECT_NE(design::adopt_picture(picture, pond / "cards.json").value(), first);
    EXPECT_EQ(read_file(pond / first, mebibyte).value(), "painted");
}

TEST_F(SharedFolder, TwoLegalDecksAreNotMergedIntoAnIllegalOne) {
    const DeckFile seen = saved_starter();
    std::vector<CardId> absent = pool.deck_choices[index_of(Faction::neutral)];
    std::erase_if(absent, [&](CardId one) { return std::ranges::count(seen.deck.cards, one) > 0; });
    DeckFile theirs = seen;
    DeckFile mine = seen;
    theirs.deck.cards.front() = absent.at(0);
    mine.deck.cards.front() = absent.at(1);
    ASSERT_TRUE(save_deck(pool, theirs, data.path(), seen));
    const SaveFailure failure = save_deck(pool, mine, data.path(), seen).error();
    ASSERT_TRUE(save_deck(pool, mine, data.path(), seen, answering(failure, Keep::theirs)));
    EXPECT_EQ(counted(pool, mine.deck), counted(pool, theirs.deck));
}

TEST_F(SharedFolder, ADeckThatWasDeletedOrBrokenMeanwhileIsNotSavedOver) {
    const DeckFile seen = saved_starter();
    DeckFile mine = seen;
    data.write(seen.path, "{ half written");
    EXPECT_THAT(in_english(save_deck(pool, mine, data.path(), seen).error().error),
                HasSubstr("mend"));
    std::filesystem::remove(seen.path);
    const SaveFailure failure = save_deck(pool, mine, data.path(), seen).error();
    EXPECT_TRUE(failure.conflicts.at(0).is_deletion());
    ASSERT_TRUE(save_deck(pool, mine, data.path(), seen, answering(failure, Keep::mine)));
    EXPECT_TRUE(read_deck(pool, seen.path));
}

TEST_F(SharedFolder, AListThatWasEditedMeanwhileIsMerged) {
    data.write("decks/oxen.txt", "2 Quarry Ox\n");
    const DeckFile seen = built_in_library().with_decks_of(data.path()).saved.at(0);
    data.write("decks/oxen.txt", "2 Quarry Ox\n1 Brace\n");
    DeckFile mine = seen;
    mine.deck.cards.push_back(card("Alley Mouse"));
    ASSERT_TRUE(save_deck(pool, mine, data.path(), seen));
    EXPECT_EQ(read_deck(pool, data.path() / "decks/oxen.json").value().deck.cards.size(), 4U);
}

TEST_F(SharedFolder, ADeletedCardComesBackWithItsCommentsAndItsPicture) {
    const std::string written = "{ /* too weak? */" + on_one_line(eel("a")).substr(1);
    data.write(pond / "cards.json", '[' + written + ']');
    data.write(pond / "deep/b.json", on_one_line(eel("b", R"("art": {"image": "b.png"})")));
    for (const char* id : {"a", "b"})
        ASSERT_TRUE(design::delete_card({"pond", pond}, id, data.path()));
    EXPECT_EQ(cards(), "[]");
    std::vector<design::DeletedCard> deleted = design::deleted_cards(data.path());
    std::ranges::sort(deleted, {}, &design::DeletedCard::file);
    EXPECT_EQ(deleted.at(0).name, Translated{{"Eel a"}});
    for (const design::DeletedCard& one : deleted) ASSERT_TRUE(restore(one) && restore(one));
    EXPECT_EQ(cards(), list_of({eel("a"), eel("b", R"("art": {"image": "deep/b.png"})")}));
    EXPECT_THAT(read_file(pond / "cards.json", mebibyte).value(), HasSubstr(written));
    EXPECT_FALSE(design::has_deleted_cards(data.path()));
}

TEST_F(SharedFolder, ACardThatPlayedWithAnUnknownGlyphComesBackToo) {
    put({eel("a", R"("art": {"glyph": "no such"})")});
    const std::string before = cards();
    ASSERT_TRUE(design::delete_card({"pond", pond}, "a", data.path()));
    ASSERT_TRUE(restore(design::deleted_cards(data.path()).at(0)));
    EXPECT_EQ(cards(), before);
}

TEST_F(SharedFolder, ARestoredCardTakesThePlaceOfNoOtherAndWaitsForThoseItNames) {
    put({eel("a", R"("form": "b")"), eel("b")});
    ASSERT_TRUE(design::delete_card({"pond", pond}, "a", data.path()));
    const design::DeletedCard deleted = design::deleted_cards(data.path()).at(0);
    put({eel("a", R"("cost": 8)")});
    EXPECT_THAT(in_english(restore(deleted).error().error), HasSubstr(R"("b")"));
    put({eel("a", R"("cost": 8)"), eel("b")});
    ASSERT_TRUE(restore(deleted));
    EXPECT_EQ(cards(), list_of({eel("a", R"("cost": 8)"), eel("b"),
                                eel("a", R"("id": "a_2", "form": "b")")}));
}

}  // namespace cardhall::test
