#pragma once

// Finds the plans that are worth racing.

#include "engine/games/duel/bot/plan.hpp"
#include "engine/games/duel/bot/race.hpp"
#include "engine/games/duel/bot/rollouts.hpp"

namespace cardhall::duel {

class Entrants {
public:
    /// Each plan will begin with one of `actions`, which are all the legal moves or just one.
    Entrants(const SearchStyle& style, Rollouts& rollouts, std::span<const Action> actions,
             Effort& effort, Race& race)
        : style_(style), rollouts_(rollouts), actions_(actions), effort_(effort), race_(race) {}

    /// A lethal, the best plans, the best single moves, and doing nothing. There will be one at
    /// least.
    void enter_first(const State& world);
    /// The way out of a lethal often looks poor to the network, so it is sought by trial, in a
    /// world where the leader dies. `worlds` are all those that were tried so far.
    void enter_escapes(std::span<const State> worlds);

private:
    bool enter(std::span<const Action> moves, double guess);
    void enter_plans(const State& world);
    [[nodiscard]] std::vector<Contender> survivors_in(const State& world, std::size_t width);
    [[nodiscard]] std::optional<Action> only_move() const;
    [[nodiscard]] Planning planning_with(Seat seat, std::size_t width, double until,
                                         Breadth breadth);

    const SearchStyle& style_;
    Rollouts& rollouts_;
    std::span<const Action> actions_;
    Effort& effort_;
    Race& race_;
};

}  // namespace cardhall::duel
