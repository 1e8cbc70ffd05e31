#pragma once

// How `hard` chooses in Rummy and Big Two. Each move on a shortlist is rolled out in the same
// invented worlds, so luck mostly cancels, and a move is dropped once it is clearly behind.

#include <span>

#include "engine/bots/decision.hpp"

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

    /// Goes on until the move is clear or the effort, counted in rollouts, is spent. `invent`
    /// makes a world, and `roll_out(world, i)` gives the chance to win there with move i.
    [[nodiscard]] BotDecision settle(Effort& effort, const auto& invent, const auto& roll_out) {
        while (is_open() && !effort.is_spent()) {
            auto world = invent();
            for (const std::size_t i : running_) records_[i].latest = roll_out(world, i);
            effort.add(running_.size() + 1);
            close_world(effort);
        }
        return best_decision();
    }

private:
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

    std::vector<Record> records_;
    std::vector<std::size_t> running_;
    double trust_;
    std::uint32_t worlds_ = 0;
};

/// The chance that the first of `scores` ends highest, if each is yet to move by about `swing`.
[[nodiscard]] double chance_to_lead(std::span<const double> scores, double swing);

}  // namespace cardhall
