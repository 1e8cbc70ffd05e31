#pragma once

#include "engine/games/duel/design/pack_edit.hpp"
#include "engine/module/scenario_files.hpp"

namespace cardhall::duel {

/// The table of `trial.json` in the assets, with a card that need not be saved yet: twice in the
/// hand, or as the hero or its power. Two cards of each tribe that it speaks of are on hand too.
/// `edit` has that one card, which is of the pack at `pack`.
[[nodiscard]] Result<OpenedScenario> open_trial(const design::PackEdit& edit, const Path& pack,
                                                const Pool& pool, const Path& assets,
                                                const Path& data, int seed = 0);

}  // namespace cardhall::duel
