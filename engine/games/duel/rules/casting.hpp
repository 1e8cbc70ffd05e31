#pragma once

// A spell that an effect casts adds no link. It waits among the triggers, with its targets.

#include "engine/games/duel/rules/run.hpp"

namespace cardhall::duel {

/// Whether the ability in `scope` may still affect `card` as its target number `index`.
[[nodiscard]] bool suits_target(const Referee& referee, const Scope& scope, std::size_t index,
                                const CardRef& card, bool either_side);

/// For the node that casts `spell`: settles its targets, asking if need be, and queues it.
void cast_spell(Run& run, const CardRef& spell);
/// For that node's later visits, each with a target that was asked for.
void go_on_aiming(Run& run);
/// The options of a choice of the kind `aim`.
[[nodiscard]] Selection options_to_aim_at(const Pool& pool, const State& state);

/// Starts the effect of a spell that was queued.
void start_cast_spell(Referee& referee, Trigger cast);

}  // namespace cardhall::duel
