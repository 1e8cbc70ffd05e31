#pragma once

#include "ui/context/game_ui.hpp"

namespace cardhall::ui {

[[nodiscard]] GameUi duel_ui();

}  // namespace cardhall::ui
