#pragma once

#include "engine/core/result.hpp"

namespace cardhall::test {

struct RoughMatch {
    std::size_t updates = 0;
    std::size_t drops = 0;     ///< cables pulled
    std::size_t restarts = 0;  ///< of a client
};

/// Plays one seeded match of Duel, Rummy or Big Two on a server. Each guest loses a tenth of its
/// datagrams each way, and now and then has its cable pulled or is restarted. It fails if the match
/// sticks, or if any update differs from what the server's journal gives for that seat.
[[nodiscard]] Result<RoughMatch> play_rough_match(std::uint64_t seed);

}  // namespace cardhall::test
