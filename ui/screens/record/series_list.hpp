#pragma once

#include "ui/context/app_context.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

/// The player's runs and drafts, the newest first, in a frame.
void draw_series_list(AppContext& app, Widgets& widgets, std::span<const SeriesResult> results,
                      Rect frame, float& offset);

}  // namespace cardhall::ui
