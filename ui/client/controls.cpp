#include "ui/client/controls.hpp"

#include <SDL.h>

#include "ui/scene/buttons_and_panels.hpp"
#include "ui/screens/match/push_to_talk.hpp"

namespace cardhall::ui {
namespace {

/// After these, whatever is held may be let go without the window hearing of it.
bool may_hide_a_release(const SDL_Event& event) {
    return event.type == SDL_CONTROLLERDEVICEREMOVED ||
           (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

/// A gamepad counts only once it gives a command.
std::optional<InputDevice> device_of(const SDL_Event& event) {
    if (event.type == SDL_FINGERDOWN) return InputDevice::touch;
    const bool is_a_mouse =
        event.type == SDL_MOUSEMOTION && event.motion.which != SDL_TOUCH_MOUSEID;
    return is_a_mouse || event.type == SDL_KEYDOWN ? std::optional(InputDevice::keyboard)
                                                   : std::nullopt;
}

}  // namespace

bool Controls::handle(const SDL_Event& event, const Viewport& viewport, Screen& screen, Time now) {
    if (may_hide_a_release(event)) talk_ = TalkHold::none;
    if (composition_.takes(event, now)) return false;
    app_.drawing.device = device_of(event).value_or(app_.drawing.device);
    if (app_.drawing.device != InputDevice::gamepad) app_.screen_keyboard.close();
    if (take_new_key(event)) return false;
    app_.gui.feed(event);
    // Commands go first: Esc must find the card still in hand, or it would open the menu too.
    if (const auto command = keys_.translate(event, &app_.gui, app_.drawing.settings.keys))
        obey(*command, screen, now);
    const std::optional<Command> from_pad = gamepad_.translate(event, now);
    if (from_pad) obey_gamepad(*from_pad, screen, now);
    if (const auto gesture = mouse_.translate(event, viewport, &app_.gui))
        point(*gesture, screen, now);
    const bool was_holding = touch_.holds_priority();
    for (const Gesture& gesture : touch_.translate(event, now, viewport, &app_.gui))
        point(gesture, screen, now);
    if (touch_.holds_priority() != was_holding)
        obey(was_holding ? Command::release_priority : Command::hold_priority, screen, now);
    return from_pad.has_value();
}

bool Controls::tick(Screen& screen, bool is_in_room, Time now) {
    const bool is_typing = app_.gui.has_keyboard();
    if (!is_typing) composition_.drop();
    if ((is_typing && !was_typing_) || !is_in_room) talk_ = TalkHold::none;
    was_typing_ = is_typing;
    const std::optional<Command> command = gamepad_.repeat(now);
    if (command) obey_gamepad(*command, screen, now);
    if (const std::optional<std::string>& field = app_.screen_keyboard.field();
        field && !app_.widget_state.find(*field))
        app_.screen_keyboard.close();
    return command.has_value();
}

bool Controls::draw_focus_ring(Screen& screen, Time now) {
    // A field may take the keyboard by itself, as a password's does.
    const std::string& field = app_.widget_state.typed_in();
    if (std::exchange(last_field_, field) != field && !field.empty()) focus_.send_to(field);
    if (!focus_.is_shown() || app_.screen_keyboard.field()) return false;
    const std::optional<Gesture> drift = focus_.follow(stops(screen));
    if (drift) route(*drift, screen, now);
    if (focus_.stop()) draw_focus(app_.drawing.canvas, focus_.stop()->box);
    return drift.has_value();
}

std::vector<FocusStop> Controls::stops(const Screen& screen) const {
    const GameTable* table = screen.table();
    if (app_.widget_state.is_blocking() || table == nullptr) return app_.widget_state.focus_stops();
    std::vector<FocusStop> stops = table->focus_stops();
    if (!table->is_holding())
        std::ranges::move(app_.widget_state.focus_stops(), std::back_inserter(stops));
    return stops;
}

void Controls::point(const Gesture& gesture, Screen& screen, Time now) {
    const bool is_pointing =
        gesture.kind != Gesture::Kind::cancel && gesture.kind != Gesture::Kind::leave;
    if (is_pointing) focus_.hide(gesture.at);
    if (gesture.kind != Gesture::Kind::leave || !focus_.is_shown()) route(gesture, screen, now);
    watch_talk_spot(gesture);
}

void Controls::watch_talk_spot(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    const bool is_still_down = gesture.kind == Kind::hover || gesture.kind == Kind::wheel ||
                               gesture.kind == Kind::drag_start || gesture.kind == Kind::drag_move;
    if (talk_ == TalkHold::spot && !is_still_down) talk_ = TalkHold::none;
    if (gesture.kind == Kind::press && app_.widget_state.is_hovered(talk_spot_id))
        talk_ = TalkHold::spot;
}

void Controls::route(const Gesture& gesture, Screen& screen, Time now) {
    screen.on(app_.widget_state.take(gesture) ? Gesture{Gesture::Kind::leave} : gesture, now);
}

void Controls::steer(Command command, Screen& screen, Time now) {
    for (const Gesture& gesture : focus_.steer(command, stops(screen))) route(gesture, screen, now);
    const WidgetState::Landmark* landmark =
        focus_.stop() ? app_.widget_state.find(focus_.stop()->id) : nullptr;
    if (landmark == nullptr || landmark->use != WidgetState::Use::type) {
        app_.gui.drop_keyboard();
    } else if (command != Command::select) {
        app_.widget_state.click(landmark->id);
    }
}

bool Controls::go_back(Screen& screen) {
    if (app_.gui.has_keyboard()) {
        app_.gui.drop_keyboard();
        if (!app_.widget_state.has_popup()) return true;
    }
    return std::exchange(app_.panel, std::nullopt).has_value() || screen.back();
}

bool Controls::take_new_key(const SDL_Event& event) {
    if (app_.panel != Panel::key_map) app_.key_wanted_for.reset();
    if (!app_.key_wanted_for || event.type != SDL_KEYDOWN) return false;
    const std::optional<Key> key = Key::with_code(event.key.keysym.sym);
    if (key) app_.drawing.settings.keys.bind(*app_.key_wanted_for, *key);
    if (key || event.key.keysym.sym == SDLK_ESCAPE) app_.key_wanted_for.reset();
    return true;
}

void Controls::obey_gamepad(Command command, Screen& screen, Time now) {
    const bool lets_go = command == Command::release_priority || command == Command::stop_talking;
    if (!lets_go) app_.drawing.device = InputDevice::gamepad;
    ScreenKeyboard& keyboard = app_.screen_keyboard;
    if (keyboard.field() && !lets_go) return keyboard.obey(command, app_.gui);
    const WidgetState::Landmark* landmark =
        focus_.stop() ? app_.widget_state.find(focus_.stop()->id) : nullptr;
    if (command != Command::select || landmark == nullptr ||
        landmark->use != WidgetState::Use::type)
        return obey(command, screen, now);
    keyboard.open(landmark->id, landmark->rect);
    if (app_.widget_state.typed_in() != landmark->id) app_.widget_state.click(landmark->id);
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
            if (!std::exchange(app_.panel, std::nullopt)) screen.on(command, now);
            return;
        case Command::confirm:
            return app_.widget_state.is_blocking() ? app_.widget_state.confirm()
                                                   : screen.on(command, now);
        case Command::scroll_up:
        case Command::scroll_down:
            return app_.widget_state.is_blocking() ? app_.widget_state.scroll(command)
                                                   : screen.on(command, now);
        case Command::talk: talk_ = TalkHold::key; return;
        case Command::stop_talking: talk_ = TalkHold::none; return;
        case Command::toggle_keys:
            app_.panel = app_.panel == Panel::keys ? std::nullopt : std::optional(Panel::keys);
            return;
        case Command::toggle_full_screen:
            app_.drawing.settings.full_screen = !app_.drawing.settings.full_screen;
            return;
        default: return screen.on(command, now);
    }
}

}  // namespace cardhall::ui
