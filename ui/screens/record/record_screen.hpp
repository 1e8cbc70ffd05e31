#pragma once

#include <memory>

#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// The player's wins and losses.
[[nodiscard]] std::unique_ptr<Screen> record_screen(AppContext& app);

}  // namespace cardhall::ui
