#pragma once

#include <deque>

#include "engine/games/duel/bot/race.hpp"
#include "engine/games/duel/bot/rollouts.hpp"

namespace cardhall::duel {

/// How `hard` and `master` choose. It plans several ways to play the rest of the turn, and races
/// them: each is tried in the same invented worlds, through the other seat's answers and its whole
/// next turn, until one is clearly the best.
class PlanSearch {
public:
    /// Whether it is enough to know how the best plan begins.
    enum class Goal : std::uint8_t { first_move, whole_plan };

    PlanSearch(const Pool& pool, const SearchStyle& style, Worlds worlds, RandomStream& random);

    /// `actions` are the legal moves.
    [[nodiscard]] BotDecision decide(std::span<const Action> actions, const SearchBudget& budget);

    struct Findings {
        std::vector<Action> plan;
        BotDecision decision;
    };
    /// The best plan that begins with one of `actions`: all the legal moves, or just one. It races
    /// `suggested` too, if that has any moves.
    [[nodiscard]] Findings best_plan(std::span<const Action> actions, Goal goal,
                                     const SearchBudget& budget,
                                     std::span<const Action> suggested = {});

    [[nodiscard]] State invent_world() { return worlds_(random_); }
    [[nodiscard]] Rollouts& rollouts() { return threads_.front(); }

private:
    /// One stage of a race.
    struct Heat {
        Depth depth = Depth::none;
        std::size_t fewest_worlds = 0;
        double until = 1;  ///< the part of the effort by whose end it is over
    };

    void add_thread();
    void run(Race& race, const Heat& heat, Goal goal, Effort& effort);
    /// Tries those that still run in more worlds. Returns false if the effort ran out.
    bool try_all(Race& race, std::span<const State> worlds, Depth depth, Effort& effort);

    const Pool& pool_;
    SearchStyle style_;
    Worlds worlds_;
    RandomStream& random_;
    State first_world_;
    DeckContents lists_;
    std::deque<Rollouts> threads_;
};

}  // namespace cardhall::duel
