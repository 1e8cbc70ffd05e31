#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/named_enum.hpp"

namespace cardhall {

/// A place at a table, counted from 0.
enum class Seat : std::uint8_t {};

inline constexpr std::size_t max_seats = 8;

[[nodiscard]] constexpr Seat seat_at(std::size_t index) {
    return static_cast<Seat>(index);
}

/// Whom a view or an event is for: a seat, a spectator (neither field set) or the all-seeing.
struct Viewer {
    std::optional<Seat> seat;
    bool sees_all = false;

    [[nodiscard]] static constexpr Viewer at(Seat place) { return {.seat = place}; }
    [[nodiscard]] static constexpr Viewer spectator() { return {}; }
    [[nodiscard]] static constexpr Viewer all_seeing() { return {.sees_all = true}; }

    bool operator==(const Viewer&) const = default;
    static void fields(auto&& field) {
        field("seat", &Viewer::seat);
        field("sees_all", &Viewer::sees_all);
    }
};

/// How a match ended. No winners is a draw.
struct Outcome {
    std::vector<Seat> winners;

    bool operator==(const Outcome&) const = default;
    static void fields(auto&& field) { field("winners", &Outcome::winners); }
};

}  // namespace cardhall
