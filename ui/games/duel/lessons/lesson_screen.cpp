// Duel's table with a guide who points at it, or with a puzzle's panel beside it.
#include "engine/games/duel/lessons/lesson_authority.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "ui/games/duel/lessons/screens.hpp"
#include "ui/games/duel/table/duel_table.hpp"
#include "ui/games/duel/table/layout.hpp"
#include "ui/screens/practice/screens.hpp"
#include "ui/screens/room/screens.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"
#include "ui/widgets/toast.hpp"

namespace cardhall::ui::lessons {
namespace {

/// For the last blow to be seen.
constexpr Time verdict_wait{700};

Rect place_of(duel::TablePart part) {
    switch (part) {
        case duel::TablePart::hand: return layout::near_hand_area;
        case duel::TablePart::mana: return layout::mana_tray(layout::Edge::near);
        case duel::TablePart::chain: return layout::chain_area;
        case duel::TablePart::phases: return layout::phase_bar;
        case duel::TablePart::main_button: break;
    }
    return layout::main_button;
}

class LessonScreen final : public Screen {
public:
    LessonScreen(AppContext& app, duel::Lesson lesson) : app_(app), authority_(std::move(lesson)) {}

    void on(const Gesture& gesture, Time now) override {
        if (!table_) return;
        const duel::CardView* card =
            table_->model().view().board.find(static_cast<duel::Handle>(table_->hovered_card()));
        const bool tries_own_card =
            card != nullptr && card->controller == Seat{0} && !table_->is_holding() &&
            (gesture.kind == Gesture::Kind::click || gesture.kind == Gesture::Kind::drag_start);
        table_->on(gesture, now);
        // A move that the guide holds back would otherwise fail without a word.
        if (tries_own_card && caption() != nullptr && !table_->is_holding() &&
            table_->model().lock.idle())
            toast_.show(app_.say(awaits_click() ? "lesson.read_first" : "lesson.not_that"));
    }

    void on(Command command, Time now) override {
        if (command == Command::menu) return ask_to_leave();
        if (command == Command::undo) return authority_.undo(decision_);
        if (command == Command::hint && !lesson().is_guided) shows_hint_ = true;
        if (command == Command::confirm && awaits_click()) return authority_.go_on();
        if (table_) table_->on(command, now);
    }

    bool back() override { return dialogs_.close() || (table_ && table_->back()); }

    bool tick(Time now) override {
        authority_.set_watching(table_ && table_->is_playing_back());
        const std::vector<Notice> notices = authority_.poll();
        for (const Notice& notice : notices) hear(notice, now);
        const bool has_moved = table_->tick(now);
        const std::optional<RawJson> move =
            lesson().is_guided || shows_moves_ ? authority_.next_move() : std::nullopt;
        table_->show_hint(move ? std::optional(Hint{app_.say("lesson.lit"), move}) : std::nullopt);
        if (authority_.standing() == duel::LessonAuthority::Standing::open ||
            table_->is_playing_back()) {
            ended_at_.reset();
            has_verdict_ = false;
        } else if (!has_verdict_ &&
                   now - ended_at_.emplace(ended_at_.value_or(now)) >= verdict_wait) {
            give_verdict(now);
            return true;
        }
        return toast_.tick(now) || has_moved || !notices.empty();
    }

