#pragma once

#include <algorithm>
#include <chrono>

namespace cardhall::net {

/// Allows so many things a second, in bursts of so many. Times count from any fixed moment.
class RateLimit {
public:
    using Time = std::chrono::nanoseconds;

    RateLimit(int each_second, int burst)
        : cost_(Time(std::chrono::seconds(1)) / each_second), burst_(burst) {}

    /// Counts one, unless it is one too many.
    [[nodiscard]] bool allow(Time now) {
        const Time paid_until = std::max(paid_until_, now) + cost_;
        if (paid_until - now > burst_ * cost_) return false;
        paid_until_ = paid_until;
        return true;
    }
    /// Takes back the count of the last one.
    void refund() { paid_until_ -= cost_; }

private:
    Time cost_;
    int burst_;
    Time paid_until_{};
};

}  // namespace cardhall::net
