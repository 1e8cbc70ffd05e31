#pragma once

#include "ui/widgets/widget_context.hpp"

namespace cardhall::ui {

/// The title picture, dimmed, behind a screen.
void draw_backdrop(WidgetContext& context);

}  // namespace cardhall::ui
