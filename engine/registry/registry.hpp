#pragma once

#include "engine/module/game_module.hpp"

namespace cardhall {

/// In the order of the menus. The first is the one that is meant where none is named.
[[nodiscard]] std::vector<GameModule> built_in_games();

}  // namespace cardhall
