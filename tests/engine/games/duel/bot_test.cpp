#include "engine/games/duel/bot/bot.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/bots/paired_gap.hpp"
#include "engine/core/system.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/engine/games/duel/twin.hpp"
#include "tests/support/games.hpp"
#include "tests/support/sparring.hpp"

namespace cardhall::test {

using namespace duel;

class DuelBot : public testing::TestWithParam<BotLevel> {
protected:
    [[nodiscard]] BotDecision decision_in(const State& state, const SearchBudget& budget,
                                          std::uint64_t seed = 1) const {
        RandomStream random(RandomKey::from_seed(seed, "bot"));
        const View view = view_of(*pool, state, Viewer::at(state.flow.to_act));
        return think_as(GetParam(), *pool, view, moves_in(*pool, state), random, budget);
    }

    [[nodiscard]] Action move_in(const State& state, std::uint64_t seed = 1,
                                 double share = 0.1) const {
        // `master`'s count is eight times `hard`'s.
        if (GetParam() == BotLevel::master) share /= 8;
        return moves_in(*pool, state).at(decision_in(state, {.share = share}, seed).pick);
    }

    /// The bot plays both seats until the turn or the game is over.
    [[nodiscard]] State after_turn(std::string_view seats) const {
        State state = lay_out(*pool, seats);
        for (const int turn = state.flow.turn;
             state.flow.turn == turn && Duel::to_act(*pool, state);) {
            Duel::apply(*pool, state, move_in(state), nullptr);
        }
        return state;
    }

    /// Seat 0 plays its one card, and the bot answers it. Returns whether the bot kept its own.
    [[nodiscard]] bool keeps_its_card(std::string_view seats) const {
        State state = lay_out(*pool, seats);
        const std::vector<Action> moves = moves_in(*pool, state);
        Duel::apply(*pool, state, *std::ranges::find(moves, ActionKind::play, &Action::kind),
                    nullptr);
        EXPECT_EQ(state.flow.to_act, Seat{1});
        return move_in(state).kind == ActionKind::pass;
    }

    static std::shared_ptr<const Pool> with_own_cards() {
        std::vector<Pack> packs = read_installed_packs(assets_folder(), std::nullopt);
        packs.push_back(pack_from_text("test", R"([
            {"id": "bolt", "name": "Test Bolt", "type": "spell", "cost": 1, "abilities": {
             "on": "played", "targets": {"type": "character"},
             "resolve": {"do": "damage", "target": "target", "amount": 3}}},
            {"id": "denial", "name": "Test Denial", "type": "instant", "cost": 2, "abilities": {
             "on": "played", "targets": {"link": "card"},
             "resolve": {"do": "counter", "target": "target"}}},
            {"id": "shot", "name": "Test Shot", "type": "spell", "cost": 1, "abilities": {
             "on": "played", "targets": {"type": "creature"},
             "resolve": {"do": "damage", "target": "target", "amount": 3}}},
            {"id": "wall", "name": "Test Wall", "type": "creature", "cost": 1, "attack": 1, "health": 12},
            {"id": "keep", "name": "Test Keep", "type": "creature", "cost": 5, "attack": 4, "health": 9},
            {"id": "two", "name": "Test Two", "type": "creature", "cost": 2, "attack": 2, "health": 3},
            {"id": "three", "name": "Test Three", "type": "creature", "cost": 3, "attack": 3, "health": 3},
            {"id": "trifle", "name": "Test Trifle", "type": "spell", "cost": 0, "abilities": {
             "on": "played", "resolve": {"do": "armor", "amount": 1}}}])"));
        return compile_pool(packs).pool;
    }

