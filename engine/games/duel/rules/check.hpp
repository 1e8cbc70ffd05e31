#pragma once

#include "engine/core/result.hpp"
#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// Tests what must hold at every decision, and names the first thing that does not.
[[nodiscard]] Result<> check_invariants(const Pool& pool, const State& state);

}  // namespace cardhall::duel
