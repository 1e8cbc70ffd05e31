#pragma once

#include "engine/games/duel/bot/lookahead.hpp"
#include "engine/games/duel/bot/network_evaluator.hpp"

namespace cardhall::duel {

/// Plays by the network alone: it tries each move, lets the chain resolve, and takes the best. It
/// plays both seats in the trials of the `hard` bot, and in training.
class Policy {
public:
    Policy(Lookahead& lookahead, const Network& network)
        : lookahead_(lookahead), evaluator_(lookahead.pool(), network) {}

    /// The move of the seat to act. `noise` is added to each move's odds.
    [[nodiscard]] Action pick(const State& state, const auto& noise) {
        lookahead_.distinct_moves(state, moves_);
        if (moves_.size() == 1) return moves_.front();
        const Action* best = nullptr;
        Odds best_odds = 0;
        for (const Action& move : moves_) {
            if (best != nullptr && lookahead_.is_spent()) break;
            const Odds result = odds_after(state, move, state.flow.to_act) + noise();
            if (best != nullptr && result <= best_odds) continue;
            best = &move;
            best_odds = result;
        }
        return *best;
    }
    [[nodiscard]] Action pick(const State& state) {
        return pick(state, [] { return 0; });
    }

    /// The odds of `seat` once a move has been made, and the choices that it leads to.
    [[nodiscard]] Odds odds_after(const State& state, const Action& move, Seat seat) {
        return odds_after(state, move, seat, 0);
    }
    /// The same, for a position as it stands.
    [[nodiscard]] Odds odds(const State& state, Seat seat) { return odds(state, seat, 0); }

    [[nodiscard]] NetworkEvaluator& evaluator() { return evaluator_; }
    /// How many moves it has tried since the last call.
    std::uint64_t take_work() { return std::exchange(work_, 0); }

private:
    /// Further choices within one move are made blindly, to keep the work small.
    static constexpr std::size_t choices_weighed = 2;

    Odds odds_after(State state, const Action& move, Seat seat, std::size_t depth);
    Odds odds(const State& state, Seat seat, std::size_t depth);

    Lookahead& lookahead_;
    NetworkEvaluator evaluator_;
    std::vector<Action> moves_;
    std::array<std::vector<Action>, choices_weighed> options_;  ///< by depth
    std::uint64_t work_ = 0;
};

}  // namespace cardhall::duel
