#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "engine/review/review.hpp"

namespace cardhall {

struct ReviewOptions {
    SearchBudget budget{.share = review_share};  ///< for each move
    std::size_t threads = std::max(1U, std::thread::hardware_concurrency());
    /// Its moves are judged before the others', once all have a rough chance.
    std::optional<Seat> first_seat;
    bool begins_roughly = true;
};

/// Works a review out on threads of its own. Destroying it stops them.
class ReviewJob {
public:
    /// Both must outlive this.
    ReviewJob(const Recording& recording, const Ruleset& ruleset, ReviewOptions options = {});

    /// Rises whenever `progress` would give something new.
    [[nodiscard]] std::size_t version() const { return version_; }
    [[nodiscard]] bool is_over() const { return is_over_; }
    /// Nothing until the match has been played again.
    [[nodiscard]] std::optional<Result<Review>> progress() const;
    /// Waits until it is complete, or has failed.
    [[nodiscard]] Result<Review> finish();

private:
    void lead(const Recording& recording, const std::stop_token& stop);
    /// Takes moves from `order` until none is left: once for their chances, then to judge them.
    void work(const Review& review, std::span<const std::size_t> order,
              const std::stop_token& stop);
    void change(const auto& how);

    const Ruleset& ruleset_;
    ReviewOptions options_;
    mutable std::mutex mutex_;
    std::optional<Result<Review>> review_;
    std::atomic<std::size_t> version_ = 0;
    std::atomic<bool> is_over_ = false;
    std::atomic<std::size_t> next_task_ = 0;
    std::jthread leader_;  ///< last, so that it ends before the rest goes
};

}  // namespace cardhall
