#pragma once

#include "ui/context/app_context.hpp"

namespace cardhall::ui {

[[nodiscard]] std::unique_ptr<Screen> menu_screen(AppContext& app);

}  // namespace cardhall::ui
