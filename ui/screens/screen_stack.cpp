#include "ui/screens/screen_stack.hpp"

#include "ui/screens/decks/screens.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/screens/workshop/screens.hpp"

namespace cardhall::ui {

void ScreenStack::keep(std::size_t count) {
    while (screens_.size() > count) screens_.pop_back();
}

bool ScreenStack::turn() {
    const bool returns = std::exchange(hall_.wants_to_return, false);
    const bool is_new = returns || hall_.next || hall_.visit;
    if (returns && screens_.size() == 1 && !hall_.next) hall_.next = menu_screen(hall_);
    if (returns) screens_.pop_back();
    if (hall_.next) {
        keep(0);
        screens_.push_back(std::move(hall_.next));
    }
    if (hall_.visit) screens_.push_back(std::move(hall_.visit));
    if (std::exchange(hall_.asks_to_quit, false) && may_quit()) hall_.wants_to_quit = true;
    const bool is_wanted = screens_.front()->wants_the_front();
    if (std::exchange(was_front_wanted_, is_wanted) == is_wanted) return is_new;
    is_first_in_front_ = is_wanted;
    return true;
}

bool ScreenStack::tick(Time now) {
    bool has_changed = false;
    for (const std::unique_ptr<Screen>& screen : screens_)
        has_changed |= screen->tick(now) && screen.get() == &front();
    return has_changed;
}

void ScreenStack::take_cards() {
    for (const std::unique_ptr<Screen>& screen : screens_) screen->take_cards();
}

bool ScreenStack::may_visit() const {
    return !screens_.front()->wants_the_front();
}

bool ScreenStack::open(const DroppedFile& file) {
    const bool is_a_match = file.kind == FileKind::journal || file.kind == FileKind::scenario;
    if (is_a_match ? !std::ranges::all_of(screens_, &Screen::gives_way) : !may_visit())
        return false;
    hall_.panel.reset();
    if (is_a_match) {
        hall_.next = replays::dropped_file_screen(hall_, file);
    } else if (!front().take_file(file)) {
        hall_.visit = file.kind == FileKind::deck ? decks::shelf_screen(hall_)
                                                  : workshop::cards_screen(hall_);
        hall_.visit->take_file(file);
    }
    return true;
}

bool ScreenStack::open(const std::string& text) {
    if (!may_visit()) return false;
    hall_.panel.reset();
    if (front().take_text(text)) return true;
    hall_.visit = decks::shelf_screen(hall_);
    return hall_.visit->take_text(text);
}

bool ScreenStack::may_quit() {
    for (std::size_t count = screens_.size(); count > 0; --count) {
        if (screens_[count - 1]->may_quit()) continue;
        is_first_in_front_ = count == 1 && was_front_wanted_;
        keep(count);
        return false;
    }
    return true;
}

bool ScreenStack::is_ready() const {
    return !hall_.next && !hall_.visit && !hall_.wants_to_return && front().is_ready() &&
           hall_.library == hall_.shelf.own();
}

}  // namespace cardhall::ui
