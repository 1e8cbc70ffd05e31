#pragma once

#include "ui/context/app_context.hpp"

namespace cardhall::ui {

/// Draws the open panel, if any, in front of the screen.
void draw_open_panel(AppContext& app, Time now);

}  // namespace cardhall::ui
