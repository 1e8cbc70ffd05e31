#pragma once

#include "ui/context/game_ui.hpp"

namespace cardhall::ui::draft {

[[nodiscard]] GameUi game_ui();

}  // namespace cardhall::ui::draft
