#pragma once

#include "net/protocol/lan_options.hpp"

namespace cardhall::net {

/// Measures the time that a room lives through, and notices when the host was suspended or its
/// clock was set.
class RoomClock {
public:
    using Wall = std::chrono::system_clock;

    RoomClock(Clock::time_point steady, Wall::time_point wall) : steady_(steady), wall_(wall) {}

    /// The time since the last call, or nothing after such a break.
    [[nodiscard]] std::optional<Millis> advance(Clock::time_point steady, Wall::time_point wall) {
        const auto elapsed = std::chrono::floor<Millis>(steady - steady_);
        steady_ += elapsed;
        // On some systems only the wall clock runs during a suspend.
        const auto on_wall = std::chrono::abs(wall - std::exchange(wall_, wall));
        if (elapsed > longest_step || on_wall > longest_step) return std::nullopt;
        return elapsed;
    }

private:
    static constexpr Millis longest_step{2'500};

    Clock::time_point steady_;
    Wall::time_point wall_;
};

}  // namespace cardhall::net
