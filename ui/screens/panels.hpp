#pragma once

#include "ui/screens/screen.hpp"

namespace cardhall::ui {

/// Draws the hall's panel, in front of its screen.
void draw_open_panel(Hall& hall, Time now);

}  // namespace cardhall::ui
