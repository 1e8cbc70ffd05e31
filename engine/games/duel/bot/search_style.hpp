#pragma once

// What sets `master` apart from `hard`. Both use the search of search.hpp.

#include <functional>

#include "engine/games/duel/bot/network.hpp"
#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

/// How many turns a rollout goes on for, once the seat is to act in its next turn.
enum class Depth : std::uint8_t { none };

struct SearchStyle {
    const Network* network = nullptr;
    /// Moves tried in all, for one decision.
    std::uint64_t moves_to_try = 0;
    /// How many positions the planner keeps after each move.
    std::size_t plan_width = 0;
    /// The same at most, in the searches for a lethal and for a way out of one.
    std::size_t widest_lethal = 0;
    std::size_t widest_escape = 0;
    /// The race is between this many whole plans, and first moves that the policy follows up.
    std::size_t plans_raced = 0;
    std::size_t first_moves_raced = 0;
    /// A contender is dropped once it is this many standard errors short of a gain worth having.
    double errors_allowed = 0;
    double gain_worth_having = 0;
    /// In a rollout, neither seat picks its moves by luck or secrets that it could not know.
    bool is_blindfolded = false;
    Depth depth = Depth::none;
    /// The contenders that come close race again, in deeper rollouts.
    Depth depth_of_final = Depth::none;
    bool uses_threads = false;
    /// How far behind a finalist may be while the game is even, and how many there may be.
    double reach_of_final = 0;
    std::size_t finalists = 0;
};

[[nodiscard]] SearchStyle hard_style();
[[nodiscard]] SearchStyle master_style();

/// Invents a whole state that fits what the seat to act knows. Any thread may call it.
using Worlds = std::function<State(RandomStream& random)>;

/// The pool and the view must outlive these.
[[nodiscard]] Worlds sampled_worlds(const Pool& pool, const View& view);
[[nodiscard]] Worlds believed_worlds(const Pool& pool, const View& view);

}  // namespace cardhall::duel
