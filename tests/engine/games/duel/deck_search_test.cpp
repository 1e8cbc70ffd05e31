#include "engine/games/duel/rating/deck_search.hpp"

#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {
namespace {

using namespace duel;
using rating::DeckAdvice;

/// A starter deck with two useless cards in it, and a broken card outside it.
struct SuggestingChanges : testing::Test {
    SuggestingChanges() {
        std::vector<Pack> packs = read_installed_packs(assets_folder(), std::nullopt);
        packs.push_back(pack_from_text("planted", R"([
            {"id": "dud", "name": "Dud", "type": "creature", "cost": 9, "attack": 0, "health": 1},
            {"id": "brute", "name": "Brute", "type": "creature", "cost": 1, "attack": 8, "health": 8}])"));
        library = Library::around(compile_pool(packs), assets_folder(), std::nullopt);
        library.pool->find("planted/dud", dud);
        library.pool->find("planted/brute", brute);
        search = {library.starters[0].deck, rating::legal_starters(library)};
        search.deck.cards[0] = search.deck.cards[1] = dud;
        search.share = 0.15;
        search.threads = 2;
    }
    [[nodiscard]] DeckAdvice advice() const { return suggest_changes(*library.pool, search); }

    Library library;
    CardId dud{};
    CardId brute{};
    rating::DeckSearch search;
};

TEST_F(SuggestingChanges, FindsABrokenCardAndKeepsTheDeckLegal) {
    const DeckAdvice found = advice();
    ASSERT_FALSE(found.suggestions.empty());
    EXPECT_EQ(found.suggestions[0].swap.in, brute);
    Deck deck = search.deck;
    for (const rating::Suggestion& suggestion : found.suggestions) {
        EXPECT_GT(suggestion.gain.low(), 0);
        make_swap(deck, suggestion.swap);
        EXPECT_THAT(deck_problems(*library.pool, deck), testing::IsEmpty());
    }
    EXPECT_EQ(std::ranges::count(deck.cards, brute), 2);
    search.threads = 1;
    EXPECT_TRUE(advice() == found);
}

TEST_F(SuggestingChanges, TakesOutAUselessCardAndOffersNoBannedOne) {
    search.banned = {"planted/brute"};
    search.share = 0.5;
    std::vector<CardId> outs;
    for (const rating::Suggestion& suggestion : advice().suggestions) {
        EXPECT_NE(suggestion.swap.in, brute);
        outs.push_back(suggestion.swap.out);
    }
    EXPECT_THAT(outs, testing::Contains(dud));
}

TEST_F(SuggestingChanges, SuggestsNothingOnceStopped) {
    const std::stop_source stop;
    search.stop = stop.get_token();
    search.on_progress = [&](double) { stop.request_stop(); };
    EXPECT_THAT(advice().suggestions, testing::IsEmpty());
}

}  // namespace
}  // namespace cardhall::test
