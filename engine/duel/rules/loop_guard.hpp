#pragma once

// One link or phase change may cause only so many triggers and nodes. Past that, the running
// effect and all that waits are dropped, and play goes on.

#include "engine/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Each returns false if this one is too many, and has then cut the loop.
[[nodiscard]] bool count_trigger(Referee& referee, const Trigger& trigger);
[[nodiscard]] bool count_node(Referee& referee);

}  // namespace cardhall::duel
