#pragma once

// How `hard` chooses in Rummy and Big Two. Each move on a shortlist is rolled out in the same
// invented worlds, so luck mostly cancels, and a move is dropped once it is clearly behind.

#include <span>

#include "engine/bots/bot_level.hpp"
#include "engine/bots/decision.hpp"
#include "engine/bots/paired_gap.hpp"

namespace cardhall {

/// A move that is worth rolling out. Several may begin with the same action.
struct ShortlistedMove {
    std::size_t action = 0;
    /// How far it looks to be behind the best, as a chance to win, before any rollout.
    double handicap = 0;
};

class Shortlist {
public:
    /// The handicaps count for as much as `trust` worlds. There must be a move.
    Shortlist(std::span<const ShortlistedMove> shortlisted, double trust);

    /// Goes on until the move is clear or the budget, of which all is `rollouts`, is spent.
    /// `invent` makes a world, and `roll_out(world, i)` gives the chance to win there with move i.
    /// A move that is not on the list is not compared.
    [[nodiscard]] BotDecision settle(const SearchBudget& budget, std::uint64_t rollouts,
                                     const std::optional<Comparing>& comparing, const auto& invent,
                                     const auto& roll_out) {
        Effort effort(budget.part(comparing ? part_for_picking : 1), rollouts);
        while (is_open() && !effort.is_spent()) {
            auto world = invent();
            for (const std::size_t i : running_) records_[i].latest = roll_out(world, i);
            effort.add(running_.size() + 1);
            close_world(effort);
        }
        BotDecision decision = best_decision();
        const std::optional<std::size_t> other = comparing ? rival_for(*comparing) : std::nullopt;
        if (!other) return decision;
        PairedGap gap;
        for (Effort more(budget.part(1 - part_for_picking), rollouts);
             !gap.is_settled() && !more.is_spent(); more.add(3)) {
            auto world = invent();
            const double with_pick = roll_out(world, running_.front());
            gap.add(with_pick - roll_out(world, *other));
        }
        decision.comparison = {records_[*other].move.action, gap.mean(), gap.cautious_error()};
        return decision;
    }

private:
    static constexpr double part_for_picking = 0.6;

    struct Record {
        ShortlistedMove move;
        double latest = 0;
        double sum = 0;
        std::uint32_t trials = 0;
        /// For each other move, the sum of the squares of the differences from it.
        std::vector<double> spreads;
        double gap = 0;  ///< to the leader, when it was last in the running
    };

    [[nodiscard]] bool is_open() const;
    void close_world(const Effort& effort);
    /// Puts the leader first, and measures the gaps to it.
    void rank();
    [[nodiscard]] BotDecision best_decision();
    /// The records from best to worst, once they are ranked.
    [[nodiscard]] std::vector<std::size_t> by_gap() const;
    /// The best record of the other move; nothing if that is the leader's own.
    [[nodiscard]] std::optional<std::size_t> rival_for(const Comparing& comparing) const;

    std::vector<Record> records_;
    std::vector<std::size_t> running_;
    double trust_;
    std::uint32_t worlds_ = 0;
};

/// In these games `master` is `hard` with a longer count.
[[nodiscard]] inline SearchBudget budget_at(BotLevel level, SearchBudget budget) {
    if (level == BotLevel::master) budget.share *= 3;
    return budget;
}

/// Gives the decision's comparison, if it has one, the game's own `reason_for` it.
[[nodiscard]] BotDecision with_reason(BotDecision decision, const auto& view, const auto& actions) {
    if (std::optional<MoveComparison>& found = decision.comparison)
        found->reason = reason_for(view, actions[decision.pick], actions[found->other]);
    return decision;
}

/// The chance that the first of `scores` ends highest, if each is yet to move by about `swing`.
[[nodiscard]] double chance_to_lead(std::span<const double> scores, double swing);

}  // namespace cardhall
