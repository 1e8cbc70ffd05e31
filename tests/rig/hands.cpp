#include "tests/rig/hands.hpp"

#include <deque>
#include <stdexcept>

#include "tests/rig/sdl_events.hpp"
#include "ui/input/touch.hpp"

namespace cardhall::test {

using ui::Command;

std::map<std::string, std::vector<Command>> routes_from(const ui::Focus& focus,
                                                        std::span<const ui::FocusStop> stops,
                                                        std::span<const Command> commands) {
    std::map<std::string, std::vector<Command>> routes{{focus.stop().value().id, {}}};
    for (std::deque<ui::Focus> open{focus}; !open.empty(); open.pop_front()) {
        for (const Command command : commands) {
            ui::Focus next = open.front();
            static_cast<void>(next.steer(command, stops));
            const auto [route, is_new] =
                routes.try_emplace(next.stop()->id, routes.at(open.front().stop()->id));
            if (!is_new) continue;
            route->second.push_back(command);
            open.push_back(next);
        }
    }
    return routes;
}

void Hand::finger(SDL_EventType type, ui::Point at, SDL_FingerID which) {
    const ui::Rect visible = rig_.window().viewport().visible();
    SDL_Event event{};
    event.tfinger = {.type = type,
                     .touchId = 1,
                     .fingerId = which,
                     .x = (at.x - visible.x) / visible.width,
                     .y = (at.y - visible.y) / visible.height};
    rig_.send(event);
}

void Hand::give(Command command) {
    struct Way {
        SDL_Keycode key;
        SDL_GameControllerButton button;
    };
    const std::map<Command, Way> ways{
        {Command::up, {SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP}},
        {Command::down, {SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
        {Command::left, {SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
        {Command::right, {SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
        {Command::next, {SDLK_TAB, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
        {Command::previous, {SDLK_TAB, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
        {Command::select, {SDLK_RETURN, SDL_CONTROLLER_BUTTON_A}},
        {Command::back, {SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_B}},
        {Command::confirm, {SDLK_e, SDL_CONTROLLER_BUTTON_Y}},
        {Command::menu, {SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_START}},
        {Command::toggle_keys, {SDLK_F1, SDL_CONTROLLER_BUTTON_BACK}}};
    const Way way = ways.at(command);
    if (device_ == Device::keyboard)
        return rig_.key(way.key, command == Command::previous ? KMOD_LSHIFT : KMOD_NONE);
    rig_.send(pad_button(SDL_CONTROLLERBUTTONDOWN, way.button));
    rig_.send(pad_button(SDL_CONTROLLERBUTTONUP, way.button));
    for (int i = 0; i < 3; ++i) rig_.frame(ui::Time(0));
}

void Hand::steer_to(ui::Point at) {
    if (!rig_.client().focus().is_shown()) give(Command::down);
    const std::vector<ui::FocusStop> stops = rig_.client().focus_stops();
    const ui::FocusStop& goal = *std::ranges::min_element(
        stops, {}, [&](const ui::FocusStop& stop) { return length(stop.at - at); });
    // By the arrows and by Tab in turn, as a player would mix them. A field keeps left and right.
    constexpr std::array tabs{Command::next, Command::previous};
    uses_tab_ = !uses_tab_;
    for (std::size_t step = 0; rig_.client().focus().stop().value().id != goal.id; ++step) {
        const bool tabs_now = goal.standing != ui::Standing::idle &&
                              (uses_tab_ || rig_.client().app().gui.has_keyboard());
        uses_tab_ = tabs_now;
        const auto routes = routes_from(rig_.client().focus(), rig_.client().focus_stops(),
                                        tabs_now ? std::span<const Command>(tabs) : arrow_commands);
        if (!routes.contains(goal.id) || step > 2 * stops.size())
            throw std::logic_error("the focus cannot reach that stop");
        give(routes.at(goal.id).front());
    }
}

void Hand::click(ui::Point at) {
    if (device_ == Device::mouse) return rig_.click(at);
    if (device_ == Device::touch) {
        finger(SDL_FINGERDOWN, at);
        return finger(SDL_FINGERUP, at);
    }
    steer_to(at);
    give(Command::select);
}

void Hand::click(const std::string& landmark) {
    click(rig_.where(landmark));
    for (int i = 0; i < 4; ++i) rig_.frame();
}

void Hand::drag(ui::Point from, ui::Point to) {
    if (device_ == Device::mouse) return rig_.drag(from, to);
    finger(SDL_FINGERDOWN, from);
    finger(SDL_FINGERMOTION, from + ui::Point{0, -30});
    finger(SDL_FINGERMOTION, to);
    rig_.frame(ui::Touch::dwell);
    finger(SDL_FINGERUP, to);
}

}  // namespace cardhall::test
