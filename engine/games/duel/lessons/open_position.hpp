#pragma once

#include "engine/games/duel/cards/pack.hpp"
#include "engine/module/scenario_files.hpp"

namespace cardhall::duel {

/// Opens the one scenario that `file` holds or might hold, among the cards of `packs`.
[[nodiscard]] Result<OpenedScenario> open_position(Json json, const Path& file,
                                                   std::vector<Pack> packs, const Path& assets);

}  // namespace cardhall::duel
