#include "ui/screens/record/record_screen.hpp"

#include <algorithm>

#include "ui/screens/common/game_options.hpp"
#include "ui/screens/practice/screens.hpp"
#include "ui/screens/record/record_chart.hpp"
#include "ui/screens/record/series_list.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/bot_mark.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {
namespace {

constexpr std::size_t most_chart_columns = 31;

class RecordScreen final : public Screen {
public:
    explicit RecordScreen(AppContext& app) : app_(app) { app.record.refresh(); }

    bool back() override {
        app_.next = main_menu(app_);
        return true;
    }

    void take_cards() override { record_.reset(); }

    void draw(Time now) override {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        PageLayout page = menu_page();
        write_page_title(app_, "menu.record", cut_left(page.header, 220));
        if (!shows_series_) draw_filters(widgets, with_height(page.header, 40));
        follow();
        Rect body = padded(page.body, {.bottom = -14});
        if (shows_series_) {
            draw_series_list(app_, widgets, record_->series, body, offset_);
        } else if (report_.matches.empty()) {
            draw_frame(app_.drawing, body);
            write_empty(app_, "trophy-cup",
                        !app_.record.is_current()  ? "record.reading"
                        : record_->matches.empty() ? "record.none"
                                                   : "record.none_found",
                        body);
        } else {
            draw_overview(widgets, cut_left(body, 600, 16));
            draw_breakdown(widgets, body);
        }
        if (widgets.button("decks.back", back_button())) back();
        cut_left(page.footer, back_button().width, 24);
        shows_series_ =
            widgets.options("record.page", with_height(cut_left(page.footer, 340, 24), 44),
                            {app_.say("record.matches"), app_.say("record.series")},
                            shows_series_ ? 1 : 0) == 1;
        draw_footnote(page.footer);
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override { return app_.record.is_current(); }

private:
    void follow() {
        const Language language = catalogue().language();
        if (record_ == app_.record.record() && reported_ == filter_ && language_ == language)
            return;
        if (record_ != app_.record.record() && app_.record.record()->matches.empty() &&
            !app_.record.record()->series.empty())
            shows_series_ = true;
        record_ = app_.record.record();
        reported_ = filter_;
        language_ = language;
        report_ = report_on(record_->matches, filter_, app_.games, catalogue());
        periods_ = periods_of(report_, most_chart_columns);
        if (!report_.matches.empty() && report_.by(breakdown_).empty())
            breakdown_ = Breakdown::games;
    }

    void draw_filters(Widgets& widgets, Rect row) {
        if (widgets.chip("record.unaided", cut_right(row, 250, 16), app_.say("record.unaided"),
                         filter_.only_unaided))
            filter_.only_unaided = !filter_.only_unaided;
        pick_game_or_all(app_, widgets, "record.game", right_strip(row, 520), filter_.game);
        // Such a game has no winner, so its results are those of its tournaments.
        if (!filter_.game.empty() && app_.game_or_first(filter_.game).leads_to_tournament) {
            filter_.game.clear();
            shows_series_ = true;
        }
    }

    void draw_figure(Rect place, const std::string& figure, const std::string& key, Colour colour) {
        Rect rest = padded(draw_row(app_, place), 0, 8, 6);
        write_line(app_, app_.say(key), cut_bottom(rest, 20), {13, inks::faint, Align::centre});
        app_.drawing.canvas.text(
            figure, rest,
            {.font = Font::menu_bold, .size = 26, .colour = colour, .wrap = false, .min_size = 13});
    }

    void draw_overview(Widgets& widgets, Rect frame) {
        const Score& score = report_.score;
        draw_frame(app_.drawing, frame);
        Rect rest = frame.inset(28);
        const Rect figures = cut_top(rest, 80, 4);
        draw_figure(column_of(figures, 0, 4, 6), score_text(score),
                    score.drawn > 0 ? "record.score.drawn" : "record.score", colours::ivory);
        draw_figure(column_of(figures, 1, 4, 6), std::to_string(score.percent_won()) + '%',
                    "record.rate", inks::heading);
        draw_figure(column_of(figures, 2, 4, 6), streak_text(report_.streak, catalogue()),
                    "record.streak",
                    report_.streak > 0   ? inks::fine
                    : report_.streak < 0 ? inks::alarm
                                         : inks::soft);
        draw_figure(column_of(figures, 3, 4, 6), std::to_string(report_.best_streak),
                    "record.best_streak", colours::ivory);
        write_line(app_,
                   app_.say("record.aided", {{"undos", std::to_string(score.with_undos)},
                                             {"hints", std::to_string(score.with_hints)}}),
                   cut_top(rest, 20, 8), {13, inks::faint, Align::centre});
        draw_latest_results(app_, report_, cut_top(rest, 26, 10));
        if (report_.advice) draw_advice(widgets, cut_bottom(rest, 48, 6));
        draw_score_legend(app_, cut_bottom(rest, 18, 6));
        draw_record_chart(app_, widgets, periods_, rest);
    }

    void draw_advice(Widgets& widgets, Rect rect) {
        Rect row = draw_row(app_, rect, /*is_lit=*/true);
        if (widgets.button("record.advice.take", with_height(cut_right(row, 96, 8), 34))) {
            app_.drawing.settings.game = report_.matches.back()->game;
            app_.drawing.settings.bot = report_.advice->suggested;
            app_.next = setup_screen(app_);
        }
        app_.drawing.canvas.text(advice_text(*report_.advice, catalogue()), row,
                                 {.size = 14, .align = Align::start, .min_size = 11});
    }

    void draw_breakdown(Widgets& widgets, Rect frame) {
        draw_frame(app_.drawing, frame);
        Rect rest = frame.inset(28);
        const Breakdown before = breakdown_;
        widgets.pick_among("record.by", cut_top(rest, 40, 12), breakdown_);
        if (breakdown_ != before) offset_ = 0;
        const std::vector<ScoreLine>& lines = report_.by(breakdown_);
        if (lines.empty()) return write_empty(app_, "trophy-cup", "record.none_found", rest);
        for (const auto& [index, rect] :
             widgets.rows("record.lines", rest, 52, lines.size(), offset_))
            draw_line(lines[index], rect);
    }

    void draw_line(const ScoreLine& line, Rect rect) {
        Rect row = draw_row(app_, rect);
        const Rect picture = with_height(cut_left(row, 40, 10), 40);
        if (GameScreens* own = app_.screens_of(line.game);
            own != nullptr && !line.deck.hero.empty()) {
            own->draw_hero(line.deck, picture);
        } else {
            app_.drawing.canvas.glyph(breakdown_ == Breakdown::games  ? app_.glyph_of(line.id)
                                      : breakdown_ == Breakdown::bots ? "vintage-robot"
                                                                      : "person",
                                      picture.centre(), 30, colours::gold);
        }
        write_line(app_, std::to_string(line.score.percent_won()) + '%', cut_right(row, 56, 8),
                   {19, inks::heading, Align::end, true});
        row = padded(row, 0, 5, 8);
        draw_score_bar(app_.drawing.canvas, line.score, cut_bottom(row, 7, 4));
        write_line(app_, score_text(line.score), cut_right(row, 84, 6),
                   {15, inks::soft, Align::end});
        if (breakdown_ == Breakdown::decks && line.best_beaten)
            draw_bot_mark(app_, *line.best_beaten, cut_right(row, bot_mark_size.width, 6).centre());
        write_line(app_, line.name, row, {16, colours::ivory, Align::start, true});
    }

    void draw_footnote(Rect row) {
        const std::optional<Error> trouble =
            record_->unsaved
                ? std::optional(error_of("error.record.unsaved", {{"cause", *record_->unsaved}}))
            : record_->damage
                ? std::optional(error_of("error.record.damaged", {{"cause", *record_->damage}}))
                : std::nullopt;
        app_.drawing.canvas.text(trouble ? app_.explain(*trouble) : app_.say("record.footnote"),
                                 row,
                                 {.size = 14,
                                  .colour = trouble ? inks::alarm : inks::soft,
                                  .align = Align::end,
                                  .min_size = 11});
    }

    [[nodiscard]] const Catalogue& catalogue() const { return app_.drawing.catalogue; }

    AppContext& app_;
    RecordFilter filter_;
    bool shows_series_ = false;
    Breakdown breakdown_ = Breakdown::decks;
    float offset_ = 0;

    // The report, and what it was made from.
    std::shared_ptr<const PlayerRecord> record_;
    RecordFilter reported_;
    Language language_;
    RecordReport report_;
    Periods periods_;
};

}  // namespace

std::unique_ptr<Screen> record_screen(AppContext& app) {
    return std::make_unique<RecordScreen>(app);
}

}  // namespace cardhall::ui
