#pragma once

#include <algorithm>

#include "net/options.hpp"

namespace cardhall::net {

/// Allows a guest 100 messages a second, in bursts of 300.
class RateLimit {
public:
    /// Counts a message. False if it is one too many.
    [[nodiscard]] bool allow(Clock::time_point now) {
        paid_until_ = std::max(paid_until_, now) + cost;
        return paid_until_ - now <= burst * cost;
    }
    /// Takes back the count of the last message.
    void refund() { paid_until_ -= cost; }

private:
    static constexpr Millis cost{10};
    static constexpr int burst = 300;

    Clock::time_point paid_until_;
};

}  // namespace cardhall::net
