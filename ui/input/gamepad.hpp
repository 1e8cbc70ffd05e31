#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "ui/input/gesture.hpp"
#include "ui/platform/clock.hpp"
#include "ui/platform/sdl_handles.hpp"

namespace cardhall::ui {

/// The button that gives a command at a table, for a button there to show; empty if there is none.
[[nodiscard]] std::string_view button_name_for(Command command);

/// Turns the events of every gamepad, whenever it is plugged in, into commands. A direction that is
/// held repeats; nothing else does.
class Gamepad {
public:
    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    /// Give it every event.
    [[nodiscard]] std::optional<Command> translate(const SDL_Event& event, Time now);
    /// Call each frame.
    [[nodiscard]] std::optional<Command> repeat(Time now);

private:
    struct Devices;

    std::optional<Command> tilt(const SDL_Event& event, Time now);
    std::optional<Command> push(Command command, Time now);
    std::optional<Command> let_go(Command command);

    std::unique_ptr<Devices> devices_;
    std::map<int, Command> tilted_;  ///< by axis
    std::optional<Command> held_;
    Time next_repeat_{0};
};

}  // namespace cardhall::ui
