#pragma once

#include <future>
#include <mutex>

#include "engine/games/duel/draft/ratings.hpp"
#include "engine/module/game_module.hpp"

namespace cardhall::duel::draft {

/// The ratings for one supply. Those of the game's own cards come with it. Others are simulated
/// when they are first wanted, and kept in the cache. Any thread may use it.
class RatingStore {
public:
    /// `supply` must outlive this.
    RatingStore(const Supply& supply, Folders folders)
        : supply_(supply), folders_(std::move(folders)) {}
    RatingStore(const RatingStore&) = delete;
    RatingStore& operator=(const RatingStore&) = delete;
    ~RatingStore() { stop_.request_stop(); }

    /// From 0 to 1, or nothing once they are there.
    [[nodiscard]] std::optional<double> progress() const;
    /// Waits for them.
    [[nodiscard]] const Ratings& ratings() const { return started().get(); }

private:
    [[nodiscard]] const std::shared_future<Ratings>& started() const;

    const Supply& supply_;
    Folders folders_;
    std::stop_source stop_;
    mutable std::atomic<double> done_ = 0;
    mutable std::mutex mutex_;
    mutable std::shared_future<Ratings> ratings_;  ///< last, as destroying it waits for its thread
};

[[nodiscard]] inline Path built_in_ratings_path(const Path& assets) {
    return assets / "draft_ratings.json";
}

/// Adds those in the file, if it can be read. A card that has changed since has none.
void read_ratings(const Pool& pool, const Path& file, Ratings& ratings);
/// The text of such a file, with these cards.
[[nodiscard]] std::string ratings_text(const Pool& pool, const Ratings& ratings,
                                       std::span<const CardId> cards);

}  // namespace cardhall::duel::draft
