#pragma once

#include "ui/context/game_ui.hpp"

namespace cardhall::ui {

[[nodiscard]] GameUi rummy_ui();

}  // namespace cardhall::ui
