#include "engine/bots/thought.hpp"

#include <algorithm>

namespace cardhall {

Effort::Effort(Allowance allowance, std::uint64_t count)
    : allowance_(std::move(allowance)),
      count_(std::max(1.0, allowance_.share * static_cast<double>(count))) {}

double Effort::used() const {
    if (allowance_.stop.stop_requested()) return 1;
    const double counted = static_cast<double>(done_) / count_;
    if (!allowance_.time && !allowance_.deadline) return counted;
    const std::chrono::duration<double> gone = std::chrono::steady_clock::now() - start_;
    // Until a deadline passes it must not steer the search, or games would not repeat.
    if (allowance_.deadline && gone >= *allowance_.deadline) return 1;
    if (!allowance_.time) return counted;
    return gone < *allowance_.time ? gone / *allowance_.time : 1;
}

}  // namespace cardhall
