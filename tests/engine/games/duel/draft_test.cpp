#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/draft/bot_draft.hpp"
#include "engine/games/duel/draft/building.hpp"
#include "engine/games/duel/draft/cube.hpp"
#include "engine/games/duel/draft/picking.hpp"
#include "engine/games/duel/draft/ruleset.hpp"
#include "engine/match/match.hpp"
#include "engine/replays/opening.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::duel::draft {
namespace {

using testing::HasSubstr;

class Drafting : public testing::Test {
protected:
    [[nodiscard]] static Supply supply_with(const Options& options,
                                            const std::vector<std::string>& banned = {}) {
        return Supply::of(test::built_in_library().pool, options, banned).value();
    }
    [[nodiscard]] CardId card(std::string_view name) const { return pool.called(name).at(0); }
    [[nodiscard]] Ratings built_in_ratings() const {
        Ratings ratings;
        read_ratings(pool, built_in_ratings_path(assets_folder()), ratings);
        return ratings;
    }
    [[nodiscard]] Match start(std::size_t seats, const RawJson& options = {"{}"}) {
        ruleset = games.ruleset({"draft", options}).value();
        return Match::start(*ruleset, {.players = std::vector<Player>(seats),
                                       .entries = std::vector(seats, RawJson{"{}"}),
                                       .key = RandomKey::from_seed(3, "test"),
                                       .journal_folder = data.path()})
            .value();
    }
    [[nodiscard]] static Intent first_move(const Match& match, Seat seat) {
        const Update update = match.standing(Viewer::at(seat));
        return {update.decision, update.actions.at(0)};
    }
    [[nodiscard]] SeatView seen_by(const Match& match, Seat seat) const {
        return from_json<View>(match.standing(Viewer::at(seat)).view, supply)
            ->seats.at(index_of(seat));
    }

