#pragma once

#include "engine/bots/decision.hpp"
#include "engine/games/duel/bot/policy.hpp"
#include "engine/games/duel/bot/search_style.hpp"

namespace cardhall::duel {

/// The chance to win, tilted so that a game which is all but decided is still played well.
[[nodiscard]] inline double utility_of(Odds odds) {
    return chance_of(odds) + 0.001 * odds / Network::scale;
}

/// Plays plans out in invented worlds, with the network choosing the other moves of both seats. It
/// is all that one thread of a search works with.
class Rollouts {
public:
    /// Sees each move before it is made, and then the last position with no move.
    using Watcher = std::function<void(const State& state, const Action* move)>;

    Rollouts(const Pool& pool, const SearchStyle& style, Seat seat);
    Rollouts(const Rollouts&) = delete;
    Rollouts& operator=(const Rollouts&) = delete;
    ~Rollouts() = default;

    /// Plays on until the seat is to act in its next turn, and then for `depth`. The result is a
    /// mean of its utilities as those turns start. It keeps to `plan` until the other seat
    /// interferes. There is no result if the effort ran out first.
    [[nodiscard]] std::optional<double> play(State state, std::span<const Action> plan, Depth depth,
                                             Effort& effort, const Watcher& watcher = {});

    /// Adds the work since the last call.
    [[nodiscard]] bool is_spent(Effort& effort);

    [[nodiscard]] Lookahead& lookahead() { return lookahead_; }
    [[nodiscard]] Policy& policy() { return policy_; }

private:
    /// Takes the moves that it makes from `plan`.
    Action next_move(const State& state, std::span<const Action>& plan, bool is_first,
                     std::uint64_t luck);

    Seat seat_;
    bool is_blindfolded_;
    Lookahead lookahead_;
    Policy policy_;
};

}  // namespace cardhall::duel
