#include "ui/input/gamepad.hpp"

#include <SDL.h>

#include <utility>

namespace cardhall::ui {
namespace {

constexpr Time first_repeat{380};
constexpr Time later_repeats{130};
// A stick must come well back before it counts again, or a trembling thumb would step twice.
constexpr int tilt_on = 18'000;
constexpr int tilt_off = 10'000;

std::optional<Command> command_for_button(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Command::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Command::down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Command::left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Command::right;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Command::next;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Command::previous;
        case SDL_CONTROLLER_BUTTON_A: return Command::select;
        case SDL_CONTROLLER_BUTTON_B: return Command::back;
        case SDL_CONTROLLER_BUTTON_X: return Command::talk;
        case SDL_CONTROLLER_BUTTON_Y: return Command::confirm;
        case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return Command::hint;
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: return Command::sort_hand;
        case SDL_CONTROLLER_BUTTON_START: return Command::menu;
        case SDL_CONTROLLER_BUTTON_BACK: return Command::toggle_keys;
        default: return std::nullopt;
    }
}

std::optional<Command> command_for_axis(int axis, bool is_positive) {
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: return is_positive ? Command::right : Command::left;
        case SDL_CONTROLLER_AXIS_LEFTY: return is_positive ? Command::down : Command::up;
        case SDL_CONTROLLER_AXIS_RIGHTX:
            return is_positive ? Command::shift_right : Command::shift_left;
        case SDL_CONTROLLER_AXIS_RIGHTY:
            return is_positive ? Command::scroll_down : Command::scroll_up;
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return Command::hold_priority;
        default: return std::nullopt;
    }
}

}  // namespace

struct PadCloser {
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
};

struct Gamepad::Devices {
    bool is_on = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, PadCloser>> open;
};

Gamepad::Gamepad() : devices_(std::make_unique<Devices>()) {}

Gamepad::~Gamepad() {
    devices_->open.clear();
    if (devices_->is_on) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<Command> Gamepad::translate(const SDL_Event& event, Time now) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            devices_->open[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            devices_->open.erase(event.cdevice.which);
            tilted_.clear();
            held_.reset();
            return Command::release_priority;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto command = command_for_button(event.cbutton.button))
                return event.type == SDL_CONTROLLERBUTTONUP ? let_go(*command)
                                                            : push(*command, now);
            break;
        case SDL_CONTROLLERAXISMOTION: return tilt(event, now);
        default: break;
    }
    return std::nullopt;
}

std::optional<Command> Gamepad::tilt(const SDL_Event& event, Time now) {
    const int axis = event.caxis.axis;
    const int amount = std::abs(int{event.caxis.value});
    const std::optional<Command> command = command_for_axis(axis, event.caxis.value > 0);
    const auto was = tilted_.find(axis);
    if (!command) return std::nullopt;
    if (amount > tilt_on && (was == tilted_.end() || was->second != command)) {
        tilted_[axis] = *command;
        return push(*command, now);
    }
    if (was == tilted_.end() || (amount > tilt_off && was->second == command)) return std::nullopt;
    return let_go(tilted_.extract(was).mapped());
}

std::optional<Command> Gamepad::push(Command command, Time now) {
    if (repeats(command)) {
        held_ = command;
        next_repeat_ = now + first_repeat;
    }
    return command;
}

std::optional<Command> Gamepad::let_go(Command command) {
    if (held_ == command) held_.reset();
    if (command == Command::hold_priority) return Command::release_priority;
    if (command == Command::talk) return Command::stop_talking;
    return std::nullopt;
}

std::optional<Command> Gamepad::repeat(Time now) {
    if (!held_ || now < next_repeat_) return std::nullopt;
    next_repeat_ = now + later_repeats;
    return held_;
}

std::string_view button_name_for(Command command) {
    switch (command) {
        case Command::confirm: return "Y";
        case Command::hold_priority: return "RT";
        case Command::hint: return "R3";
        case Command::sort_hand: return "L3";
        case Command::menu: return "Start";
        default: return "";
    }
}

}  // namespace cardhall::ui
