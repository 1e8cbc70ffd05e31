#pragma once

// What games of several deals with the standard deck have in common.

#include <optional>
#include <vector>

#include "engine/core/seat.hpp"
#include "engine/games/standard/card.hpp"

namespace cardhall::standard {

/// A seat brings nothing.
struct NoEntry {
    static void fields(auto&&) {}
};

/// One seat, as a viewer sees it.
struct Holding {
    std::uint8_t count = 0;
    CardSet shown;  ///< those of its cards that the viewer knows
    int score = 0;
    bool has_conceded = false;

    bool operator==(const Holding&) const = default;
    static void fields(auto&& field) {
        field("count", &Holding::count);
        field("shown", &Holding::shown);
        field("score", &Holding::score);
        field("has_conceded", &Holding::has_conceded);
    }
};

/// A line of the score sheet.
struct DealScore {
    std::optional<Seat> winner;  ///< nobody, if the deal ended unscored
    int points = 0;

    bool operator==(const DealScore&) const = default;
    static void fields(auto&& field) {
        field("winner", &DealScore::winner);
        field("points", &DealScore::points);
    }
};

/// The part of a board that is the same in each such game.
struct Circle {
    int deal = 0;  ///< counted from 1
    Seat active{};
    std::vector<Holding> seats;
    std::vector<DealScore> sheet;

    bool operator==(const Circle&) const = default;
    static void fields(auto&& field) {
        field("deal", &Circle::deal);
        field("active", &Circle::active);
        field("seats", &Circle::seats);
        field("sheet", &Circle::sheet);
    }
};

}  // namespace cardhall::standard
