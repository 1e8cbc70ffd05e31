#pragma once

// What every Duel bot that looks ahead needs: fewer moves, whole moves, and a way to tell that two
// orders of moves have led to the same place.

#include <vector>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/rules/combat.hpp"

namespace cardhall::duel {

/// Tries moves for one decision, and counts the work that the rules do for it. One move of an
/// extreme card takes as long as thousands of others, so a count of moves would bound nothing.
class Lookahead {
public:
    /// `most_work` is in the units of `Spending::work`.
    explicit Lookahead(const Pool& pool, std::int64_t most_work = INT64_MAX)
        : pool_(pool), most_work_(most_work) {}

    [[nodiscard]] const Pool& pool() const { return pool_; }
    /// The part of its work that is done. A search ends at 1, with its best move so far.
    [[nodiscard]] double used() const {
        return static_cast<double>(work_) / static_cast<double>(most_work_);
    }
    [[nodiscard]] bool is_spent() const { return work_ >= most_work_; }

    [[nodiscard]] bool allows(const State& state, const Action& move);
    void legal(const State& state, std::vector<Action>& moves);
    /// The legal moves, less those that differ from another only in which of two identical cards
    /// they use, or in a place that no card in sight cares about.
    void distinct_moves(const State& state, std::vector<Action>& moves);

    /// Returns how many passes it made after the move.
    int apply(State& state, const Action& move, Passing passing = Passing::none);
    /// Makes a move, and passes for both seats until one of them has something else to decide.
    void play_through(State& state, const Action& move) { apply(state, move, Passing::all); }
    /// Takes the first option of each choice, unless it is `chooser`'s.
    void choose_blindly(State& state, std::optional<Seat> chooser = std::nullopt);

private:
    /// Blind choices are given up after this, and the position is judged as it stands.
    static constexpr std::int64_t most_work_to_follow = 1'000'000;

    void count_listing(const State& state, SlotSet casters);

    const Pool& pool_;
    std::int64_t most_work_;
    std::int64_t work_ = 0;
    std::vector<Action> options_;
};

/// Equal for two states of one turn that would play alike.
[[nodiscard]] std::uint64_t fingerprint(const State& state);

[[nodiscard]] inline bool does_nothing(const Action& action) {
    return action.kind == ActionKind::pass || action.kind == ActionKind::end_turn ||
           (action.kind == ActionKind::mulligan && action.targets.empty());
}

[[nodiscard]] inline int life_of(const State& state, Seat seat) {
    return state.hero(seat).health() + state[seat].resources.armor;
}

[[nodiscard]] inline SlotSet kept_from_attacking(const State& state) {
    return state.marked[Mark::frozen] | state.marked[Mark::exhausted] |
           state.under(CardRule::cannot_attack) | too_new_to_attack(state);
}

/// How often a card can still attack in this turn, which must be its controller's.
[[nodiscard]] inline int attacks_left(const State& state, const Card& card) {
    if (kept_from_attacking(state).has(card.slot)) return 0;
    return std::max(0, (card.has(Keyword::frenzy) ? 2 : 1) - card.attacks);
}

}  // namespace cardhall::duel
