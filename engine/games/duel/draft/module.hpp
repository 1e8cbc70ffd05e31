#pragma once

#include "engine/module/game_module.hpp"

namespace cardhall::duel::draft {

/// It plays with Duel's cards, so Duel must be the program's first game with packs.
[[nodiscard]] GameModule game_module();

}  // namespace cardhall::duel::draft
