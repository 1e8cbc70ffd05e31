#include "ui/screens/room/screens.hpp"
#include "ui/screens/title_picture.hpp"
#include "ui/screens/widgets.hpp"
#include "ui/tables/duel/faces.hpp"

namespace cardhall::ui {
namespace {

/// What was set aside on loading, and why each saved deck that is not offered is not.
std::vector<Error> problems_in(const duel::Library& library, const Catalogue& catalogue) {
    std::vector<Error> problems = library.problems;
    for (const duel::DeckFile& file : library.saved) {
        const std::vector<Message> faults =
            deck_problems(*library.pool, file.deck, catalogue.language());
        if (faults.empty()) continue;
        problems.push_back(file.unknown_cards.empty() ? Error{file.name.in(catalogue.language()) +
                                                              ": " + catalogue.say(faults.front())}
                                                      : file.unknown_cards.front());
    }
    return problems;
}

class MenuScreen final : public Screen {
public:
    explicit MenuScreen(Hall& hall) : hall_(hall), faces_(*hall.library.pool, hall.easel) {
        const duel::Pool& pool = *hall.library.pool;
        for (const duel::DeckFile& file : hall.library.starters)
            showpieces_.try_emplace(pool[file.deck.hero].faction, cover_card(pool, file.deck));
    }

    bool tick(Time) override {
        // Not before, since the screen that came first may have the seat's file locked.
        if (std::exchange(has_looked_for_seat_, true)) return false;
        held_ = hall_.lobby.held_seat();
        return true;
    }

    void draw(Time now) override {
        Canvas& canvas = hall_.easel.canvas;
        hall_.easel.painter.draw(title_picture());
        draw_showpieces();
        canvas.glow(Rect{90, 130, 280, 10}, 5, 90, rgb(0xc88838, 0.22F));
        draw_heading(canvas, {20, 80, 420, 110}, hall_.say("app.title"), 72);
        canvas.text(hall_.say("menu.tagline"), {20, 180, 420, 30},
                    {.font = Font::rules, .size = 22, .shadow = true});

        Sheet sheet(hall_, now);
        Rect rect{90, 254, 280, 58};
        for (const Mode mode : enum_values<Mode>) {
            const Emphasis emphasis = mode == Mode::practice ? Emphasis::primary : Emphasis::plain;
            if (sheet.button("menu." + std::string(name_of(mode)), rect, emphasis))
                hall_.next = screen_for(mode);
            rect.y += 72;
        }
        if (sheet.button("settings.title", {rect.x, rect.y + 8, 135, 42}))
            hall_.panel = Panel::settings;
        if (sheet.button("keys.title", {rect.x + 145, rect.y + 8, 135, 42}))
            hall_.panel = Panel::keys;
        if (sheet.button("menu.quit", {rect.x, rect.y + 62, rect.width, 42}))
            hall_.wants_to_quit = true;
        if (held_ &&
            sheet.button("menu.return", hall_.say("menu.return", {{"room", held_->room_name}}),
                         {660, 30, 400, 46}, Emphasis::plain))
            hall_.next = room::returning_screen(hall_, *held_);
        draw_problems();
    }

private:
    [[nodiscard]] std::unique_ptr<Screen> screen_for(Mode mode) const {
        if (mode == Mode::practice) return setup_screen(hall_);
        return mode == Mode::host ? room::host_screen(hall_) : room::join_screen(hall_);
    }

    void draw_showpieces() {
        float offset = -static_cast<float>(showpieces_.size() - 1) / 2;
        for (const auto& [faction, card] : showpieces_) {
            const Pose pose{
                {860 + offset * 202, 552 + offset * offset * 4}, {190, 266}, offset * 2};
            faces_.draw(faces_.printed(card), FaceForm::card, pose);
            ++offset;
        }
    }

    void draw_problems() {
        const Language language = hall_.easel.catalogue.language();
        if (std::exchange(problems_language_, language) != language)
            problems_ = problems_in(hall_.library, hall_.easel.catalogue);
        if (problems_.empty()) return;
        const Rect panel{20, 612, 1240, 92};
        std::string text;
        for (const Error& problem :
             std::span(problems_).first(std::min<std::size_t>(problems_.size(), 3)))
            text += '\n' + problem.text;
        draw_panel(hall_.easel.canvas, panel);
        hall_.easel.canvas.text(
            {{hall_.easel.catalogue.count("menu.set_aside", static_cast<int>(problems_.size())),
              true},
             {text}},
            panel.inset(8),
            {.size = 14, .align = Align::start, .min_size = 9, .bold_colour = colours::bad});
    }

    Hall& hall_;
    DuelFaces faces_;
    std::optional<HeldSeat> held_;
    bool has_looked_for_seat_ = false;
    std::vector<Error> problems_;
    std::optional<Language> problems_language_;
    std::map<duel::Faction, duel::CardId> showpieces_;
};

}  // namespace

std::unique_ptr<Screen> menu_screen(Hall& hall) {
    return std::make_unique<MenuScreen>(hall);
}

}  // namespace cardhall::ui
