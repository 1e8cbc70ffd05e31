#include "ui/screens/record/record_chart.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {
namespace {

constexpr Colour chart_won = rgb(0x5fd47a);
constexpr Colour chart_aided = rgb(0x2c7f58);
constexpr Colour chart_drawn = rgb(0x8d97ad);
constexpr Colour chart_lost = rgb(0xe0604e);

std::string period_text(std::chrono::sys_days first, PeriodLength length) {
    return day_text(first).substr(0, length == PeriodLength::year    ? 4
                                     : length == PeriodLength::month ? 7
                                                                     : 10);
}

}  // namespace

void draw_record_chart(WidgetContext& context, Widgets& widgets, const Periods& periods,
                       Rect area) {
    Canvas& canvas = context.drawing.canvas;
    const Rect caption = cut_top(area, 22, 4);
    const Rect dates = cut_bottom(area, 18, 2);
    canvas.fill(area, 6, rgb(0x060912, 0.6F));
    Rect plot = padded(area, {.left = 36, .top = 10, .right = 8, .bottom = 10});
    int most_won = 1;
    int most_lost = 1;
    for (const auto& [first, score] : periods.scores) {
        most_won = std::max(most_won, score.won + score.drawn);
        most_lost = std::max(most_lost, score.lost);
    }
    const float unit = plot.height / static_cast<float>(most_won + most_lost);
    const float zero = std::round(plot.y + unit * static_cast<float>(most_won));
    for (const auto& [count, y] : {std::pair{most_won, plot.y}, {most_lost, plot.bottom()}}) {
        canvas.fill(Rect{plot.x, y, plot.width, 1}, 0, colours::white.faded(0.08F));
        write_line(context, std::to_string(count), {area.x, y - 8, 30, 16},
                   {12, inks::faint, Align::end});
    }

    std::string words = context.drawing.catalogue.name("record.chart", periods.length);
    const float step = std::min(plot.width / static_cast<float>(periods.scores.size()), 64.F);
    for (const auto& [first, score] : periods.scores) {
        const Rect column = cut_left(plot, step);
        const std::string period = period_text(first, periods.length);
        if (widgets.area("record.period." + period, column, WidgetState::Use::look).is_hovered) {
            canvas.fill(column, 0, colours::white.faded(0.08F));
            words = context.drawing.catalogue.name(
                "record.period", periods.length, {{"date", period}, {"score", score_text(score)}});
        }
        const auto block = [&](int from, int count, Colour colour) {
            const Rect place{column.x + 2, zero - unit * static_cast<float>(from + count), step - 4,
                             unit * static_cast<float>(count)};
            if (count > 0) canvas.fill(place, 0, colour);
        };
        block(0, score.won_unaided, chart_won);
        block(score.won_unaided, score.won - score.won_unaided, chart_aided);
        block(score.won, score.drawn, chart_drawn);
        block(-score.lost, score.lost, chart_lost);
    }
    canvas.fill(Rect{area.x + 36, zero - 1, area.width - 44, 2}, 0, colours::gold);
    write_line(context, words, caption, {14, inks::soft, Align::start, true});
    const Rect under{area.x + 36, dates.y, std::max(plot.x - area.x - 36, 170.F), dates.height};
    write_line(context, period_text(periods.scores.front().first, periods.length), under,
               {12, inks::faint});
    if (periods.scores.size() > 1)
        write_line(context, period_text(periods.scores.back().first, periods.length), under,
                   {12, inks::faint, Align::end});
}

void draw_latest_results(WidgetContext& context, const RecordReport& report, Rect row) {
    constexpr std::size_t most = 20;
    Canvas& canvas = context.drawing.canvas;
    write_line(context, context.say("record.latest"), cut_left(row, 70),
               {14, inks::soft, Align::start, true});
    const float step = row.width / most;
    for (const PlayedMatch* match :
         std::span(report.matches).last(std::min(most, report.matches.size()))) {
        const Rect pip = Rect::around(cut_left(row, step).centre(), {20, 20});
        const Colour colour = match->result == MatchResult::won    ? chart_won
                              : match->result == MatchResult::lost ? chart_lost
                                                                   : chart_drawn;
        match->is_aided() ? canvas.stroke(pip, 5, 1.5F, colour) : canvas.fill(pip, 5, colour);
        write_line(context, context.drawing.catalogue.name("record.pip", match->result), pip,
                   {12, match->is_aided() ? colour : colours::night, Align::centre, true});
    }
}

void draw_score_bar(Canvas& canvas, const Score& score, Rect bar) {
    const float unit = bar.width / static_cast<float>(std::max(score.played, 1));
    for (const auto& [count, colour] : {std::pair{score.won_unaided, chart_won},
                                        {score.won - score.won_unaided, chart_aided},
                                        {score.drawn, chart_drawn},
                                        {score.lost, chart_lost}}) {
        if (count > 0) canvas.fill(cut_left(bar, unit * static_cast<float>(count)), 0, colour);
    }
}

void draw_score_legend(WidgetContext& context, Rect row) {
    Canvas& canvas = context.drawing.canvas;
    for (const auto& [key, colour] : {std::pair{"record.legend.won", chart_won},
                                      {"record.legend.aided", chart_aided},
                                      {"record.legend.drawn", chart_drawn},
                                      {"record.legend.lost", chart_lost}}) {
        const std::string text = context.say(key);
        canvas.fill(with_height(cut_left(row, 12, 6), 12), 3, colour);
        write_line(context, text, cut_left(row, canvas.measure(text, {.size = 13}).width + 4, 16),
                   {13, inks::soft});
    }
}

}  // namespace cardhall::ui