    std::shared_ptr<const Pool> pool = with_own_cards();
};

class ThinkingBot : public DuelBot {};
class HardBot : public DuelBot {};
class SearchingBot : public DuelBot {};

std::string level_name(const testing::TestParamInfo<BotLevel>& level) {
    return std::string(name_of(level.param));
}
INSTANTIATE_TEST_SUITE_P(Levels, DuelBot, testing::ValuesIn(enum_values<BotLevel>), level_name);
INSTANTIATE_TEST_SUITE_P(Levels, ThinkingBot,
                         testing::Values(BotLevel::normal, BotLevel::hard, BotLevel::master),
                         level_name);
INSTANTIATE_TEST_SUITE_P(Levels, HardBot, testing::Values(BotLevel::hard), level_name);
INSTANTIATE_TEST_SUITE_P(Levels, SearchingBot, testing::Values(BotLevel::hard, BotLevel::master),
                         level_name);

TEST_P(DuelBot, WhatItCannotSeeNeverChangesItsMove) {
    RandomStream random(RandomKey::from_seed(1, "twins"));
    for (int game = 0; game < 8; ++game) {
        const std::array decks{random_deck(*pool, random), random_deck(*pool, random)};
        State state = Duel::start(*pool, decks, random.next_key(), nullptr);
        while (const std::optional<Seat> seat = Duel::to_act(*pool, state)) {
            const std::uint64_t seed = random.next();
            const Action move = move_in(state, seed, 0.01);
            ASSERT_TRUE(move ==
                        move_in(twin_of(*pool, state, Viewer::at(*seat), random), seed, 0.01))
                << "game " << game << ", turn " << Duel::turn(state);
            Duel::apply(*pool, state, move, nullptr);
        }
    }
}

TEST_P(ThinkingBot, TakesALethalOverATemptingTrade) {
    const State end = after_turn(R"([{"battlefield": ["Quarry Ox", "Barrow Giant"]},
                                     {"health": 10, "battlefield": ["Post Rider", "Cliff Kestrel"]}])");
    EXPECT_EQ(end.flow.winner, Seat{0});
}

TEST_P(ThinkingBot, AddsASpellToItsAttacksForALethal) {
    const State end =
        after_turn(R"([{"mana": 1, "hand": ["Test Bolt"], "battlefield": ["Quarry Ox"]},
                                     {"health": 7, "battlefield": ["Post Rider"]}])");
    EXPECT_EQ(end.flow.winner, Seat{0});
}

TEST_P(ThinkingBot, ClearsAGuardForALethal) {
    const State end = after_turn(R"([{"battlefield": ["Barrow Giant", "Quarry Ox"]},
                                     {"health": 6, "battlefield": ["Toll Keeper"]}])");
    EXPECT_EQ(end.flow.winner, Seat{0});
}

TEST_P(ThinkingBot, CountersAThreatAndLetsATrifleThrough) {
    EXPECT_FALSE(keeps_its_card(
        R"([{"mana": 6, "hand": ["Barrow Giant"]}, {"mana": 2, "hand": ["Test Denial"]}])"));
    EXPECT_TRUE(
        keeps_its_card(R"([{"hand": ["Test Trifle"]}, {"mana": 2, "hand": ["Test Denial"]}])"));
}

TEST_P(DuelBot, MakesLegalMovesWithCardsThatNobodyDesigned) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        RandomStream random(RandomKey::from_seed(seed, "odd cards"));
        const Pack pack = pack_from_text("odd", random_pack(random));
        pool = compile_pool({&pack, 1}).pool;
        const std::array decks{random_deck(*pool, random), random_deck(*pool, random)};
        State state = Duel::start(*pool, decks, random.next_key(), nullptr);
        for (int step = 0; step < 80 && Duel::to_act(*pool, state); ++step) {
            ASSERT_TRUE(can_be_sampled(view_of(*pool, state, Viewer::at(state.flow.to_act))));
            Duel::apply(*pool, state, move_in(state, random.next(), 0.003), nullptr);
            ASSERT_TRUE(Duel::check(*pool, state)) << "seed " << seed;
        }
    }
}

TEST_P(DuelBot, AnswersAViewThatNoGameCouldGive) {
    const State state =
        lay_out(*pool, R"([{"mana": 1, "hand": ["Test Bolt"]}, {"battlefield": ["Quarry Ox"]}])");
    const std::vector<Action> moves = moves_in(*pool, state);
    const std::vector<std::function<void(View&)>> faults{
        [](View& view) { view.board.sides[1].hero.clear(); },
        [](View& view) { view.board.sides[1].deck = 255; },
        [](View& view) { view.board.sides[1].graveyard.resize(300); },
        [](View& view) {
            view.board.sides[0].hand.resize(70, CardView(view.board.sides[0].hand[0]));
        },
        [](View& view) { view.board.sides[0].hand[0].handle = view.board.sides[0].hero[0].handle; },
        [](View& view) { view.decks[0].seen.push_back({200}); },
        [](View& view) { view.flow.to_act = Seat{5}; },
        [](View& view) { view.flow.stage = Stage::choice; }};
    for (const auto& fault : faults) {
        View view = view_of(*pool, state, Viewer::at(Seat{0}));
        fault(view);
        EXPECT_FALSE(can_be_sampled(view));
        RandomStream random;
        EXPECT_LT(think_as(GetParam(), *pool, view, moves, random).pick, moves.size());
    }
}

