#pragma once

#include "engine/core/quick_random.hpp"
#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// A quick stand-in for `sample`, for a seat that tries single moves in a whole state. It changes
/// only what such a try could give away: the seat's luck, its next cards and the other's secrets.
[[nodiscard]] State blindfolded(const Pool& pool, State state, QuickRandom& random);

}  // namespace cardhall::duel
