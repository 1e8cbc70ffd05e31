#pragma once

// One link or phase change may cause only so many triggers, nodes and events, and so much work.
// Past that, the running effect and all that waits are dropped, and play goes on.

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Each returns false if this one is too many, and has then cut the loop.
[[nodiscard]] bool count_trigger(Referee& referee, const Trigger& trigger);
[[nodiscard]] bool count_node(Referee& referee);

/// For a referee whose meter is overspent.
[[gnu::cold]] void cut_overspent(Referee& referee);
[[gnu::cold]] void restart_overspent(Referee& referee);

/// Starts the counts afresh, for a new link or a change of phase.
[[gnu::always_inline]] inline void restart_counts(Referee& referee) {
    if (referee.meter.is_overspent()) return restart_overspent(referee);
    referee.state.budget = {};
    referee.meter.renew();
}

/// These carry what a link has spent over a pause for a choice.
void pause_counts(Referee& referee);
void resume_counts(Referee& referee);

}  // namespace cardhall::duel
