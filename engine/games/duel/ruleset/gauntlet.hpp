#pragma once

#include <mutex>
#include <thread>

#include "engine/games/duel/library/library.hpp"

namespace cardhall::duel {

/// A legal deck's games against each starter, with `normal` on both sides, on a thread of its own.
/// The same deck always gets the same result.
class Gauntlet {
public:
    static constexpr int games_against_each = 50;

    struct Score {
        int games = 0;
        int wins = 0;
    };
    struct Standing {
        std::vector<Score> against;  ///< by starter
        bool is_over = false;
        std::optional<Error> failure;

        [[nodiscard]] Score total() const;
    };

    Gauntlet(std::shared_ptr<const Library> library, Deck deck);

    [[nodiscard]] Standing standing() const;

private:
    void run(const Library& library, const Deck& deck, const std::stop_token& stop);

    mutable std::mutex mutex_;
    Standing standing_;
    std::jthread thread_;  ///< last, so that it stops first
};

}  // namespace cardhall::duel
