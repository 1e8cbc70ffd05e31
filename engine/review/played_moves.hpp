#pragma once

#include "engine/match/recording.hpp"

namespace cardhall {

/// A decision of a recorded match at which the seat had a choice.
struct PlayedMove {
    std::size_t step = 0;  ///< after which it was asked; the next step is the move
    int turn = 0;
    Seat seat{};
    Update update;         ///< all that the seat knew then, and its legal moves
    std::size_t move = 0;  ///< among those
};

/// Plays the match again. It fails for one viewer's record, or if the rules no longer agree with
/// it.
[[nodiscard]] Result<std::vector<PlayedMove>> played_moves(const Recording& recording,
                                                           const Ruleset& ruleset);

}  // namespace cardhall