    test::ScratchFolder data;
    Games games = test::games_with(test::built_in_library(), data.path());
    SharedRuleset ruleset;
    const Supply supply = supply_with({});
    const Pool& pool = *supply.pool;
    RandomStream random{RandomKey::from_seed(1, "test")};
};

TEST_F(Drafting, ABoosterHasOneEpicOrLegendaryThreeRaresAndEightCommonsAndNoCardTwice) {
    int legendaries = 0;
    for (const Booster& booster : supply.boosters(400, random)) {
        const auto of = [&](Rarity rarity) {
            return std::ranges::count(booster, rarity, [&](CardId id) { return pool[id].rarity; });
        };
        EXPECT_EQ(of(Rarity::common), 8);
        EXPECT_EQ(of(Rarity::rare), 3);
        EXPECT_EQ(std::set(booster.begin(), booster.end()).size(), booster_size);
        legendaries += static_cast<int>(of(Rarity::legendary));
    }
    EXPECT_NEAR(legendaries, 100, 30);
}

TEST_F(Drafting, BoostersHoldOnlyTheChosenPacksLessTheBannedCards) {
    const Supply some = supply_with({.packs = " tinkers, "}, {"tinkers/greased_pig"});
    for (const Booster& booster : some.boosters(200, random)) {
        for (const CardId id : booster) {
            EXPECT_EQ(pack_of(pool[id].id), "tinkers");
            EXPECT_NE(id, card("Greased Pig"));
        }
    }
    EXPECT_THAT(in_english(games.ruleset({"draft", {R"({"packs":"tinker"})"}}).error()),
                HasSubstr("core, tinkers"));
}

TEST_F(Drafting, ACubeIsReadAsADeckListIsAndDealsEachCopyOnce) {
    std::string list = "\uFEFF# My cube\r\n";
    for (std::size_t i = 0; i < 36; ++i)
        list += "2x " + pool[supply.cards[i]].name(i % 2 == 0 ? Language::english : test::chinese) +
                (i == 14 ? "\r\n\r\n" : "\r\n");
    const std::string cube = cube_option(pool, list, "cube.txt").value();
    EXPECT_EQ(cube_name(cube), "My cube");
    std::map<CardId, int> dealt;
    for (const Booster& booster : supply_with({.cube = cube}).boosters(6, random)) {
        for (const CardId id : booster) ++dealt[id];
    }
    EXPECT_EQ(dealt.size(), 36U);
    EXPECT_THAT(dealt, testing::Each(testing::Pair(testing::_, 2)));
    EXPECT_THAT(in_english(cube_option(pool, list + "1 Quary Oxx\n", "cube.txt").error()),
                HasSubstr("Quarry Ox"));
    EXPECT_THAT(in_english(cube_option(pool, list + "1 Sprout\n", "cube.txt").error()),
                HasSubstr("core/sprout"));
    EXPECT_THAT(in_english(Supply::of(supply.pool, {.cube = "Tiny\ncore/brace"}).error()),
                HasSubstr("at least 12"));
}

TEST_F(Drafting, SeatsPickInAnyOrderAndAnAnswerIsStaleOnlyOnceTheBoostersHavePassed) {
    Match match = start(3);
    const std::array moves{first_move(match, Seat{0}), first_move(match, Seat{1}),
                           first_move(match, Seat{2})};
    EXPECT_EQ(match.submit(Seat{0}, moves[1])->key, "refusal.not_to_act");
    EXPECT_FALSE(match.submit(Seat{2}, moves[2]));
    EXPECT_EQ(match.submit(Seat{2}, moves[2])->key, "refusal.not_to_act");
    EXPECT_FALSE(match.submit(Seat{0}, moves[0]));
    EXPECT_THAT(match.awaited(), testing::ElementsAre(Seat{1}));
    EXPECT_FALSE(match.submit(Seat{1}, moves[1]));
    EXPECT_EQ(match.submit(Seat{1}, moves[1])->key, "refusal.stale");
}

TEST_F(Drafting, BoostersGoLeftThenRightThenLeftAndTheJournalShowsEachPick) {
    Match match = start(3);
    for (int turn = 1; turn <= 33; ++turn) {
        std::vector<CardId> passed = seen_by(match, Seat{0}).booster;
        for (const Seat seat : {Seat{1}, Seat{0}, Seat{2}})
            ASSERT_FALSE(match.submit(seat, first_move(match, seat)));
        passed.erase(passed.begin());
        const SeatView next = seen_by(match, turn > 11 && turn <= 22 ? Seat{2} : Seat{1});
        EXPECT_EQ(passed.size() > 1 ? next.booster : std::vector{next.pool.back()}, passed) << turn;
    }
    EXPECT_EQ(seen_by(match, Seat{0}).pool.size(), 36U);
    const OpenedJournal opened = open_journal(*match.journal_path(), games).value();
    EXPECT_TRUE(verify(opened));
    const std::size_t last = opened.recording.steps().size() - 1;
    EXPECT_EQ(opened.ruleset->view_at(opened.recording, Viewer::at(Seat{2}), last).value(),
              match.standing(Viewer::at(Seat{2})).view);
    const RawJson midway =
        opened.ruleset->view_at(opened.recording, Viewer::at(Seat{1}), 4).value();
    EXPECT_EQ(from_json<View>(midway, supply)->seats[1].pool.size(), 2U);
}

TEST_F(Drafting, SealedDealsSixtyCardsAndHandsTheDecksOnToATournamentOfDuel) {
    Match match = start(3, {R"({"sealed":true,"best_of_three":true})"});
    EXPECT_EQ(seen_by(match, Seat{1}).pool.size(), 60U);
    match.concede(Seat{1});
    for (const Seat seat : match.awaited())
        ASSERT_FALSE(match.submit(seat, first_move(match, seat)));
    const TournamentField field = ruleset->field_in(match.standing(Viewer::all_seeing()).view);
    EXPECT_EQ(field.best_of, 3);
    EXPECT_EQ(field.entries.at(1), RawJson{});
    EXPECT_FALSE(
        games.ruleset({field.game, field.options}).value()->why_not_enter(field.entries.at(2)));
}

TEST_F(Drafting, ADeckHoldsTwoFactionsOfItsOwnPoolAndAnyNumberOfBasicCards) {
    const std::vector<CardId> held{card("Slag Hound"), card("Hailstone"), card("Hailstone"),
                                   card("Hailstone"), card("Crypt Rat")};
    const auto refusal = [&](std::string_view hero, std::vector<CardId> cards) {
        cards.resize(std::max(cards.size(), limited_deck_size), card("Alley Mouse"));
        return why_not_build(supply, held, {card(hero), cards}).value_or(Message{}).key;
    };
    EXPECT_EQ(refusal("tinkers/pim", {held.begin(), held.end() - 1}), "");
    EXPECT_EQ(refusal("tinkers/pim", held), "deck.third_faction");
    EXPECT_EQ(refusal("tinkers/pim", {held[0], held[0]}), "draft.refusal.not_in_pool");
    EXPECT_EQ(refusal("tinkers/pim", std::vector(26, card("Alley Mouse"))), "deck.size");
    EXPECT_EQ(refusal("core/brannoch", {}), "deck.not_in_format");
}

TEST_F(Drafting, AnyPoolMakesALegalDeck) {
    const Ratings ratings = built_in_ratings();
    for (std::size_t size = 0; size <= 60; size += 3) {
        std::vector<CardId> held;
        while (held.size() < size) held.push_back(random.pick(supply.cards));
        EXPECT_FALSE(why_not_build(supply, held, suggested_deck(supply, ratings, held)));
        for (const Deck& deck : plain_decks(supply, held))
            EXPECT_FALSE(why_not_build(supply, held, deck));
    }
}

TEST_F(Drafting, EachOfTheGamesOwnCardsComesWithARating) {
    EXPECT_THAT(unrated_cards(supply, built_in_ratings()), testing::IsEmpty())
        << "run draft_bench rate";
}

TEST_F(Drafting, BotsSettleIntoTwoFactionsAndFillTheirCurve) {
    std::size_t in_colour = 0;
    std::size_t cheap = 0;
    const View end = bot_draft(supply, built_in_ratings(), std::vector(8, BotLevel::normal), 5);
    for (const SeatView& seat : end.seats) {
        std::set<Faction> factions{Faction::neutral};
        for (const CardId id : seat.deck.cards) {
            factions.insert(pool[id].faction);
            cheap += pool[id].cost <= 3 ? 1U : 0U;
        }
        for (const CardId id : std::span(seat.pool).subspan(24, 6))
            in_colour += factions.count(pool[id].faction);
    }
    EXPECT_GE(in_colour, 44U) << "of the 48 first picks of the last round";
    EXPECT_NEAR(static_cast<double>(cheap) / 8, 15, 3);
}

TEST_F(Drafting, ABotTakesTheBetterCardFirstAndLaterOneOfItsOwnFactions) {
    Ratings ratings;
    ratings.set(card("Crypt Rat"), 20);
    const std::array booster{card("Slag Hound"), card("Crypt Rat")};
    EXPECT_EQ(pick_for(BotLevel::normal, supply, ratings, {}, booster, random), 1U);
    std::vector held(10, card("Coal Raker"));
    held.resize(20, card("Reef Duelist"));
    EXPECT_EQ(pick_for(BotLevel::normal, supply, ratings, held, booster, random), 0U);
}

TEST_F(Drafting, ANewPackIsRatedByPlayAndOnlyOnce) {
    std::string cards;
    for (int i = 0; i < 12; ++i) {
        cards +=
            (i == 0 ? "" : ",") + std::string(R"({"id":"c)") + std::to_string(i) +
            R"(","name":"C","type":"creature","cost":3,"rarity":"common","art":{"glyph":"frog"},"attack":)" +
            (i == 0   ? R"(9,"health":9})"
             : i == 1 ? R"(0,"health":1})"
                      : R"(3,"health":4})");
    }
    data.write("packs/odd/cards.json", '[' + cards + ']');
    const Library library = Library::load(assets_folder(), data.path()).value();
    const Supply odd = Supply::of(library.pool, {.packs = "odd"}).value();
    const Folders folders{assets_folder(), data.path()};
    const RatingStore store(odd, folders);
    EXPECT_TRUE(store.progress());
    const auto rating = [&](const RatingStore& from, std::string_view id) {
        return from.ratings()[odd.pool->called(id).at(0)];
    };
    EXPECT_GT(rating(store, "odd/c0"), rating(store, "odd/c2") + 30);
    EXPECT_LT(rating(store, "odd/c1"), rating(store, "odd/c2"));
    EXPECT_FALSE(store.progress());
    EXPECT_EQ(rating(RatingStore(odd, folders), "odd/c0"), rating(store, "odd/c0"));
    EXPECT_EQ(json_files_in(data.path() / "cache" / "ratings").size(), 1U);
}

}  // namespace
}  // namespace cardhall::duel::draft
