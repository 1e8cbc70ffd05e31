#pragma once

#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// They are also what `own_cards` gives.
[[nodiscard]] std::unique_ptr<GameScreens> duel_screens(AppContext& app);

}  // namespace cardhall::ui
