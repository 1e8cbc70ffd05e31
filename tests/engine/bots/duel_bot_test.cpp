#include "engine/bots/duel_bot.hpp"

#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "tests/engine/duel/fixtures.hpp"
#include "tests/engine/duel/twin.hpp"

namespace cardhall::test {

using namespace duel;

class NormalBot : public testing::Test {
protected:
    [[nodiscard]] Action move_in(const State& state, std::uint64_t seed = 1) const {
        const std::vector<Action> moves = moves_in(*pool, state);
        RandomStream random(RandomKey::from_seed(seed, "bot"));
        const View view = view_of(*pool, state, Viewer::at(state.flow.to_act));
        return moves.at(weigh_moves(*pool, view, moves, random));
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
            {"id": "trifle", "name": "Test Trifle", "type": "spell", "cost": 0, "abilities": {
             "on": "played", "resolve": {"do": "armor", "amount": 1}}}])"));
        return compile_pool(packs).pool;
    }

    std::shared_ptr<const Pool> pool = with_own_cards();
};

TEST_F(NormalBot, WhatItCannotSeeNeverChangesItsMove) {
    RandomStream random(RandomKey::from_seed(1, "twins"));
    for (int game = 0; game < 8; ++game) {
        const std::array decks{random_deck(*pool, random), random_deck(*pool, random)};
        State state = Duel::start(*pool, decks, random.next_key(), nullptr);
        while (const std::optional<Seat> seat = Duel::to_act(*pool, state)) {
            const std::uint64_t seed = random.next();
            const Action move = move_in(state, seed);
            ASSERT_TRUE(move == move_in(twin_of(*pool, state, Viewer::at(*seat), random), seed))
                << "game " << game << ", turn " << Duel::turn(state);
            Duel::apply(*pool, state, move, nullptr);
        }
    }
}

TEST_F(NormalBot, TakesALethalOverATemptingTrade) {
    const State end = after_turn(R"([{"battlefield": ["Quarry Ox", "Barrow Giant"]},
                                     {"health": 10, "battlefield": ["Post Rider", "Cliff Kestrel"]}])");
    EXPECT_EQ(end.flow.winner, Seat{0});
}

TEST_F(NormalBot, AddsASpellToItsAttacksForALethal) {
    const State end =
        after_turn(R"([{"mana": 1, "hand": ["Test Bolt"], "battlefield": ["Quarry Ox"]},
                                     {"health": 7, "battlefield": ["Post Rider"]}])");
    EXPECT_EQ(end.flow.winner, Seat{0});
}

TEST_F(NormalBot, ClearsAGuardForALethal) {
    const State end = after_turn(R"([{"battlefield": ["Barrow Giant", "Quarry Ox"]},
                                     {"health": 6, "battlefield": ["Toll Keeper"]}])");
    EXPECT_EQ(end.flow.winner, Seat{0});
}

TEST_F(NormalBot, CountersAThreatAndLetsATrifleThrough) {
    EXPECT_FALSE(keeps_its_card(
        R"([{"mana": 6, "hand": ["Barrow Giant"]}, {"mana": 2, "hand": ["Test Denial"]}])"));
    EXPECT_TRUE(
        keeps_its_card(R"([{"hand": ["Test Trifle"]}, {"mana": 2, "hand": ["Test Denial"]}])"));
}

}  // namespace cardhall::test
