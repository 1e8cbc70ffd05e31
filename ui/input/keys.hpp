#pragma once

#include <optional>
#include <string>

#include "ui/input/gesture.hpp"
#include "ui/platform/key_map.hpp"
#include "ui/platform/overlay.hpp"
#include "ui/platform/sdl_handles.hpp"

namespace cardhall::ui {

/// A key whose letter is not in ASCII, as on a Russian or Greek layout, gets the one that has its
/// place on an American keyboard. What is typed does not change.
[[nodiscard]] SDL_Event with_latin_key(SDL_Event event);

/// The key that gives a command, for a button to show; empty if there is none.
[[nodiscard]] std::string key_name_for(Command command, const KeyMap& keys);

/// Turns the keyboard's events into commands. Only keys that move the focus, scroll or step repeat,
/// so a held key never answers a new question. Priority is released by lost focus if not by the
/// key. A text field in use keeps all keys but Tab, up, down and the function keys.
class Keys {
public:
    /// Give it every event. `overlay` may be null.
    [[nodiscard]] std::optional<Command> translate(const SDL_Event& event,
                                                   const Overlay* overlay = nullptr,
                                                   const KeyMap& keys = {});

private:
    bool holding_ = false;
    bool talking_ = false;
};

}  // namespace cardhall::ui
