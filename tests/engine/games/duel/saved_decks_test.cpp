// Saving and finding the user's own decks.

#include <gmock/gmock.h>

#include <map>

#include "engine/games/duel/decks/saved_decks.hpp"
#include "engine/games/duel/packs/pack_switches.hpp"
#include "tests/engine/games/duel/data_folder.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(DataFolder, TheDeckWithTheClosestNameIsFoundAndATieIsRefused) {
    for (const std::string name : {"Test 1.1", "Test 11", "twin", "twin", "Masquerade", "Æon"}) {
        DeckFile file{.name = Translated(name)};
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
    EXPECT_THAT(in_english(library.find_deck("test11").error()),
                testing::AllOf(HasSubstr(R"("Test 1.1" in )"), HasSubstr(R"("Test 11" in )")));
    EXPECT_THAT(in_english(library.find_deck("Twin").error()), HasSubstr("twin_2.json"));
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

TEST_F(DataFolder, ASavedDeckTakesTheFileOfNoOther) {
    DeckFile copy = built_in_library().starters.at(0);
    const Path shipped = copy.path;
    ASSERT_TRUE(save_deck(pool, copy, data.path()));
    EXPECT_EQ(copy.path.parent_path(), data.path() / "decks");
    EXPECT_EQ(read_deck(pool, copy.path)->about, read_deck(pool, shipped)->about);
    std::vector<std::string> ids;
    for (const char* name : {"My Deck", "my deck!", "../up", "aux", "老牛", "???"}) {
        DeckFile file{.name = Translated(name)};
        ASSERT_TRUE(save_deck(pool, file, data.path()));
        ASSERT_TRUE(save_deck(pool, file, data.path()));
        EXPECT_EQ(read_deck(pool, file.path).value().name, file.name);
        ids.push_back(file.id);
    }
    EXPECT_THAT(ids, ElementsAre("my_deck", "my_deck_2", "up", "aux_deck", "老牛", "deck"));
    EXPECT_EQ(loaded().saved.size(), 7U);
}

TEST_F(DataFolder, AListAmongTheDecksIsOneAndIsKeptWhenItsDeckIsSaved) {
    DeckFile other{.name = Translated("Mine")};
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

}  // namespace cardhall::test
