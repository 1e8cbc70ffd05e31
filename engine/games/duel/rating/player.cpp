#include "engine/games/duel/rating/player.hpp"

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "engine/games/duel/bot/blindfold.hpp"
#include "engine/games/duel/bot/trained.hpp"

namespace cardhall::duel::rating {
namespace {

/// Only extreme cards come near this.
constexpr std::int64_t most_work_in_a_game = 100'000'000;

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

}  // namespace

Player::Player(const Pool& pool)
    : pool_(pool),
      lookahead_(std::in_place, pool, most_work_in_a_game),
      policy_(*lookahead_, hard_network()) {}

Action Player::pick(const Game& game) {
    // The deal has made the mulligans.
    if (game.state.flow.stage == Stage::mulligan) return {ActionKind::mulligan};
    QuickRandom random(luck_of(game, Luck::imagined).next());
    return policy_.pick(blindfolded(pool_, game.state, random));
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