TEST_P(DuelBot, PlaysCardsAlikeUnderOtherNames) {
    const auto game_under = [&](const std::string& prefix) {
        pool = compile_pool(std::array{pack_from_text("own", fmt::format(R"([
            {{"id": "{0}_a", "name": "{0} A", "type": "hero", "health": 30, "power": "{0}_d"}},
            {{"id": "{0}_b", "name": "{0} B", "type": "creature", "cost": 2, "attack": 3, "health": 2}},
            {{"id": "{0}_c", "name": "{0} C", "type": "spell", "cost": 1, "abilities": {{"on": "played",
              "targets": {{"type": "character"}}, "resolve": {{"do": "damage", "target": "target", "amount": 2}}}}}},
            {{"id": "{0}_d", "name": "{0} D", "type": "power", "cost": 2, "abilities": {{"activate": {{}},
              "resolve": {{"do": "armor", "amount": 1}}}}}}])",
                                                                         prefix))})
                   .pool;
        Deck deck{CardId{1}};
        for (std::size_t i = 0; i < usual_deck_size; ++i)
            deck.cards.push_back(i % 3 == 0 ? CardId{3} : CardId{2});
        State state = Duel::start(*pool, std::array{deck, deck}, {}, nullptr);
        std::vector<Action> moves;
        while (Duel::to_act(*pool, state) && state.flow.turn < 12)
            Duel::apply(*pool, state, moves.emplace_back(move_in(state, moves.size(), 0.01)),
                        nullptr);
        return moves;
    };
    const std::vector<Action> moves = game_under("oak");
    EXPECT_GT(moves.size(), 12U);
    EXPECT_TRUE(moves == game_under("zinc"));
}

TEST_P(ThinkingBot, SpendsItsManaOnTwoCardsRatherThanOneThatLeavesSome) {
    const State end = after_turn(
        R"([{"mana": 4, "max_mana": 4, "hand": ["Test Three", "Test Two", "Test Two"]}, {}])");
    EXPECT_EQ(end[Seat{0}].count(Zone::battlefield), 2U);
}

TEST_P(ThinkingBot, KeepsManaForACounterRatherThanUseAWeakPower) {
    const State state = after_turn(R"([
        {"hero": "Ysolde of the Shoals", "mana": 3, "max_mana": 6,
         "hand": ["Drown Out", "Barrow Giant"], "battlefield": ["Test Keep"]},
        {"max_mana": 6, "hand": ["Barrow Giant", "Test Keep", "Quarry Ox"]}])");
    EXPECT_EQ(state[Seat{0}].resources.mana, 3);
}

TEST_P(ThinkingBot, KeepsASpellThatWouldOnlyWound) {
    const std::string deck = R"("deck": [{"card": "Test Two", "count": 20}])";
    const State end = after_turn(fmt::format(
        R"([{{"mana": 1, "max_mana": 1, "hand": ["Test Shot"], {0}}}, {{"battlefield": ["Test Wall"], {0}}}])",
        deck));
    EXPECT_EQ(end[Seat{0}].count(Zone::hand), 1U);
}

TEST_P(ThinkingBot, WoundsWithASpellWhatAnAttackThenKills) {
    const State end = after_turn(
        R"([{"health": 4, "mana": 1, "hand": ["Test Shot"], "battlefield": ["Barrow Giant"]},
            {"battlefield": ["Test Keep"]}])");
    EXPECT_EQ(end[Seat{1}].count(Zone::battlefield), 0U);
}

TEST_P(SearchingBot, OnSeveralThreadsItFindsTheSameTradeAndRepeatsItself) {
    const State state = lay_out(*pool, R"([{"health": 4, "battlefield": ["Barrow Giant"]},
                                           {"health": 20, "battlefield": ["Quarry Ox"]}])");
    const BotDecision decision = decision_in(state, {.share = 0.05, .threads = 3});
    EXPECT_EQ(decision.pick, decision_in(state, {.share = 0.05}).pick);
    EXPECT_EQ(decision.candidates.front().value,
              decision_in(state, {.share = 0.05, .threads = 3}).candidates.front().value);
}

