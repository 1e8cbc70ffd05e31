#pragma once

#include "ui/context/game_ui.hpp"

namespace cardhall::ui {

/// One for each of `built_in_games`.
[[nodiscard]] std::vector<GameUi> built_in_game_uis();

}  // namespace cardhall::ui
