#pragma once

#include "ui/context/game_ui.hpp"

namespace cardhall::ui {

[[nodiscard]] GameUi bigtwo_ui();

}  // namespace cardhall::ui
