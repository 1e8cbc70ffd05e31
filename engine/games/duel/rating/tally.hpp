#pragma once

#include <cstdint>

#include "engine/games/duel/rating/paired_games.hpp"
#include "engine/games/duel/rating/rating.hpp"

namespace cardhall::duel::rating {

/// Deals added up. The games of one deal are alike, so it is the deals that are the sample.
struct Tally {
    std::uint64_t deals = 0;
    DealResult sum;
    double squared_gains = 0;

    void add(const DealResult& deal);
    [[nodiscard]] Estimate edge() const;
    [[nodiscard]] double mean(double DealResult::*of) const;
};

}  // namespace cardhall::duel::rating
