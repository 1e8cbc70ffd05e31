// The tutorial and the puzzles, with those that are finished ticked.
#include "ui/screens/fittings.hpp"
#include "ui/screens/learning/screens.hpp"

namespace cardhall::ui::learning {
namespace {

class LessonsScreen final : public Screen {
public:
    explicit LessonsScreen(Hall& hall) : hall_(hall), puzzles_(list_puzzles(hall.assets)) {}

    bool back() override {
        hall_.wants_to_return = true;
        return true;
    }

    void draw(Time now) override {
        draw_backdrop(hall_);
        Sheet sheet(hall_, now);
        draw_heading(hall_.easel.canvas, {42, 28, 560, 50}, hall_.say("menu.learn"), 34,
                     inks::heading, Align::start);
        draw_basics(sheet, {40, 92, 330, 506});
        draw_puzzles(sheet, {390, 92, 850, 506});
        if (sheet.button("decks.back", {40, 630, 140, 54})) back();
    }

    bool gives_way() const override { return true; }

private:
    void draw_basics(Sheet& sheet, Rect area) {
        const bool is_done = is_finished(hall_, tutorial_file(hall_.assets));
        draw_frame(hall_.easel, area);
        Rect rest = area.inset(26);
        hall_.easel.canvas.glyph("graduate-cap", cut_top(rest, 84, 4).centre(), 76, colours::gold);
        draw_heading(hall_.easel.canvas, cut_top(rest, 36, 8), hall_.say("learn.tutorial"), 24);
        write_text(hall_, hall_.say("learn.tutorial.text"), cut_top(rest, 96, 8),
                   {16, inks::soft, Align::centre});
        if (sheet.button("learn.start", hall_.say(is_done ? "learn.again" : "learn.start"),
                         cut_top(rest, 54), is_done ? Emphasis::plain : Emphasis::primary))
            start_lesson(hall_, tutorial_file(hall_.assets));
        const Rect glossary = cut_bottom(rest, 42, 10);
        if (sheet.button("book.title", cut_bottom(rest, 42))) hall_.open_book(BookPage::duel);
        if (sheet.button("book.page.glossary", glossary)) hall_.open_book(BookPage::glossary);
    }

    void draw_puzzles(Sheet& sheet, Rect area) {
        const auto is_solved = [&](const LessonHeading& one) {
            return is_finished(hall_, one.file);
        };
        draw_panel(hall_.easel.canvas, area);
        Rect rest = area.inset(14);
        Rect head = cut_top(rest, 36, 8).inset(4);
        write_line(hall_,
                   hall_.say("learn.solved",
                             {{"count", std::to_string(std::ranges::count_if(puzzles_, is_solved))},
                              {"all", std::to_string(puzzles_.size())}}),
                   cut_right(head, 220), {15, inks::soft, Align::end});
        draw_heading(hall_.easel.canvas, head, hall_.say("learn.puzzles"), 24, inks::heading,
                     Align::start);
        const Language language = hall_.easel.catalogue.language();
        const auto first_open = std::ranges::find_if_not(puzzles_, is_solved) - puzzles_.begin();
        for (const auto& [index, cell] :
             sheet.cells("learn.puzzles", rest, {270, 108}, puzzles_.size(), offset_)) {
            const LessonHeading& puzzle = puzzles_[index];
            const Rect rect = cell.inset(4);
            const bool is_next = std::cmp_equal(index, first_open);
            const Sheet::Touch touch = sheet.area("puzzle." + std::to_string(index + 1), rect,
                                                  is_next ? Desk::Use::bright : Desk::Use::press);
            if (touch.is_clicked) start_lesson(hall_, puzzle.file);
            hall_.easel.canvas.fill(rect, 8, rgb(0x7c9cf0, touch.is_hovered ? 0.26F : 0.1F));
            if (is_next) hall_.easel.canvas.stroke(rect, 8, 1.5F, colours::gold);
            Rect inside = rect.inset(9);
            Rect title = cut_top(inside, 26, 4);
            const Rect badge = cut_left(title, 26, 8);
            hall_.easel.canvas.fill_circle(badge.centre(), 13,
                                           is_solved(puzzle) ? rgb(0x2e8a48) : colours::raised);
            if (is_solved(puzzle)) {
                hall_.easel.canvas.glyph("check-mark", badge.centre(), 15, colours::white);
            } else {
                write_line(hall_, std::to_string(index + 1), badge,
                           {14, colours::gold, Align::centre, true});
            }
            write_line(hall_, puzzle.title.in(language), title,
                       {16, colours::ivory, Align::start, true});
            write_text(hall_, puzzle.intro.in(language), inside, {12, inks::faint});
        }
    }

    Hall& hall_;
    std::vector<LessonHeading> puzzles_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Screen> lessons_screen(Hall& hall) {
    return std::make_unique<LessonsScreen>(hall);
}

void start_lesson(Hall& hall, const Path& file) {
    Result<Lesson> lesson = open_lesson(file, hall.assets);
    if (lesson) {
        hall.next = lesson_screen(hall, std::move(*lesson));
    } else {
        hall.notice = {"replays.cause", {{"cause", lesson.error().text}}};
        hall.panel = Panel::notice;
    }
}

bool is_finished(const Hall& hall, const Path& lesson) {
    return std::ranges::count(hall.easel.settings.finished_lessons, lesson.stem().string()) > 0;
}

}  // namespace cardhall::ui::learning