    void draw(Time now) override {
        if (!table_) return;
        dialogs_.draw(now, [&] {
            table_->draw(now);
            Widgets widgets(app_, now, Widgets::Reach::beside_table);
            Rect buttons = menu_button;
            if (widgets.button("lesson.leave", cut_left(buttons, 102, 4))) leave();
            if (widgets.button("book.title", buttons)) app_.open_book("duel");
            lesson().is_guided ? draw_guide(widgets) : draw_puzzle(widgets);
            toast_.draw(app_.drawing.canvas, {700, 160});
        });
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override { return table_ && !table_->is_playing_back(); }
    const GameTable* table() const override { return table_.get(); }

private:
    [[nodiscard]] const duel::Lesson& lesson() const { return authority_.lesson(); }
    [[nodiscard]] Language language() const { return app_.drawing.catalogue.language(); }
    [[nodiscard]] const duel::Caption* caption() const {
        return table_ && !table_->is_playing_back() ? authority_.caption() : nullptr;
    }
    [[nodiscard]] bool awaits_click() const {
        return caption() != nullptr && !caption()->is_about_move;
    }

    void hear(const Notice& notice, Time now) {
        if (std::holds_alternative<Started>(notice)) lay_table();
        if (const auto* refused = std::get_if<Refused>(&notice)) table_->take(*refused, now);
        const auto* update = std::get_if<Update>(&notice);
        if (update == nullptr || !table_->take(*update, now)) return;
        decision_ = update->decision;
        // Whatever the settings say, the table must stop where the lesson has an answer to make.
        const auto is_answer = [](const duel::LessonMove& move) { return move.is_answer; };
        if (lesson().is_guided ||
            (update->actions.size() > 1 && std::ranges::any_of(lesson().moves, is_answer)))
            table_->leave_to_player(decision_);
    }

    void lay_table() {
        auto table = std::make_unique<DuelTable>(duel::pool_of(*lesson().start.ruleset),
                                                 TableSetup{.drawing = app_.drawing,
                                                            .authority = authority_,
                                                            .viewer = Viewer::at(Seat{0}),
                                                            .has_log = false});
        if (table_) table->take_over_from(*table_);
        table->take(Roster{{{.name = app_.own_name(), .presence = Presence::here},
                            {.name = app_.say("lesson.rival"), .presence = Presence::here}}});
        table_ = std::move(table);
    }

    /// All but `spot` is dimmed.
    void draw_spotlight(Rect spot) {
        Canvas& canvas = app_.drawing.canvas;
        const Rect all = canvas.viewport().visible();
        for (const Rect part :
             {Rect{all.x, all.y, all.width, spot.y - all.y},
              Rect{all.x, spot.bottom(), all.width, all.bottom() - spot.bottom()},
              Rect{all.x, spot.y, spot.x - all.x, spot.height},
              Rect{spot.right(), spot.y, all.right() - spot.right(), spot.height}})
            canvas.fill(part, 0, colours::black.faded(0.45F));
    }

    [[nodiscard]] std::optional<Rect> spot_of(const duel::Caption& said) const {
        if (said.part) return place_of(*said.part).inset(-6);
        const std::optional<Box> box = said.card != duel::Handle::none
                                           ? table_->box_of(static_cast<CardKey>(said.card))
                                           : std::nullopt;
        if (!box) return std::nullopt;
        const Rect rect = Rect::around(box->centre, box->size).inset(-14);
        return Rect{std::round(rect.x), std::round(rect.y), std::round(rect.width),
                    std::round(rect.height)};
    }

    void draw_guide(Widgets& widgets) {
        const duel::Caption* said = caption();
        if (said == nullptr) return;
        Canvas& canvas = app_.drawing.canvas;
        const std::string& text = said->text.in(language());
        const TextStyle style{
            .size = 18, .align = Align::start, .vertical = Align::start, .line_height = 1.35F};
        const float height = std::ceil(canvas.measure(text, style, 324).height);
        // It grows upward, so that its button stays under the pointer.
        const float whole = height + (said->is_about_move ? 56.F : 112.F);
        const Rect column = left_strip(padded(table_area, 24), 364);
        const Rect bubble =
            bottom_strip(top_strip(column, said->is_about_move ? 314.F : 370.F), whole);
        // A card that is being looked at grows, and would leave its outline behind.
        const bool is_looking =
            table_->hovered_card() != CardKey::none && !table_->model().moved_from;
        if (const std::optional<Rect> spot = spot_of(*said); spot && !is_looking) {
            if (!said->is_about_move) draw_spotlight(*spot);
            canvas.stroke(spot->inset(-2), 6, 4, inks::heading);
        }
        canvas.glow(bubble, 12, 18, colours::black.faded(0.8F));
        draw_panel(canvas, bubble, 1);
        canvas.stroke(bubble, 10, 2, said->is_about_move ? hint_colour : inks::heading);
        Rect rest = bubble.inset(20);
        canvas.text(text, cut_top(rest, height + 2, 10), style);
        Rect bar = cut_bottom(rest, 4);
        canvas.fill(bar, 0, colours::raised);
        canvas.fill(cut_left(bar, std::round(bar.width * authority_.progress())), 0, colours::gold);
        Rect row = cut_top(rest, 44);
        if (!said->is_about_move &&
            widgets.button("lesson.next", cut_right(row, 140), Emphasis::primary))
            authority_.go_on();
    }

    void draw_puzzle(Widgets& widgets) {
        const duel::LessonHeading& heading = lesson().heading;
        draw_panel(app_.drawing.canvas, layout::log_panel, 1);
        Rect rest = layout::log_panel.inset(10);
        draw_heading(app_.drawing.canvas, cut_top(rest, 30, 2), heading.title.in(language()), 19);
        write_line(app_, app_.say("lesson.goal"), cut_top(rest, 22, 8),
                   {14, inks::wary, Align::centre, true});
        if (widgets.button("lesson.restart", cut_bottom(rest, 34, 5),
                           plain_if(authority_.can_undo())))
            authority_.ask_rematch();
        if (widgets.button("editing.undo", cut_bottom(rest, 34, 5),
                           plain_if(authority_.can_undo())))
            authority_.undo(decision_);
        const Rect help = cut_bottom(rest, 34, 8);
        if (!shows_hint_ && !heading.hint.in(language()).empty()) {
            shows_hint_ = widgets.button("hint.ask", app_.say("hint.ask"), help, Emphasis::plain,
                                         Command::hint);
        } else if (widgets.button("lesson.show",
                                  app_.say(shows_moves_ ? "lesson.hide" : "lesson.show"), help,
                                  Emphasis::plain)) {
            shows_moves_ = !shows_moves_;
            if (shows_moves_ && !authority_.next_move()) authority_.ask_rematch();
        }
        write_text(app_, heading.intro.in(language()), cut_top(rest, 136, 6), {14, inks::soft});
        if (shows_hint_) write_text(app_, heading.hint.in(language()), rest, {14, hint_ink});
    }

    void leave() { app_.next = lessons_screen(app_); }

    void ask_to_leave() {
        dialogs_.ask({app_.say("match.menu"),
                      lesson().heading.title.in(language()),
                      {{"lesson.leave", [this] { leave(); }},
                       {"settings.title", [this] { app_.panel = Panel::settings; }},
                       {"match.resume", {}, Emphasis::primary}}});
    }

    void give_verdict(Time now) {
        has_verdict_ = true;
        const Answer to_list{"lesson.all", [this] { leave(); }};
        if (authority_.standing() == duel::LessonAuthority::Standing::lost) {
            app_.drawing.speaker.play(Sound::defeat, now);
            std::vector<Answer> answers{
                to_list,
                {"lesson.restart", [this] { authority_.ask_rematch(); }, Emphasis::primary}};
            if (authority_.can_undo())
                answers.insert(answers.begin() + 1,
                               {"editing.undo", [this] { authority_.undo(decision_); }});
            return dialogs_.ask(
                {app_.say("lesson.lost"), app_.say("lesson.lost.text"), answers, inks::wary});
        }
        app_.drawing.speaker.play(Sound::victory, now);
        const Path& file = lesson().heading.file;
        const std::vector<duel::LessonHeading> puzzles = duel::list_puzzles(app_.assets);
        const auto own = std::ranges::find(puzzles, file, &duel::LessonHeading::file);
        const bool is_tutorial = file == duel::tutorial_file(app_.assets);
        if ((is_tutorial || own != puzzles.end()) && !is_finished(app_, file))
            app_.drawing.settings.finished_lessons.push_back(lesson().heading.id);
        Question question{
            app_.say(lesson().is_guided ? "lesson.won" : "lesson.solved"),
            is_tutorial ? app_.say("lesson.won.text") : lesson().heading.title.in(language()),
            {to_list},
            inks::fine};
        if (is_tutorial)
            question.answers.push_back(
                {"lesson.practise", [this] { practise(); }, Emphasis::primary});
        if (own != puzzles.end() && own + 1 != puzzles.end())
            question.answers.push_back({"lesson.next_puzzle",
                                        [this, next = own[1].file] { start_lesson(app_, next); },
                                        Emphasis::primary});
        question.answers.back().emphasis = Emphasis::primary;
        dialogs_.ask(std::move(question));
    }

    void practise() {
        Settings& settings = app_.drawing.settings;
        settings.game = duel::Duel::id;
        settings.bot = BotLevel::easy;
        app_.next = setup_screen(app_);
    }

    AppContext& app_;
    duel::LessonAuthority authority_;
    std::unique_ptr<DuelTable> table_;
    DialogHost dialogs_{app_};
    Toast toast_;
    DecisionId decision_{};
    bool shows_hint_ = false;
    bool shows_moves_ = false;
    std::optional<Time> ended_at_;
    bool has_verdict_ = false;
};

}  // namespace

std::unique_ptr<Screen> lesson_screen(AppContext& app, duel::Lesson lesson) {
    return std::make_unique<LessonScreen>(app, std::move(lesson));
}

}  // namespace cardhall::ui::lessons
