#include <gmock/gmock.h>

#include "engine/games/duel/decks/card_search.hpp"
#include "engine/games/duel/library/completion.hpp"
#include "engine/games/duel/ruleset/gauntlet.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {

using namespace duel;
using testing::ElementsAre;

TEST(DeckBuilding, CompletionKeepsWhatIsThereAndMakesALegalDeck) {
    const Pool& pool = *built_in_library().pool;
    const std::vector<std::string> banned{"core/toll_keeper", "core/tin_courier"};
    RandomStream random(RandomKey::from_seed(1, "completion"));
    for (std::size_t kept = 0; kept <= usual_deck_size; kept += 2) {
        Deck begun = random_deck(pool, random);
        begun.cards.resize(kept);
        const Deck deck = completed(built_in_library(), begun, banned, random);
        ASSERT_TRUE(deck_problems(pool, deck).empty());
        EXPECT_TRUE(std::ranges::equal(std::span(deck.cards).first(kept), begun.cards));
        for (const CardId card : std::span(deck.cards).subspan(kept))
            EXPECT_THAT(banned, testing::Not(testing::Contains(pool[card].id)));
        const ManaCurve curve = curve_of(pool, deck);
        EXPECT_GE(curve[0] + curve[1] + curve[2], 10);
    }
    const Deck few = read_deck_list(pool, "Spark\n2 Brace\nQuarry Ox\nMossback Mammoth")->file.deck;
    EXPECT_THAT(curve_of(pool, few), ElementsAre(3, 0, 0, 1, 0, 0, 1));
}

TEST(DeckBuilding, TheGauntletCountsTheDecksOwnWins) {
    const auto library = std::make_shared<Library>(built_in_library());
    library->starters.resize(1);
    const auto standing_of = [&](const Deck& deck) {
        const Gauntlet gauntlet(library, deck);
        while (!gauntlet.standing().is_over)
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        return gauntlet.standing();
    };
    // The dearest cards that there are lose most games.
    Deck slow{library->starters[0].deck.hero};
    const Pool& pool = *library->pool;
    for (const CardId card : pool.deck_choices.at(index_of(pool[slow.hero].faction)))
        std::fill_n(std::back_inserter(slow.cards), pool[card].copies_allowed(), card);
    std::ranges::stable_sort(slow.cards, {}, [&](CardId card) { return -pool[card].cost; });
    slow.cards.resize(usual_deck_size);
    const Gauntlet::Score score = standing_of(slow).total();
    EXPECT_EQ(score.games, Gauntlet::games_against_each);
    EXPECT_LT(score.wins * 3, score.games);
    std::ranges::reverse(slow.cards);
    EXPECT_EQ(standing_of(slow).total().wins, score.wins);
    slow.cards.pop_back();
    EXPECT_TRUE(standing_of(slow).failure);
}

TEST(DeckBuilding, SearchFindsWordsInEitherLanguageAndFilters) {
    const auto pool = compile_pool(std::array{pack_from_text("a", R"({
        "tribes": {"toad": {"name": {"en": "Toad", "zh-CN": "蟾蜍"}}}, "cards": [
        {"id": "drawer", "name": {"en": "Old Drawer", "zh-CN": "旧抽屉"}, "type": "relic", "cost": 9},
        {"id": "fee", "name": "Fée", "type": "spell", "faction": "tide", "cost": 1,
         "abilities": {"on": "played", "resolve": {"do": "draw"}}}]})"),
                                              pack_from_text("b", R"(
        {"id": "toad", "name": "Hopper", "type": "creature", "tribe": "toad", "token": true,
         "keywords": "guard", "cost": 0, "attack": 1, "health": 1})")})
                          .pool;
    const CardSearch search(pool);
    for (const auto& [filter, cards] : std::vector<std::pair<CardFilter, std::string>>{
             {{}, "a/fee a/drawer b/toad "},
             {{.words = "DRAW"}, "a/drawer a/fee "},
             {{.words = " card  fee "}, "a/fee "},
             {{.words = "抽屉"}, "a/drawer "},
             {{.words = "蟾蜍　guard"}, "b/toad "},
             {{.words = "old hopper"}, ""},
             {{.factions = Factions((*pool)[pool->called("a/fee").at(0)].faction)}, "a/fee "},
             {{.cost = CardFilter::dearest_cost}, "a/drawer "},
             {{.cost = 0}, "b/toad "},
             {{.type = CardType::spell}, "a/fee "},
             {{.tribe = "toad"}, "b/toad "},
             {{.keywords = {Keyword::guard}}, "b/toad "},
             {{.pack = "b"}, "b/toad "},
             {{.only_collectible = true}, "a/fee a/drawer "}}) {
        std::string found;
        for (const CardId card : search.find(filter)) found += (*pool)[card].id + ' ';
        EXPECT_EQ(found, cards) << filter.words;
    }
}

}  // namespace cardhall::test
