#include "ui/screens/review/overview.hpp"

#include <cmath>

#include "ui/screens/review/chance_graph.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::review {
namespace {

class Overview final : public Dialog {
public:
    Overview(AppContext& app, LiveReview& live, Seek seek)
        : app_(app), live_(live), seek_(std::move(seek)) {}

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({1220, 700});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("review.title"));
        Rect foot = with_height(dialog.buttons, 44);
        if (widgets.button("review.to_table", cut_right(foot, 220, 20), Emphasis::primary))
            return false;
        if (const Error* failure = live_.failure()) {
            write_text(app_, app_.explain(*failure), with_width(with_height(dialog.body, 120), 700),
                       {18, inks::wary, Align::centre});
            return true;
        }
        if (live_.get() == nullptr) return true;
        draw_state(foot);
        Rect rest = padded(dialog.body, {.top = -6, .bottom = -8});
        draw_seats(widgets, cut_top(rest, 38, 8));
        Rect lower = cut_bottom(rest, 214, 6);
        sought_ = draw_chance_graph(app_, widgets, live_, rest, {"review.graph", true});
        const SeatSummary summary = live_.get()->summary(live_.seat);
        draw_accuracy(summary, titled("review.accuracy", cut_left(lower, 270, 20)));
        draw_causes(summary, titled("review.causes", cut_left(lower, 270, 20)));
        draw_turning_points(widgets, titled("review.turning_points", lower));
        if (sought_) seek_(*sought_);
        return !sought_;
    }

    [[nodiscard]] bool is_ready() const override { return live_.is_over(); }

