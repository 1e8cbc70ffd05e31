#include "ui/screens/controls.hpp"

#include "ui/scene/furniture.hpp"

namespace cardhall::ui {

bool Controls::handle(const SDL_Event& event, const Viewport& viewport, Screen& screen, Time now) {
    if (composition_.takes(event, now)) return false;
    hall_.gui.feed(event);
    // Commands go first: Esc must find the card still in hand, or it would open the menu too.
    if (const auto command = keys_.translate(event, &hall_.gui)) obey(*command, screen, now);
    const std::optional<Command> from_pad = gamepad_.translate(event, now);
    if (from_pad) obey(*from_pad, screen, now);
    if (const auto gesture = mouse_.translate(event, viewport, &hall_.gui))
        point(*gesture, screen, now);
    const bool was_holding = touch_.holds_priority();
    for (const Gesture& gesture : touch_.translate(event, now, viewport, &hall_.gui))
        point(gesture, screen, now);
    if (touch_.holds_priority() != was_holding)
        obey(was_holding ? Command::release_priority : Command::hold_priority, screen, now);
    return from_pad.has_value();
}

bool Controls::tick(Screen& screen, Time now) {
    if (!hall_.gui.has_keyboard()) composition_.drop();
    const std::optional<Command> command = gamepad_.repeat(now);
    if (command) obey(*command, screen, now);
    return command.has_value();
}

bool Controls::draw_focus_ring(Screen& screen, Time now) {
    if (!focus_.is_shown()) return false;
    const std::optional<Gesture> drift = focus_.follow(stops(screen));
    if (drift) route(*drift, screen, now);
    if (focus_.stop()) draw_focus(hall_.easel.canvas, focus_.stop()->box);
    return drift.has_value();
}

std::vector<FocusStop> Controls::stops(const Screen& screen) const {
    const GameTable* table = screen.table();
    if (hall_.desk.is_blocking() || table == nullptr) return hall_.desk.focus_stops();
    std::vector<FocusStop> stops = table->focus_stops();
    if (!table->is_holding())
        std::ranges::move(hall_.desk.focus_stops(), std::back_inserter(stops));
    return stops;
}

void Controls::point(const Gesture& gesture, Screen& screen, Time now) {
    const bool is_pointing =
        gesture.kind != Gesture::Kind::cancel && gesture.kind != Gesture::Kind::leave;
    if (is_pointing) focus_.hide(gesture.at);
    if (gesture.kind != Gesture::Kind::leave || !focus_.is_shown()) route(gesture, screen, now);
}

void Controls::route(const Gesture& gesture, Screen& screen, Time now) {
    screen.on(hall_.desk.take(gesture) ? Gesture{Gesture::Kind::leave} : gesture, now);
}

void Controls::steer(Command command, Screen& screen, Time now) {
    for (const Gesture& gesture : focus_.steer(command, stops(screen))) route(gesture, screen, now);
    const Desk::Landmark* landmark = focus_.stop() ? hall_.desk.find(focus_.stop()->id) : nullptr;
    if (landmark == nullptr || landmark->use != Desk::Use::type) {
        hall_.gui.drop_keyboard();
    } else if (command != Command::select) {
        hall_.desk.click(landmark->id);
    }
}

bool Controls::go_back(Screen& screen) {
    if (hall_.gui.has_keyboard()) {
        hall_.gui.drop_keyboard();
        return true;
    }
    return std::exchange(hall_.panel, std::nullopt).has_value() || screen.back();
}

void Controls::obey(Command command, Screen& screen, Time now) {
    if (command == Command::enter) command = focus_.is_shown() ? Command::select : Command::confirm;
    if (moves_focus(command) || command == Command::select) return steer(command, screen, now);
    switch (command) {
        case Command::back: go_back(screen); return;
        case Command::escape:
            if (!go_back(screen)) screen.on(Command::menu, now);
            return;
        case Command::menu:
            if (!std::exchange(hall_.panel, std::nullopt)) screen.on(command, now);
            return;
        case Command::confirm:
            return hall_.desk.is_blocking() ? hall_.desk.confirm() : screen.on(command, now);
        case Command::toggle_keys:
            hall_.panel = hall_.panel == Panel::keys ? std::nullopt : std::optional(Panel::keys);
            return;
        case Command::toggle_full_screen:
            hall_.easel.settings.full_screen = !hall_.easel.settings.full_screen;
            return;
        default: return screen.on(command, now);
    }
}

}  // namespace cardhall::ui
