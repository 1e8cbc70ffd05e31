#include "engine/bots/decision.hpp"

#include <algorithm>

namespace cardhall {

SearchBudget SearchBudget::part(double fraction) const {
    SearchBudget less = *this;
    less.share *= fraction;
    for (std::optional<std::chrono::milliseconds>* limit : {&less.time, &less.deadline}) {
        if (*limit) *limit = std::chrono::ceil<std::chrono::milliseconds>(**limit * fraction);
    }
    return less;
}

Effort::Effort(SearchBudget budget, std::uint64_t count)
    : budget_(std::move(budget)),
      count_(std::max(1.0, budget_.share * static_cast<double>(count))) {}

double Effort::used() const {
    if (budget_.stop.stop_requested()) return 1;
    const double counted = static_cast<double>(done_) / count_;
    if (!budget_.time && !budget_.deadline) return counted;
    const std::chrono::duration<double> gone = std::chrono::steady_clock::now() - start_;
    // Until a deadline passes it must not steer the search, or games would not repeat.
    if (budget_.deadline && gone >= *budget_.deadline) return 1;
    if (!budget_.time) return counted;
    return gone < *budget_.time ? gone / *budget_.time : 1;
}

}  // namespace cardhall
