#pragma once

#include <span>
#include <vector>

#include "engine/bots/decision.hpp"
#include "engine/games/duel/state/action.hpp"

namespace cardhall::duel {

/// A plan for the seat's next moves, with how it has done.
struct Contender {
    std::vector<Action> moves;
    double guess = 0;             ///< of its utility, before any rollout
    std::vector<double> results;  ///< by world
    bool is_running = true;

    [[nodiscard]] double mean() const;
};

/// Plans that are tried in the same worlds, so that luck mostly cancels between them.
class Race {
public:
    /// Returns false if the plan is in already.
    bool enter(std::span<const Action> moves, double guess);
    std::vector<Contender> contenders;

    /// Of equals, the one that was entered first.
    [[nodiscard]] const Contender& leader() const;
    /// Drops each that is so many standard errors short of being `gain` better than the leader.
    void drop_losers(double errors, double gain);
    [[nodiscard]] std::size_t running() const;
    /// Whether all that still run begin with the same move.
    [[nodiscard]] bool agrees() const;
    /// The leader and up to `most` - 1 of those within `reach` of it, with no results yet. They
    /// leave room for the best that begins with another move.
    [[nodiscard]] Race finalists(double reach, std::size_t most) const;

    /// Each first move is worth as much as the best contender that starts with it, and the leader's
    /// comes first.
    [[nodiscard]] std::vector<Candidate> candidates(std::span<const Action> actions) const;

private:
    /// Each with how far it is behind the leader, the nearest first.
    [[nodiscard]] std::vector<std::pair<double, const Contender*>> standings() const;
};

}  // namespace cardhall::duel
