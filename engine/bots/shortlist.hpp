#pragma once

// How `hard` chooses in Rummy and Big Two. Each move on a shortlist is rehearsed in the same
// invented worlds, so luck mostly cancels, and a move is dropped once it is clearly behind.

#include <span>

#include "engine/bots/thought.hpp"

namespace cardhall {

/// A move that is worth rehearsing. Several may begin with the same action.
struct Prospect {
    std::size_t action = 0;
    /// How far it looks to be behind the best, as a chance to win, before any rehearsal.
    double handicap = 0;
};

class Shortlist {
public:
    /// The handicaps count for as much as `trust` worlds. There must be a prospect.
    Shortlist(std::span<const Prospect> prospects, double trust);

    /// Goes on until the move is clear or the effort, counted in rehearsals, is spent. `invent`
    /// makes a world, and `rehearse(world, i)` gives the chance to win there with prospect i.
    [[nodiscard]] Thought settle(Effort& effort, const auto& invent, const auto& rehearse) {
        while (is_open() && !effort.is_spent()) {
            auto world = invent();
            for (const std::size_t i : running_) records_[i].latest = rehearse(world, i);
            effort.add(running_.size() + 1);
            close_world(effort);
        }
        return thought();
    }

private:
    struct Record {
        Prospect prospect;
        double latest = 0;
        double sum = 0;
        std::uint32_t trials = 0;
        /// For each other prospect, the sum of the squares of the differences from it.
        std::vector<double> spreads;
        double gap = 0;  ///< to the leader, when it was last in the running
    };

    [[nodiscard]] bool is_open() const;
    void close_world(const Effort& effort);
    /// Puts the leader first, and measures the gaps to it.
    void rank();
    [[nodiscard]] Thought thought();

    std::vector<Record> records_;
    std::vector<std::size_t> running_;
    double trust_;
    std::uint32_t worlds_ = 0;
};

/// The chance that the first of `scores` ends highest, if each is yet to move by about `swing`.
[[nodiscard]] double chance_to_lead(std::span<const double> scores, double swing);

}  // namespace cardhall
