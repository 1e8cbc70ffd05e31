#include "engine/games/duel/rating/rating.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/system.hpp"
#include "engine/games/duel/design/card_preview.hpp"
#include "engine/games/duel/rating/even_cost.hpp"
#include "engine/games/duel/rating/paired_games.hpp"
#include "engine/games/duel/rating/rating_job.hpp"
#include "engine/games/duel/rating/wording.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {
namespace {

using namespace duel;

struct Ratings : testing::Test {
    static std::string body(std::string_view id, int cost, int attack, int health,
                            std::string_view more = "") {
        return fmt::format(
            R"({{"id": "{0}", "name": "{0}", "type": "creature", "cost": {1}, "attack": {2},
                 "health": {3}{4}}})",
            id, cost, attack, health, more);
    }

    [[nodiscard]] CardId id_of(std::string_view name) const {
        return library.pool->called(name).at(0);
    }

    Library library = Library::around(
        {core_with(fmt::format(
            R"([{}, {}, {}, {}, {}, {{"id": "giant", "name": "giant", "type": "hero",
                "faction": "ember", "health": 90, "power": "core/fling_coals"}}])",
            body("bargain", 2, 5, 5), body("plain", 4, 5, 5), body("dud", 5, 2, 2),
            body("whelp", 3, 3, 3, R"(, "tribe": "dragon")"),
            body("chip", 1, 1, 1, R"(, "token": true)")))},
        assets_folder(), std::nullopt);
    const Pool& pool = *library.pool;
};

