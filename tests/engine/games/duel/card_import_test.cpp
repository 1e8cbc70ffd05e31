// What an import changes in a pack, and what it refuses.

#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "tests/engine/games/duel/data_folder.hpp"
#include "tests/support/pictures.hpp"

namespace cardhall::test {

using namespace duel;
using testing::HasSubstr;

TEST_F(DataFolder, ARowDoesNotChangeOneOfSeveralCardsWithItsName) {
    assets = assets_folder();
    ASSERT_EQ(import_file("a.csv", "id,name,type,cost\na,Bell,relic,1\nb,Bell,relic,2"), "");
    EXPECT_THAT(import_file("a.csv", "name,cost\nBell,3"), HasSubstr(R"(give an id: "a", "b")"));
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
    EXPECT_EQ((*library.pool)[changed.tribes[0]].noun.name.in(Language::english), "Newt");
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

}  // namespace cardhall::test
