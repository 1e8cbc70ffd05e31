#pragma once

#include "engine/games/duel/rating/rating.hpp"
#include "ui/widgets/widget_context.hpp"

namespace cardhall::ui::rating {

[[nodiscard]] Colour colour_of(duel::rating::Verdict verdict);

/// The figure with its margin, and then a bar from the middle with a whisker for the interval, over
/// a band that shows what is fair.
void draw_edge(WidgetContext& context, Rect row, const duel::rating::Estimate& edge,
               double tolerance);

}  // namespace cardhall::ui::rating
