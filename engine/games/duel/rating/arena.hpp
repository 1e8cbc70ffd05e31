#pragma once

#include <cstdint>
#include <deque>

#include "engine/games/duel/rating/tally.hpp"

namespace cardhall::duel::rating {

/// Plays deals with one pool's cards, on several threads.
class Arena {
public:
    /// Both must outlive it.
    Arena(const Pool& pool, const Plan& plan) : pool_(pool), plan_(plan) {}

    /// Whether `tally` has about that many games, or the work of several times as many.
    [[nodiscard]] static bool has_reached(const Tally& tally, std::uint64_t games);
    /// Adds the next few deals on the way there, in an order that does not depend on the threads.
    /// After a stop it adds none.
    void play_round(const Lineup& lineup, Tally& tally, std::uint64_t games);
    /// Shares the tasks out among the threads. After a stop, some are left undone.
    void for_each(std::size_t tasks, const std::function<void(std::size_t task, Player&)>& perform);

private:
    const Pool& pool_;
    const Plan& plan_;
    std::deque<Player> players_;  ///< one for each thread, kept for what it knows of the cards
};

}  // namespace cardhall::duel::rating
