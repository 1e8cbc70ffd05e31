#pragma once

#include <cstdint>
#include <optional>

#include "engine/games/duel/bot/policy.hpp"

namespace cardhall::duel::rating {

/// Plays both seats by the network alone, with no events.
///
/// The luck of a move follows from the game's seed, the turn and the move's place in the turn. Two
/// games that part ways therefore meet the same luck again in their next turn.
class Player {
public:
    struct Game {
        State state;
        std::uint64_t seed = 0;
        std::uint64_t moves_in_turn = 0;
    };

    explicit Player(const Pool& pool);
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player() = default;

    /// The move of the seat to act, which is not shown its next cards or the other's secrets.
    [[nodiscard]] Action pick(const Game& game);
    void make(Game& game, const Action& move);
    /// Whether the game is over, or has taken so much work that it must be judged as it stands.
    [[nodiscard]] bool is_done(const Game& game) const;
    /// By the network's judgement from both seats. It is exact once the game is over.
    [[nodiscard]] double chance_to_win(const Game& game, Seat seat);

    /// Call before each game.
    void begin_game();
    /// Since then, in the units of `Spending::work`.
    [[nodiscard]] std::int64_t work() const;

private:
    const Pool& pool_;
    std::optional<Lookahead> lookahead_;  ///< made anew in the same place for each game
    Policy policy_;
};

}  // namespace cardhall::duel::rating
