#include "ui/screens/decks/screens.hpp"
#include "ui/screens/fittings.hpp"
#include "ui/screens/learning/screens.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/screens/replays/wording.hpp"
#include "ui/screens/room/screens.hpp"
#include "ui/screens/title_picture.hpp"
#include "ui/screens/widgets.hpp"
#include "ui/screens/workshop/screens.hpp"
#include "ui/tables/duel/faces.hpp"

namespace cardhall::ui {
namespace {

/// Nearly always enough to find the saved match, so that the bright button does not jump.
constexpr Time first_frame_wait{12};

class MenuScreen final : public Screen {
public:
    explicit MenuScreen(Hall& hall) : hall_(hall) { take_cards(); }
    ~MenuScreen() override { stop_looking_.request_stop(); }

    void take_cards() override {
        const duel::Pool& pool = *hall_.library->pool;
        faces_.emplace(pool, hall_.easel);
        showpieces_.clear();
        for (const duel::DeckFile& file : hall_.library->starters)
            showpieces_.try_emplace(pool[file.deck.hero].faction, cover_card(pool, file.deck));
    }

    bool tick(Time) override {
        // Not before, since the screen that came first may have those files locked.
        const bool is_first = !std::exchange(has_looked_, true);
        if (is_first) {
            held_ = hall_.lobby.held_seat();
            looking_ = std::async(std::launch::async, match_to_continue,
                                  hall_.practice.journal_folder.value_or(Path()),
                                  stop_looking_.get_token());
        }
        if (!looking_.valid() ||
            looking_.wait_for(is_first ? first_frame_wait : Time(0)) != std::future_status::ready)
            return is_first;
        saved_ = looking_.get();
        return true;
    }

    void draw(Time now) override {
        Canvas& canvas = hall_.easel.canvas;
        hall_.easel.painter.draw(title_picture());
        draw_showpieces();
        canvas.glow(Rect{90, 102, 280, 10}, 5, 90, rgb(0xc88838, 0.22F));
        draw_heading(canvas, {20, 52, 420, 110}, hall_.say("app.title"), 72);
        canvas.text(hall_.say("menu.tagline"), {20, 152, 420, 30},
                    {.font = Font::rules, .size = 22, .shadow = true});

        Sheet sheet(hall_, now);
        Rect rect{90, 206, 280, 56};
        draw_continue(sheet, rect);
        for (const Mode mode : enum_values<Mode>) {
            rect.y += 64;
            const bool is_first = mode == Mode::practice && !saved_;
            if (sheet.button("menu." + std::string(name_of(mode)), rect,
                             is_first ? Emphasis::primary : Emphasis::plain))
                hall_.next = screen_for(mode);
        }
        draw_small_buttons(sheet, rect.y + 72);
        draw_welcome(sheet);
        if (held_ &&
            sheet.button("menu.return", hall_.say("menu.return", {{"room", held_->room_name}}),
                         {660, 14, 400, 46}, Emphasis::plain))
            hall_.next = room::returning_screen(hall_, *held_);
        draw_problems();
    }

    bool gives_way() const override { return true; }
    bool is_ready() const override { return has_looked_ && !looking_.valid(); }

private:
    void draw_small_buttons(Sheet& sheet, float top) {
        int count = 0;
        const auto button = [&](const std::string& key) {
            const int row = count / 2;
            return sheet.button(key, {count++ % 2 == 0 ? 90.F : 235.F,
                                      top + 50 * static_cast<float>(row), 135, 42});
        };
        if (button("menu.decks")) hall_.next = decks::shelf_screen(hall_);
        if (button("menu.cards")) hall_.next = workshop::cards_screen(hall_);
        if (button("menu.learn")) hall_.next = learning::lessons_screen(hall_);
        if (button("menu.replays")) hall_.next = replays::browser_screen(hall_);
        if (button("settings.title")) hall_.panel = Panel::settings;
        if (button("keys.title")) hall_.panel = Panel::keys;
        if (button("book.page.credits")) hall_.open_book(BookPage::credits);
        if (button("menu.quit")) hall_.wants_to_quit = true;
    }

