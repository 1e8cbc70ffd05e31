// The tutorial and the puzzles, with those that are finished ticked.
#include "engine/text/languages.hpp"
#include "ui/games/duel/lessons/screens.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui::lessons {
namespace {

class LessonsScreen final : public Screen {
public:
    explicit LessonsScreen(AppContext& app) : app_(app), puzzles_(duel::list_puzzles(app.assets)) {}

    bool back() override {
        app_.wants_to_return = true;
        return true;
    }

    void draw(Time now) override {
        draw_backdrop(app_);
        Widgets widgets(app_, now);
        PageLayout page = menu_page();
        write_page_title(app_, "menu.learn", page.header);
        draw_basics(widgets, cut_left(page.body, 330, 20));
        draw_puzzles(widgets, page.body);
        if (widgets.button("decks.back", back_button())) back();
    }

    bool is_replaceable() const override { return true; }

private:
    void draw_basics(Widgets& widgets, Rect area) {
        const bool is_done = is_finished(app_, duel::tutorial_file(app_.assets));
        draw_frame(app_.drawing, area);
        Rect rest = area.inset(26);
        app_.drawing.canvas.glyph("graduate-cap", cut_top(rest, 84, 4).centre(), 76, colours::gold);
        draw_heading(app_.drawing.canvas, cut_top(rest, 36, 8), app_.say("learn.tutorial"), 24);
        write_text(app_, app_.say("learn.tutorial.text"), cut_top(rest, 96, 8),
                   {16, inks::soft, Align::centre});
        if (widgets.button("learn.start", app_.say(is_done ? "learn.again" : "learn.start"),
                           cut_top(rest, 54), is_done ? Emphasis::plain : Emphasis::primary))
            start_lesson(app_, duel::tutorial_file(app_.assets));
        const Rect glossary = cut_bottom(rest, 42, 10);
        if (widgets.button("book.title", cut_bottom(rest, 42))) app_.open_book("duel");
        if (widgets.button("book.page.glossary", glossary)) app_.open_book("glossary");
    }

    void draw_puzzles(Widgets& widgets, Rect area) {
        const auto is_solved = [&](const duel::LessonHeading& one) {
            return is_finished(app_, one.file);
        };
        draw_panel(app_.drawing.canvas, area);
        Rect rest = area.inset(14);
        Rect head = cut_top(rest, 36, 8).inset(4);
        write_line(app_,
                   app_.say("learn.solved",
                            {{"count", std::to_string(std::ranges::count_if(puzzles_, is_solved))},
                             {"all", std::to_string(puzzles_.size())}}),
                   cut_right(head, 220), {15, inks::soft, Align::end});
        draw_heading(app_.drawing.canvas, head, app_.say("learn.puzzles"), 24, inks::heading,
                     Align::start);
        const Language language = app_.drawing.catalogue.language();
        const auto first_open = std::ranges::find_if_not(puzzles_, is_solved) - puzzles_.begin();
        for (const auto& [index, cell] :
             widgets.cells("learn.puzzles", rest, {270, 108}, puzzles_.size(), offset_)) {
            const duel::LessonHeading& puzzle = puzzles_[index];
            const Rect rect = cell.inset(4);
            const bool is_next = std::cmp_equal(index, first_open);
            const Widgets::Touch touch =
                widgets.area("puzzle." + std::to_string(index + 1), rect,
                             is_next ? WidgetState::Use::bright : WidgetState::Use::press);
            if (touch.is_clicked) start_lesson(app_, puzzle.file);
            app_.drawing.canvas.fill(rect, 8, rgb(0x7c9cf0, touch.is_hovered ? 0.26F : 0.1F));
            if (is_next) app_.drawing.canvas.stroke(rect, 8, 1.5F, colours::gold);
            Rect inside = rect.inset(9);
            Rect title = cut_top(inside, 26, 4);
            const Rect badge = cut_left(title, 26, 8);
            app_.drawing.canvas.fill_circle(badge.centre(), 13,
                                            is_solved(puzzle) ? rgb(0x2e8a48) : colours::raised);
            if (is_solved(puzzle)) {
                app_.drawing.canvas.glyph("check-mark", badge.centre(), 15, colours::white);
            } else {
                write_line(app_, std::to_string(index + 1), badge,
                           {14, colours::gold, Align::centre, true});
            }
            write_line(app_, puzzle.title.in(language), title,
                       {16, colours::ivory, Align::start, true});
            write_text(app_, puzzle.intro.in(language), inside, {12, inks::faint});
        }
    }

    AppContext& app_;
    std::vector<duel::LessonHeading> puzzles_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> lessons_screen(AppContext& app) {
    return std::make_unique<LessonsScreen>(app);
}

void start_lesson(AppContext& app, const Path& file) {
    Result<duel::Lesson> lesson = duel::open_lesson(file, app.assets);
    if (lesson) {
        app.next = lesson_screen(app, std::move(*lesson));
    } else {
        app.notice = because("replays.cause", lesson.error());
        app.panel = Panel::notice;
    }
}

bool is_finished(const AppContext& app, const Path& lesson) {
    return std::ranges::count(app.drawing.settings.finished_lessons, lesson.stem().string()) > 0;
}

}  // namespace cardhall::ui::lessons
