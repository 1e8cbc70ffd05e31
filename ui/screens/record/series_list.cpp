#include "ui/screens/record/series_list.hpp"

#include <fmt/format.h>

#include "engine/record/record_report.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui {

void draw_series_list(AppContext& app, Widgets& widgets, std::span<const SeriesResult> results,
                      Rect frame, float& offset) {
    draw_frame(app.drawing, frame);
    if (results.empty()) return write_empty(app, "trophy-cup", "record.series.none", frame);
    for (const auto& [index, rect] :
         widgets.rows("record.series", frame.inset(28), 56, results.size(), offset)) {
        const SeriesResult& result = results[results.size() - 1 - index];
        Rect row = draw_row(app, rect, result.is_won);
        const Rect picture = with_height(cut_left(row, 44, 14), 44);
        if (GameScreens* own = app.screens_of(result.game);
            own != nullptr && !result.deck.hero.empty())
            own->draw_hero(result.deck, picture);
        else
            app.drawing.canvas.glyph(app.glyph_of(result.kind), picture.centre(), 34,
                                     colours::gold);
        write_line(app, day_text(local_day(result.date)), cut_right(row, 110, 16),
                   {14, inks::faint, Align::end});
        write_line(app, fmt::format("{}–{}", result.wins, result.losses), cut_right(row, 70, 8),
                   {18, inks::soft, Align::end, true});
        if (const Rect mark = cut_right(row, 40, 8); result.is_won)
            app.drawing.canvas.glyph("laurels-trophy", mark.centre(), 34, inks::heading);
        write_line(app, series_text(result, app.drawing.catalogue), row,
                   {17, result.is_won ? inks::heading : colours::ivory, Align::start, true});
    }
}

}  // namespace cardhall::ui
