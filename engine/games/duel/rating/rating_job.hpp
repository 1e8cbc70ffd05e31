#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "engine/games/duel/rating/rating.hpp"

namespace cardhall::duel::rating {

/// Cards to rate, among those of a library.
struct Subjects {
    std::shared_ptr<const Library> library;
    std::vector<CardId> cards;
};

/// A card of `draft`, which needs to hold only what that card names, laid over `library`'s cards.
[[nodiscard]] Result<Subjects> draft_among(const Library& library, const Pool& draft, CardId card);

/// A rating on threads of its own. It is cancelled when this is destroyed.
class RatingJob {
public:
    struct Standing {
        std::shared_ptr<const Library> library;  ///< null until the cards have been found
        Report report;
        std::optional<Error> failure;
        bool is_over = false;
    };

    /// `find` is called on the job's thread. A single card is rated closely. The job gives the
    /// plan its own `stop` and `on_progress`.
    RatingJob(std::function<Result<Subjects>()> find, Plan plan);

    /// A new one each time that anything has changed, and never null.
    [[nodiscard]] std::shared_ptr<const Standing> standing() const;
    /// It ends soon after, with what it has found.
    void stop() { thread_.request_stop(); }

private:
    void run(const Result<Subjects>& subjects, Plan plan);
    void publish(Standing standing);

    mutable std::mutex mutex_;
    std::shared_ptr<const Standing> standing_ = std::make_shared<const Standing>();
    std::jthread thread_;  ///< last, so that it stops first
};

}  // namespace cardhall::duel::rating