TEST_F(Ratings, FindACardThatIsTwoManaTooCheapAndPassAFairOne) {
    const rating::Plan plan{.games = 2'500, .threads = 2};
    const rating::CardRating bargain = rating::rate_card(library, id_of("x/bargain"), plan).value();
    EXPECT_EQ(bargain.verdict(), rating::Verdict::strong);
    EXPECT_TRUE(bargain.is_sure());
    EXPECT_THAT(bargain.even_cost, testing::Optional(testing::AnyOf(4, 5)));
    EXPECT_EQ(rating::rate_card(library, id_of("x/plain"), plan)->verdict(), rating::Verdict::fair);
}

TEST_F(Ratings, DependOnTheSeedAndNotOnTheThreads) {
    const auto rated = [&](std::uint64_t seed, std::size_t threads) {
        return rating::rate_card(library, id_of("x/plain"), {seed, 200, threads}).value();
    };
    EXPECT_EQ(rated(1, 1), rated(1, 3));
    EXPECT_NE(rated(1, 1).edge, rated(2, 1).edge);
}

TEST_F(Ratings, ACardInPlaceOfItsTwinGainsNothing) {
    const auto twins = core_with(fmt::format("[{}, {}]", body("a", 3, 3, 4), body("b", 3, 3, 4)));
    const Deck deck{twins->heroes.front(),
                    std::vector(usual_deck_size, twins->called("x/a").at(0))};
    const rating::Lineup lineup{
        .card = twins->called("x/b").at(0), .hosts = {deck}, .rivals = {deck}};
    rating::Player player(*twins);
    double gain = 0;
    for (std::uint64_t deal = 0; deal < 10; ++deal) {
        const rating::DealResult result = play_deal(*twins, lineup, player, 0, deal, {});
        EXPECT_GT(result.drawn, 0);
        gain += result.gain / 10;
    }
    EXPECT_NEAR(gain, 0, 0.01);
}

TEST_F(Ratings, APackIsSortedWithItsHeroesLastAndWithoutItsTokens) {
    double done = 0;
    const auto follow = [&](const rating::Report& so_far) {
        EXPECT_GE(so_far.done, done);
        done = so_far.done;
    };
    const rating::Report report =
        rating::rate_cards(library, rating::ratable_cards(pool, "x"),
                           {.games = 400, .threads = 2, .on_progress = follow});
    std::vector<std::string> ids;
    ids.reserve(report.ratings.size());
    for (const rating::CardRating& one : report.ratings) ids.push_back(pool[one.card].id);
    EXPECT_THAT(ids, testing::ElementsAre("x/bargain", testing::_, testing::_, "x/dud", "x/giant"));
    EXPECT_EQ(report.ratings.back().verdict(), rating::Verdict::strong);
    EXPECT_GT(done, 0.5);
    for (const Language language : both_languages) {
        const Catalogue& catalogue = catalogue_of(language);
        EXPECT_TRUE(is_worded(summary_of(catalogue, report)));
        for (const rating::CardRating& one : report.ratings) {
            const rating::Explanation words = explain(catalogue, pool, one);
            EXPECT_TRUE(is_worded(verdict_words(catalogue, one) + words.effect + words.cost +
                                  words.method));
        }
    }
}

TEST_F(Ratings, DecksSuitTheCardAndHaveRoomForIt) {
    EXPECT_EQ(rating::lineup_for(library, id_of("x/plain"))->hosts.size(), library.starters.size());
    const rating::Lineup dragon = rating::lineup_for(library, id_of("x/whelp")).value();
    ASSERT_EQ(dragon.host_names.size(), 1U);
    EXPECT_EQ(dragon.host_names[0].in(Language::english), "Dragon's Hoard");
    const CardId legend = id_of("core/ashkarra");
    const rating::Lineup for_legend = rating::lineup_for(library, legend).value();
    for (const Deck& deck : for_legend.hosts) {
        EXPECT_THAT(deck_problems(pool, deck), testing::IsEmpty());
        EXPECT_THAT(deck.cards, testing::Not(testing::Contains(legend)));
    }
    EXPECT_EQ(pool[rating::lineup_for(library, id_of("core/fling_coals"))->card].type,
              CardType::hero);
    EXPECT_EQ(rating::lineup_for(library, id_of("x/chip")).error().key(), "error.rating.token");
}

TEST_F(Ratings, AFactionWithNoStarterGetsDecksBuilt) {
    const CardId card = id_of("core/ashkarra");
    std::erase_if(library.starters, [&](const DeckFile& starter) {
        return pool[starter.deck.hero].faction == pool[card].faction;
    });
    const rating::Lineup lineup = rating::lineup_for(library, card).value();
    EXPECT_THAT(lineup.host_names, testing::IsEmpty());
    for (const Deck& deck : lineup.hosts) {
        EXPECT_THAT(deck_problems(pool, deck), testing::IsEmpty());
        EXPECT_EQ(pool[deck.hero].faction, pool[card].faction);
    }
    EXPECT_GT(rating::rate_card(library, card, {.games = 1})->games, 0U);
    library.starters.clear();
    EXPECT_EQ(rating::lineup_for(library, card).error().key(), "error.rating.no_starters");
}

TEST_F(Ratings, AChoiceAmongTheDecksCardsIsMadeAfreshWithTheCard) {
    const auto cards = core_with(fmt::format(
        "[{}, {}]", body("plain", 1, 1, 1),
        body("seeker", 1, 1, 1, R"(, "abilities": {"on": "played", "resolve": {"do": "exile",
            "target": {"zone": "deck", "side": "friendly", "card": "seeker", "pick": "chosen"}}})")));
    Deck deck{cards->heroes.front(), std::vector(usual_deck_size, cards->called("x/seeker").at(0))};
    const rating::Lineup lineup{
        .card = cards->called("x/plain").at(0), .hosts = {deck}, .rivals = {deck}};
    rating::Player player(*cards);
    for (std::uint64_t deal = 0; deal < 4; ++deal)
        EXPECT_LE(play_deal(*cards, lineup, player, 0, deal, {}).drawn, 1);
}

TEST_F(Ratings, TheEvenCostIsFoundInFewTries) {
    const auto search = [](int cost, double even) {
        const auto edge_at = [&](int tried) { return rating::Estimate{3 * (even - tried), 0.5}; };
        rating::CardRating rated{
            .edge = edge_at(cost), .tolerance = 2, .cost = cost, .costs = {{cost, edge_at(cost)}}};
        while (const std::optional<int> next = next_cost_to_try(rated, 0)) {
            rated.costs.push_back({*next, edge_at(*next)});
            std::ranges::sort(rated.costs, {}, &rating::CostEdge::cost);
        }
        EXPECT_LE(rated.costs.size(), 7U);
        return even_cost_of(rated);
    };
    EXPECT_EQ(search(2, 4.2), 4);
    EXPECT_EQ(search(0, 6.8), 7);
    EXPECT_EQ(search(9, 1.1), 1);
    EXPECT_EQ(search(3, 3.3), 3);
    EXPECT_EQ(search(5, 14), std::nullopt);
    EXPECT_EQ(search(1, -3), std::nullopt);
}

TEST_F(Ratings, AStopKeepsWhatWasFound) {
    std::stop_source stop;
    const rating::Plan plan{.stop = stop.get_token(),
                            .on_progress = [&](const rating::Report&) { stop.request_stop(); }};
    const rating::CardRating rated = rating::rate_card(library, id_of("x/plain"), plan).value();
    EXPECT_LT(rated.games, 200U);
    EXPECT_EQ(rated.even_cost, std::nullopt);
    EXPECT_EQ(rating::rate_card(library, id_of("x/plain"), plan).error().key(),
              "error.rating.stopped");
}

TEST_F(Ratings, ADraftTakesThePlaceOfItsSavedCard) {
    const design::CardPreview preview = design::preview_card(
        design::Graph(parse_json(body("plain", 7, 5, 5)).value()), pool, "x", "x.json", {});
    const rating::Subjects subjects =
        rating::draft_among(library, *preview.pool, preview.card).value();
    const Pool& joined = *subjects.library->pool;
    EXPECT_EQ(joined.cards.size(), pool.cards.size());
    EXPECT_EQ(joined[subjects.cards.at(0)].cost, 7);
    EXPECT_EQ(rating::lineup_for(*subjects.library, subjects.cards[0])->rivals.size(),
              library.starters.size());
}

}  // namespace
}  // namespace cardhall::test
