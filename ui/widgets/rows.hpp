#pragma once

// The plates and bars that lists are made of.

#include "ui/widgets/widget_context.hpp"

namespace cardhall::ui {

/// The part of a list's row that its plate covers.
[[nodiscard]] Rect plate_of_row(Rect row);
/// The plate behind one row of a list. Returns the part to write on.
Rect draw_row(WidgetContext& context, Rect row, bool is_lit = false);
void draw_progress(WidgetContext& context, Rect rect, float part, std::string_view label);

}  // namespace cardhall::ui
