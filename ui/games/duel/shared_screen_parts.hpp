#pragma once

// What Duel adds to the main menu and to the setup of practice.

#include "ui/context/app_context.hpp"

namespace cardhall::ui {

[[nodiscard]] std::unique_ptr<MenuPart> duel_menu_part(AppContext& app);
[[nodiscard]] std::unique_ptr<SetupPart> duel_setup_part(AppContext& app);

}  // namespace cardhall::ui