    /// It blocks nothing, for someone who only wants to join a friend's room.
    void draw_welcome(Sheet& sheet) {
        const Path tutorial = tutorial_file(hall_.assets);
        if (!hall_.easel.settings.offers_tutorial || learning::is_finished(hall_, tutorial)) return;
        constexpr Rect frame{610, 160, 500, 216};
        draw_frame(hall_.easel, frame);
        Rect rest = frame.inset(26);
        draw_heading(hall_.easel.canvas, cut_top(rest, 40, 6), hall_.say("menu.welcome"), 30);
        Rect buttons = cut_bottom(rest, 52, 8);
        write_text(hall_, hall_.say("menu.welcome.text"), rest,
                   {17, colours::ivory, Align::centre});
        if (sheet.button("menu.welcome.start", cut_left(buttons, 280, 12), Emphasis::primary))
            learning::start_lesson(hall_, tutorial);
        if (sheet.button("menu.welcome.later", buttons))
            hall_.easel.settings.offers_tutorial = false;
    }

    void draw_continue(Sheet& sheet, Rect rect) {
        if (sheet.button("menu.continue", saved_ ? "" : hall_.say("menu.continue"), rect,
                         saved_ ? Emphasis::primary : Emphasis::inert))
            hall_.next = replays::continuing_screen(hall_, saved_->path, menu_screen);
        if (!saved_) return;
        constexpr Colour ink = rgb(0x1d1505);
        const Catalogue& catalogue = hall_.easel.catalogue;
        const std::string turn =
            saved_->turn > 0
                ? hall_.say("menu.continue.turn", {{"turn", std::to_string(saved_->turn)}})
                : "";
        hall_.easel.canvas.text(hall_.say("menu.continue"), {rect.x, rect.y + 4, rect.width, 30},
                                {.font = Font::title, .size = 22, .colour = ink});
        hall_.easel.canvas.text(
            replays::dotted({replays::game_text(saved_->header, catalogue), turn}, catalogue),
            {rect.x + 12, rect.y + 32, rect.width - 24, 18},
            {.font = Font::menu_bold, .size = 12, .colour = ink, .wrap = false});
    }

    [[nodiscard]] std::unique_ptr<Screen> screen_for(Mode mode) const {
        if (mode == Mode::practice) return setup_screen(hall_);
        return mode == Mode::host ? room::host_screen(hall_) : room::join_screen(hall_);
    }

    void draw_showpieces() {
        float offset = -static_cast<float>(showpieces_.size() - 1) / 2;
        for (const auto& [faction, card] : showpieces_) {
            const Pose pose{
                {860 + offset * 202, 552 + offset * offset * 4}, {190, 266}, offset * 2};
            faces_->draw(faces_->printed(card), FaceForm::card, pose);
            ++offset;
        }
    }

    void draw_problems() {
        const std::vector<Error>& problems = hall_.library->problems;
        if (problems.empty()) return;
        const Rect panel{400, 612, 860, 92};
        std::string text;
        for (const Error& problem :
             std::span(problems).first(std::min<std::size_t>(problems.size(), 3)))
            text += '\n' + problem.text;
        draw_panel(hall_.easel.canvas, panel);
        hall_.easel.canvas.text(
            {{hall_.easel.catalogue.count("menu.set_aside", static_cast<int>(problems.size())),
              true},
             {text}},
            panel.inset(8),
            {.size = 14, .align = Align::start, .min_size = 9, .bold_colour = colours::bad});
    }

    Hall& hall_;
    std::optional<DuelFaces> faces_;
    std::optional<HeldSeat> held_;
    bool has_looked_ = false;
    std::stop_source stop_looking_;
    std::future<std::optional<JournalSummary>> looking_;
    std::optional<JournalSummary> saved_;
    std::map<duel::Faction, duel::CardId> showpieces_;
};

}  // namespace

std::unique_ptr<Screen> menu_screen(Hall& hall) {
    return std::make_unique<MenuScreen>(hall);
}

}  // namespace cardhall::ui
