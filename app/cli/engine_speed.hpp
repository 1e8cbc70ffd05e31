#pragma once

// How fast the engines are, on the calling thread. docs/figures.md has the method.

#include <chrono>

#include "engine/games/duel/bench/playouts.hpp"
#include "engine/games/duel/library/library.hpp"

namespace cardhall::bench {

/// Each is a count a second.
struct Figures {
    double actions = 0;
    double games = 0;
    double clones = 0;
    double samples = 0;
    double positions = 0;
    double deadwood_solves = 0;
    double poker_hands = 0;
};

/// Spends about `each` on each figure.
[[nodiscard]] Figures measure(const duel::Library& library, Seconds each);

}  // namespace cardhall::bench
