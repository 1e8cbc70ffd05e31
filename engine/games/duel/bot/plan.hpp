#pragma once

// Plans the rest of a turn in one invented world, in which nobody responds.

#include <functional>
#include <optional>
#include <vector>

#include "engine/bots/decision.hpp"
#include "engine/games/duel/bot/lookahead.hpp"

namespace cardhall::duel {

/// Moves of one seat, each made once the chain of the one before has resolved.
struct Line {
    std::vector<Action> moves;
    int value = 0;
    /// How many of the moves are made before chance has a say. The rest fit only this world.
    std::size_t certain = 0;
};

/// Which positions a search keeps. Those that have spent most tend to look best, and would crowd
/// out a line that saves its cards for later; `each_spending` keeps the best at each level of
/// spending.
enum class Breadth : std::uint8_t { best, each_spending };

struct Planning {
    /// How many positions are kept after each move.
    std::size_t width = 1;
    /// The search ends when this much of the effort is used.
    double until = 1;
    /// How good a position looks for the planning seat, with its turn still going on.
    std::function<int(const State&)> heuristic;
    /// What it is worth to end the turn there.
    std::function<int(const State&)> ending;
    Breadth breadth = Breadth::best;
    std::optional<Action> first;  ///< that every line must begin with
};

/// A beam search for the seat to act, in its own turn. Returns up to `most` lines that lead to
/// different positions, the best first. Each ends the turn or the game.
[[nodiscard]] std::vector<Line> plan_turn(Lookahead& lookahead, const State& world,
                                          const Planning& planning, std::size_t most,
                                          Effort& effort);

/// A line that wins in this turn. It widens its search up to `widest` while the win looks near.
[[nodiscard]] std::optional<Line> find_lethal(Lookahead& lookahead, const State& world,
                                              std::size_t widest, Effort& effort, double until = 1,
                                              const std::optional<Action>& first = {});

}  // namespace cardhall::duel