private:
    Rect titled(const std::string& key, Rect area) {
        write_line(app_, app_.say(key), cut_top(area, 24, 4),
                   {16, inks::heading, Align::start, true});
        return area;
    }

    void draw_state(Rect row) {
        const Review& review = *live_.get();
        if (review.is_complete())
            return app_.drawing.canvas.text(
                app_.say("review.footnote"), row,
                {.size = 13, .colour = inks::faint, .align = Align::start, .min_size = 11});
        draw_progress(
            app_, with_height(left_strip(row, 520), 28),
            static_cast<float>(review.judged()) / static_cast<float>(review.moves().size()),
            app_.say("review.progress", {{"done", std::to_string(review.judged())},
                                         {"all", std::to_string(review.moves().size())}}));
    }

    void draw_seats(Widgets& widgets, Rect row) {
        const Review& review = *live_.get();
        const WordingContext wording = live_.wording();
        std::vector<std::string> labels;
        for (std::size_t i = 0; i < review.seats(); ++i) {
            const SeatSummary summary = review.summary(seat_at(i));
            labels.push_back(wording.name(seat_at(i)));
            if (summary.judged > 0)
                add_to_list(wording.catalogue, labels.back(),
                            std::to_string(std::lround(summary.accuracy)), "room.dot");
        }
        const float width = std::min(row.width, 260 * static_cast<float>(labels.size()));
        live_.seat = seat_at(
            widgets.options("review.seat", with_width(row, width), labels, index_of(live_.seat)));
    }

    void draw_accuracy(const SeatSummary& summary, Rect area) {
        Canvas& canvas = app_.drawing.canvas;
        const Point centre = cut_left(area, 112, 14).centre();
        const Colour colour = colour_of(summary.accuracy >= 85   ? Grade::best
                                        : summary.accuracy >= 65 ? Grade::inaccuracy
                                        : summary.accuracy >= 45 ? Grade::mistake
                                                                 : Grade::blunder);
        canvas.fill_circle(centre, 54, rgb(0x060912, 0.75F));
        canvas.stroke_circle(centre, 54, 4, summary.judged > 0 ? colour : colours::muted);
        write_line(app_, summary.judged > 0 ? std::to_string(std::lround(summary.accuracy)) : "–",
                   Rect::around(centre - Point{0, 8}, {96, 52}),
                   {42, colours::ivory, Align::centre, true});
        write_line(app_, app_.say("review.out_of"), Rect::around(centre + Point{0, 26}, {80, 18}),
                   {12, inks::faint, Align::centre});
        area = with_height(area, 30 * enum_count<Grade>);
        for (const Grade grade : enum_values<Grade>) {
            Rect row = cut_top(area, 30);
            canvas.fill_circle(cut_left(row, 12, 6).centre(), 5, colour_of(grade));
            write_line(app_, std::to_string(summary.grades[index_of(grade)]), cut_right(row, 36),
                       {16, colours::ivory, Align::end, true});
            write_line(app_, app_.drawing.catalogue.name("review.grade", grade), row,
                       {15, inks::soft});
        }
    }

    void draw_causes(const SeatSummary& summary, Rect area) {
        Canvas& canvas = app_.drawing.canvas;
        write_text(app_, app_.say("review.causes.text"), cut_bottom(area, 36), {12, inks::faint});
        if (!live_.is_over()) return;
        const std::array causes{std::pair{"review.cause.own", -summary.lost_by_play},
                                std::pair{"review.cause.others", summary.gained_by_play},
                                std::pair{"review.cause.luck", summary.luck}};
        double widest = 0.5;
        for (const auto& [key, change] : causes) widest = std::max(widest, std::abs(change));
        for (const auto& [key, change] : causes) {
            Rect row = cut_top(area, 24);
            const Colour colour = change < 0 ? inks::alarm : inks::own;
            write_line(app_, signed_points(change), cut_right(row, 50),
                       {16, colour, Align::end, true});
            write_line(app_, app_.say(key), row, {15, inks::soft});
            const Rect track = cut_top(area, 12, 12);
            const float length = track.width / 2 * static_cast<float>(std::abs(change) / widest);
            canvas.fill(track, 0, rgb(0x060912, 0.75F));
            canvas.fill(
                Rect{track.centre().x - (change < 0 ? length : 0), track.y, length, track.height},
                0, colour);
            canvas.fill(with_width(track.inset(-2), 2), 0, colours::gold);
        }
    }

    void draw_turning_points(Widgets& widgets, Rect area) {
        const Review& review = *live_.get();
        const std::vector<std::size_t> moves = review.turning_points(live_.seat);
        if (moves.empty() && live_.is_over())
            return write_empty(app_, "laurels-trophy", "review.no_faults", area);
        for (std::size_t rank = 0; rank < moves.size(); ++rank) {
            const std::size_t move = moves[rank];
            const Judgement& judgement = *review.findings[move].judgement;
            const Rect rect = cut_top(area, 62);
            const Widgets::Touch touch =
                widgets.area("review.turning." + std::to_string(rank), plate_of_row(rect));
            if (touch.is_clicked) sought_ = review.moves()[move].step;
            Rect row = padded(draw_row(app_, rect, touch.is_hovered), 0, 6, 6);
            const Point badge = cut_left(row, 26, 8).centre();
            app_.drawing.canvas.fill_circle(badge, 12, colour_of(judgement.grade));
            write_line(app_, std::to_string(rank + 1), Rect::around(badge, {24, 24}),
                       {15, colours::night, Align::centre, true});
            Rect top = cut_top(row, 24);
            write_line(app_, live_.grade_text(judgement), cut_right(top, 120, 6),
                       {15, colour_of(judgement.grade), Align::end, true});
            write_line(
                app_,
                app_.say(review.moves()[move].turn == 0 ? "review.turning.deal" : "review.turning",
                         {{"turn", std::to_string(review.moves()[move].turn)},
                          {"move", live_.move_text(move)}}),
                top, {15, colours::ivory, Align::start, true});
            const AdviceText advice = live_.advice_on(move);
            write_line(app_,
                       app_.say("review.report.better",
                                {{"line", advice.line.empty() ? "" : advice.line.front()},
                                 {"reason", advice.reason}}),
                       row, {13, inks::soft});
        }
    }

    AppContext& app_;
    LiveReview& live_;
    Seek seek_;
    std::optional<std::size_t> sought_;
};

}  // namespace

std::unique_ptr<Dialog> overview_dialog(AppContext& app, LiveReview& live, Seek seek) {
    return std::make_unique<Overview>(app, live, std::move(seek));
}

}  // namespace cardhall::ui::review
