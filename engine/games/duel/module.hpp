#pragma once

#include "engine/module/game_module.hpp"

namespace cardhall::duel {

[[nodiscard]] GameModule game_module();

}  // namespace cardhall::duel
