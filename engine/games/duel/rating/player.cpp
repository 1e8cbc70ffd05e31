#include "engine/games/duel/rating/player.hpp"

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "engine/core/quick_random.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel::rating {
namespace {

/// Only extreme cards come near this.
constexpr std::int64_t most_work_in_a_game = 100'000'000;
/// How many of its next cards a move can be expected to show a seat.
constexpr std::size_t cards_in_reach = 4;

enum class Luck : std::uint8_t { real, imagined };

RandomStream luck_of(const Player::Game& game, Luck luck) {
    const std::uint64_t moment =
        (game.moves_in_turn << 16U) + (std::uint64_t{game.state.flow.turn} << 8U) + index_of(luck);
    RandomKey key;
    for (std::size_t i = 0; i < 8; ++i) {
        key.bytes[i] = static_cast<std::uint8_t>(game.seed >> (8 * i));
        key.bytes[8 + i] = static_cast<std::uint8_t>(moment >> (8 * i));
    }
    return RandomStream(key);
}

/// A quick stand-in for `sample`: it hides only what trying a single move could give away.
void hide_the_future(const Pool& pool, State& state) {
    if (state.effect.running()) return;
    const Seat seat = state.flow.to_act;
    QuickRandom random(state.random.next());
    Pile& deck = state[seat].pile(Zone::deck);
    for (std::size_t left = deck.size(); left > 1 && left + cards_in_reach > deck.size(); --left)
        std::swap(deck[left - 1], deck[random.below(left)]);
    const std::vector<CardId>& secrets =
        pool.secret_choices[index_of(pool[state.hero(other(seat)).id].faction)];
    if (secrets.empty()) return;
    for (const Slot secret : state[other(seat)].row(Zone::secrets)) {
        state[secret].id = secrets[random.below(secrets.size())];
        index_abilities(pool, state, state[secret]);
    }
}

}  // namespace

Player::Player(const Pool& pool)
    : pool_(pool),
      lookahead_(std::in_place, pool, most_work_in_a_game),
      policy_(*lookahead_, Network::trained()) {}

Action Player::pick(const Game& game) {
    // The deal has made the mulligans.
    if (game.state.flow.stage == Stage::mulligan) return {ActionKind::mulligan};
    State world = game.state;
    world.random = luck_of(game, Luck::imagined);
    hide_the_future(pool_, world);
    return policy_.pick(world);
}

void Player::make(Game& game, const Action& move) {
    const std::uint8_t turn = game.state.flow.turn;
    game.state.random = luck_of(game, Luck::real);
    lookahead_->apply(game.state, move, Passing::forced);
    game.moves_in_turn = game.state.flow.turn == turn ? game.moves_in_turn + 1 : 0;
}

bool Player::is_done(const Game& game) const {
    return game.state.flow.stage == Stage::over || lookahead_->is_spent();
}

double Player::chance_to_win(const Game& game, Seat seat) {
    const State& state = game.state;
    if (state.flow.stage == Stage::over)
        return !state.flow.winner ? 0.5 : state.flow.winner == seat ? 1 : 0;
    return (chance_of(policy_.odds(state, seat)) + 1 -
            chance_of(policy_.odds(state, other(seat)))) /
           2;
}

void Player::begin_game() {
    lookahead_.emplace(pool_, most_work_in_a_game);
}

std::int64_t Player::work() const {
    return std::llround(lookahead_->used() * static_cast<double>(most_work_in_a_game));
}

}  // namespace cardhall::duel::rating
