#pragma once

#include "engine/record/record_report.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

/// Wins above a line and losses below it, with a column for each period. The one that is pointed at
/// says its numbers.
void draw_record_chart(WidgetContext& context, Widgets& widgets, const Periods& periods, Rect area);

/// A pip for each of the latest matches. One with an undo or a hint is hollow.
void draw_latest_results(WidgetContext& context, const RecordReport& report, Rect row);

/// Wins, draws and losses side by side, with the wins that had help in a darker green.
void draw_score_bar(Canvas& canvas, const Score& score, Rect bar);

/// Says what each colour means.
void draw_score_legend(WidgetContext& context, Rect row);

}  // namespace cardhall::ui
