#include "ui/screens/table_menu.hpp"

#include "ui/screens/widgets.hpp"

namespace cardhall::ui {
namespace {

struct MenuChoice {
    std::string key;
    TableMenu::Wish wish = TableMenu::Wish::none;
    float gap = 0;  ///< above it, which sets it apart
};

std::vector<MenuChoice> choices_for(TableMenu::Part part) {
    using Part = TableMenu::Part;
    using enum TableMenu::Wish;
    switch (part) {
        case Part::practising:
            return {{"undo.menu", undo, 20},
                    {"match.concede", concede, 20},
                    {"match.save_and_leave", leave}};
        case Part::trying: return {{"undo.menu", undo, 20}, {"trial.leave", leave, 20}};
        case Part::watching: return {{"seats.stop_watching", leave, 20}};
        case Part::out: return {{"seats.see_room", see_room, 20}, {"seats.leave", leave}};
        case Part::playing:
        case Part::away: break;
    }
    std::vector<MenuChoice> choices{{"undo.ask", undo, 20},
                                    {"seats.away", away},
                                    {"seats.see_room", see_room},
                                    {"match.concede", concede, 20},
                                    {"seats.leave", leave}};
    if (part == Part::away) {
        choices.erase(choices.begin());
        choices.front() = {"seats.back", back, 20};
    }
    return choices;
}

}  // namespace

bool TableMenu::back() {
    return std::exchange(page_, page_ > Page::choices ? Page::choices : Page::closed) !=
           Page::closed;
}

TableMenu::Wish TableMenu::draw(Part part, std::size_t seats, Time now) {
    if (hall_.is_behind_panel) return Wish::none;
    const bool was_asked = page_ > Page::choices;
    const Wish wish = was_asked ? draw_question(seats, now) : draw_choices(part, now);
    if (wish == Wish::leave && !was_asked && (part == Part::playing || part == Part::away)) {
        page_ = Page::leaving;
        return Wish::none;
    }
    if (wish == Wish::concede && !was_asked) {
        page_ = Page::conceding;
        return Wish::none;
    }
    if (wish != Wish::none) close();
    return wish;
}

TableMenu::Wish TableMenu::draw_choices(Part part, Time now) {
    const std::vector<MenuChoice> choices = choices_for(part);
    float height = 288;
    for (const MenuChoice& choice : choices) height += choice.gap + 50;
    const Rect frame = Rect::around(table_area.centre(), {380, height});
    Sheet sheet = open_dialog(hall_, now, frame, hall_.say("match.menu"));
    if (sheet.button("match.resume", {500, frame.y + 88, 280, 54}, Emphasis::primary)) close();
    if (sheet.button("settings.title", {500, frame.y + 158, 280, 42}))
        hall_.panel = Panel::settings;
    Rect row{500, frame.y + 208, 280, 42};
    if (sheet.button("keys.title", {row.x, row.y, 136, row.height})) hall_.panel = Panel::keys;
    if (sheet.button("book.title", {row.x + 144, row.y, 136, row.height})) hall_.open_book(rules_);
    Wish wish = Wish::none;
    for (const MenuChoice& choice : choices) {
        row.y += choice.gap + 50;
        if (sheet.button(choice.key, row)) wish = choice.wish;
    }
    return wish;
}

TableMenu::Wish TableMenu::draw_question(std::size_t seats, Time now) {
    const bool leaves = page_ == Page::leaving;
    const std::string text = leaves ? (seats == 2 ? "seats.leaving.concedes" : "seats.leaving.bot")
                             : seats == 2 ? "match.conceding.text"
                                          : "match.conceding.text.more";
    const std::string deed = !leaves      ? "match.concede"
                             : seats == 2 ? "match.concede_and_leave"
                                          : "result.leave";
    // Its buttons are not where Leave and Concede were, so that a double click does not answer it.
    constexpr Rect frame{360, 200, 560, 290};
    Sheet sheet =
        open_dialog(hall_, now, frame, hall_.say(leaves ? "seats.leaving" : "match.conceding"));
    hall_.easel.canvas.text(hall_.say(text), {frame.x + 40, frame.y + 82, frame.width - 80, 110},
                            {.size = 18, .min_size = 11, .line_height = 1.35F});
    if (sheet.button(leaves ? "seats.stay" : "match.play_on", {404, 406, 226, 52},
                     Emphasis::primary))
        close();
    if (!sheet.button(leaves ? "seats.leave_anyway" : "match.concede_anyway", hall_.say(deed),
                      {650, 406, 226, 52}, Emphasis::plain))
        return Wish::none;
    return leaves ? Wish::leave : Wish::concede;
}

}  // namespace cardhall::ui
