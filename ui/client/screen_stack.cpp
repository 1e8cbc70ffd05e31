#include "ui/client/screen_stack.hpp"

#include "ui/screens/replays/screens.hpp"

namespace cardhall::ui {

void ScreenStack::keep(std::size_t count) {
    while (screens_.size() > count) screens_.pop_back();
}

bool ScreenStack::turn() {
    const bool returns = std::exchange(app_.wants_to_return, false);
    const bool is_new = returns || app_.next || app_.pushed;
    if (returns && screens_.size() == 1 && !app_.next) app_.next = main_menu(app_);
    if (returns) screens_.pop_back();
    if (app_.next) {
        keep(0);
        screens_.push_back(std::move(app_.next));
    }
    if (app_.pushed) screens_.push_back(std::move(app_.pushed));
    if (std::exchange(app_.asks_to_quit, false) && may_quit()) app_.wants_to_quit = true;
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

bool ScreenStack::may_push() const {
    return !screens_.front()->wants_the_front();
}

bool ScreenStack::open_file(const Path& file) {
    for (const auto& [game, own] : app_.game_screens) {
        if (!own->owns_file(file)) continue;
        if (!may_push()) return false;
        app_.panel.reset();
        own->open_file(file, front());
        return true;
    }
    if (!std::ranges::all_of(screens_, &Screen::is_replaceable)) return false;
    app_.panel.reset();
    app_.next = replays::dropped_file_screen(app_, file);
    return true;
}

bool ScreenStack::open_text(const std::string& text) {
    if (!may_push()) return false;
    app_.panel.reset();
    return std::ranges::any_of(
        app_.game_screens, [&](const auto& game) { return game.second->open_text(text, front()); });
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
    return !app_.next && !app_.pushed && !app_.wants_to_return && front().is_ready() &&
           std::ranges::none_of(app_.game_screens, [](const auto& game) {
               return game.second->has_cards_to_follow();
           });
}

}  // namespace cardhall::ui