TEST_P(SearchingBot, WithAStarterDeckItKeepsCheapCardsFarMoreOftenThanDearOnes) {
    const Library& library = built_in_library();
    pool = library.pool;
    RandomStream random(RandomKey::from_seed(1, "mulligans"));
    PairedGap cheap_kept;
    PairedGap dear_kept;
    for (int game = 0; game < 60; ++game) {
        const std::array decks{random.pick(library.starters).deck,
                               random.pick(library.starters).deck};
        const State state = Duel::start(*pool, decks, random.next_key(), nullptr);
        const Action move = move_in(state);
        for (const Slot slot : state[state.flow.to_act].row(Zone::hand)) {
            const Card& card = state[slot];
            if (card.now.cost <= 2 || card.now.cost >= 5)
                (card.now.cost <= 2 ? cheap_kept : dear_kept)
                    .add(move.targets.contains(card.handle) ? 0 : 1);
        }
    }
    EXPECT_GT(cheap_kept.mean(), dear_kept.mean() + 0.2);
}

TEST_P(HardBot, PutsBackTheDearestCards) {
    State state = Duel::position(*pool, {R"({"start": "mulligan", "seats": [
        {"hand": ["Barrow Giant", "Test Two", "Barrow Giant"], "deck": [{"card": "Test Three", "count": 14}, {"card": "Test Two", "count": 13}]},
        {"deck": [{"card": "Test Two", "count": 26}]}]})"})
                      .value();
    const Row& hand = state[Seat{0}].row(Zone::hand);
    const Action move = move_in(state);
    EXPECT_TRUE(move.targets.contains(state[hand[0]].handle) ||
                move.targets.contains(state[hand[2]].handle));
}

TEST_P(SearchingBot, ListsItsCandidatesWithThePickFirst) {
    const State state = lay_out(
        *pool,
        R"([{"mana": 3, "max_mana": 3, "hand": ["Test Bolt", "Test Two"]}, {"battlefield": ["Test Three"]}])");
    const BotDecision decision = decision_in(state, {});
    ASSERT_GT(decision.candidates.size(), 2U);
    EXPECT_EQ(decision.candidates.front().action, decision.pick);
    EXPECT_TRUE(std::ranges::is_sorted(decision.candidates, std::greater(), &Candidate::value));
    EXPECT_GT(decision.candidates.front().value, decision.candidates.back().value);
    for (const Candidate& candidate : decision.candidates) {
        EXPECT_LT(candidate.action, moves_in(*pool, state).size());
        EXPECT_EQ(std::ranges::count(decision.candidates, candidate.action, &Candidate::action), 1);
        EXPECT_GT(candidate.trials, 0U);
    }
}

TEST_P(SearchingBot, StoppedAtOnceItStillTakesAWinInOneMove) {
    const State state = lay_out(
        *pool,
        R"([{"mana": 1, "hand": ["Test Bolt"]}, {"health": 3, "battlefield": ["Test Two"]}])");
    const std::stop_source stop;
    stop.request_stop();
    const BotDecision decision = decision_in(state, {.stop = stop.get_token()});
    EXPECT_TRUE(
        moves_in(*pool, state).at(decision.pick).targets.contains(state.hero(Seat{1}).handle));
    EXPECT_EQ(decision.candidates.front().trials, 0U);
}

TEST(TheEasyBot, LosesToARuleOfThumbAndBeatsChance) {
    const Library& library = built_in_library();
    const Pool& pool = *library.pool;
    const auto points_against = [&](const Sparrer& rival) {
        RandomStream random(RandomKey::from_seed(1, "decks"));
        double points = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const std::array decks{random.pick(library.starters).deck,
                                   random.pick(library.starters).deck};
            points += spar(pool, decks, honest(pool, BotLevel::easy, {}), rival, seed);
        }
        return points / 200;
    };
    EXPECT_THAT(points_against(rule_of_thumb(pool)),
                testing::AllOf(testing::Gt(0.15), testing::Lt(0.4)));
    EXPECT_GT(points_against(honest(pool, BotLevel::random, {})), 0.85);
}

}  // namespace cardhall::test
