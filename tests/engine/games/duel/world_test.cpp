// What packs define besides cards.
#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/cards/format.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {
namespace {

using namespace duel;

Library library_with(std::string_view pack) {
    return Library::around({core_with(pack)}, assets_folder(), std::nullopt);
}

TEST(Worlds, EachFaultNamesItsCause) {
    const auto bearer = [](const std::string& keywords, const std::string& written) {
        return R"({"keywords": {)" + keywords +
               R"(}, "cards": [{"id": "a", "name": "A", "type": "creature",
            "cost": 1, "attack": 1, "health": 1, "keywords": ")" +
               written + R"("}]})";
    };
    for (const auto& [pack, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"({"factions": {"gale": {"name": "Gale", "colour": "blue"}}})", "#"},
             {R"({"factions": {"neutral": {"name": "N", "colour": "#000000"}}})", "neutral"},
             {R"({"keywords": {"guard": {"name": "Guard"}}})", "guard"},
             {bearer(R"("ward": {"name": "Ward", "number": true})", "ward"), "ward 2"},
             {bearer(R"("ward": {"name": "Ward"})", "ward 2"), "number"},
             {bearer(R"("ward": {"name": "Ward"})", "wart"), R"("ward")"},
             {R"({"formats": {"f": {"name": "F", "deck_size": 61}}})", "60"},
             {R"({"formats": {"f": {"name": "F", "deck_size": 10, "hand": 6}}})", "4"},
             {R"({"formats": {"f": {"name": "F", "factions": ["embr"]}}})", R"("ember")"},
             {R"({"formats": {"f": {"name": "F", "banned": ["nobody"]}}})", "nobody"}}) {
        EXPECT_THAT(listed(compile_pool(std::array{pack_from_text("x", pack)}).problems),
                    testing::HasSubstr(cause))
            << pack;
    }
}

TEST(Worlds, AFaultyKeywordTakesOnlyItsCardsWithIt) {
    const CompiledPool compiled = compile_pool(std::array{pack_from_text("x", R"({
        "keywords": {"odd": {"name": "Odd", "abilities": {"on": "sneezes", "resolve": {"do": "draw"}}}},
        "cards": [{"id": "a", "name": "A", "type": "relic", "cost": 1, "keywords": "odd"},
                  {"id": "b", "name": "B", "type": "relic", "cost": 1}]})")});
    EXPECT_THAT(listed(compiled.problems), testing::HasSubstr("sneezes"));
    ASSERT_THAT(compiled.pool->card_ids(), testing::SizeIs(1));
    EXPECT_EQ((*compiled.pool)[compiled.pool->card_ids().front()].id, "x/b");
}

TEST(Formats, RefitEveryStarterWhateverTheirNumbers) {
    RandomStream random(RandomKey::from_seed(1, "formats"));
    for (int round = 0; round < 12; ++round) {
        const std::size_t size = 10 + random.below(51);
        const std::string json = R"({"formats": {"f": {"name": "F", "deck_size": )" +
                                 std::to_string(size) + R"(, "copies": )" +
                                 std::to_string(1 + random.below(3)) + R"(, "legendary_copies": )" +
                                 std::to_string(random.below(2)) + "}}}";
        const Library standard = library_with(json);
        const Library library = standard.in_format("F").value();
        ASSERT_EQ(library.starters.size(), standard.starters.size()) << json;
        for (const DeckFile& starter : library.starters) {
            EXPECT_EQ(starter.deck.cards.size(), size) << json;
            EXPECT_TRUE(deck_problems(*library.pool, starter.deck).empty()) << json;
        }
        EXPECT_EQ(library.in_format("standard")->pool, standard.pool);
    }
}

TEST(Formats, KeepOtherPacksOutOfDecksAndOfRandomCards) {
    const Library library = library_with(R"({"formats": {"f": {"name": "F", "packs": "core"}}})")
                                .in_format("x/f")
                                .value();
    const Pool& pool = *library.pool;
    for (const DeckFile& starter : library.starters) {
        EXPECT_EQ(pack_of(pool[starter.deck.hero].id), "core");
        for (const CardId card : starter.deck.cards) EXPECT_EQ(pack_of(pool[card].id), "core");
    }
    for (const Node& node : pool.nodes) {
        if (!node.from || pack_of(pool[node.owner].id) != "core") continue;
        for (const auto& entry : node.from->entries)
            EXPECT_EQ(pack_of(pool[entry.card].id), "core");
    }
}

TEST(Formats, ThatAllowNoDeckOrDoNotExistAreRefused) {
    const Library library =
        library_with(R"({"formats": {"bare": {"name": "Bare", "packs": "x"}}})");
    EXPECT_THAT(in_english(library.in_format("bare").error()), testing::HasSubstr("no hero"));
    EXPECT_THAT(in_english(library.in_format("bear").error()), testing::HasSubstr("x/bare"));
}

TEST(Worlds, OfRelease04StillOpen) {
    const Library library =
        Library::load(assets_folder(), Path(CARDHALL_TESTS_DIR) / "frozen/0.4/data").value();
    EXPECT_EQ(listed(library.problems), "");
    const Pool& pool = *library.pool;
    const Definition& kite = pool[pool.called("heights/kite").at(0)];
    EXPECT_EQ(pool[kite.faction].colour, 0x88aaccU);
    EXPECT_EQ(kite.tribes.size(), 2U);
    EXPECT_EQ(rules_text(pool, catalogue_of(Language::english), pool.called("heights/kite").at(0))
                  .keywords,
              "Flying, Ward 2");
    ASSERT_EQ(library.saved.size(), 2U);
    for (const DeckFile& deck : library.saved) {
        const std::shared_ptr<const Pool> played = library.pool_for(deck);
        EXPECT_EQ(played->format.id, "heights/squall");
        EXPECT_EQ(played->format.health, 15);
        EXPECT_TRUE(deck_problems(*played, deck.deck).empty()) << deck.id;
    }
}

}  // namespace
}  // namespace cardhall::test
