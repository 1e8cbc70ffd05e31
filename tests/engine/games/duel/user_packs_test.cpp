// The user's own packs: saving, installing, switching and reloading.

#include <gmock/gmock.h>

#include <thread>

#include "engine/games/duel/decks/saved_decks.hpp"
#include "engine/games/duel/design/deleted_cards.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"
#include "engine/games/duel/store/library_watch.hpp"
#include "tests/engine/games/duel/data_folder.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pictures.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

TEST_F(DataFolder, SavingMakesAPackAndThenChangesOnlyTheCardsText) {
    design::PackEdit edit = edit_of(newt("a"));
    edit.world = {{WorldPart::tribe, parse_json(R"({"newt": {"name": "Newt"}})")->items.at(0)}};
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
        EXPECT_THAT(saved ? "" : in_english(saved.error()), HasSubstr(cause));
        EXPECT_EQ(all_files(), before);
    }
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

TEST_F(DataFolder, NewerSwitchesAreReportedAndLeftAlone) {
    const std::string newer = R"({"cardhall_packs": 2})";
    data.write("packs.json", newer);
    EXPECT_FALSE(switch_pack(data.path(), "marsh", false));
    EXPECT_EQ(bytes_at("packs.json"), newer);
    EXPECT_THAT(listed(loaded().problems), HasSubstr("newer Cardhall"));
}

TEST_F(DataFolder, AnEditIsReloadedAndABrokenOneKeepsTheLastGoodVersion) {
    data.write(marsh / "cards.json", newt("a"));
    const Library first = loaded();
    const std::unique_ptr<LibraryStore> store = store_with(first, data.path());
    LibraryWatch watch(*store);
    ASSERT_TRUE(replace_file(marsh / "cards.json", newt("a", "12")));
    while (cost_in(*store->own(), "marsh/a") != 12) std::this_thread::sleep_for(Millis(10));
    EXPECT_EQ(cost_in(first, "marsh/a"), 1);
    watch.catch_up();
    const std::vector<PackInfo> offered = store->installed();

    for (const auto& [text, cause] : {std::pair{newt("a", "3,"), "line 1: not valid JSON"},
                                      {newt("a", "100"), "line 1: cost: "}}) {
        ASSERT_TRUE(replace_file(marsh / "cards.json", text));
        watch.catch_up();
        const auto library = store->own();
        EXPECT_EQ(cost_in(*library, "marsh/a"), 12);
        EXPECT_EQ(library->find_pack("marsh")->standing, PackStanding::held_back);
        EXPECT_THAT(listed(library->find_pack("marsh")->problems), HasSubstr(cause));
        EXPECT_EQ(store->installed().back().hash, offered.back().hash);
    }
    ASSERT_TRUE(replace_file(marsh / "cards.json", newt("a", "4")));
    watch.catch_up();
    EXPECT_EQ(cost_in(*store->own(), "marsh/a"), 4);
    EXPECT_EQ(listed(store->own()->problems), "");

    const auto cards = store->own()->pool;
    DeckFile deck{.name = Translated("Empty")};
    ASSERT_TRUE(save_deck(*cards, deck, data.path()));
    watch.catch_up();
    EXPECT_EQ(store->own()->saved.size(), 1U);
    EXPECT_EQ(store->own()->pool, cards);
    ASSERT_TRUE(switch_pack(data.path(), "marsh", false));
    watch.catch_up();
    EXPECT_EQ(cost_in(*store->own(), "marsh/a"), -1);
    EXPECT_EQ(store->installed().size(), offered.size() - 1);
}

}  // namespace cardhall::test
