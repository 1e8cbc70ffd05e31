#include "ui/input/keys.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <utility>

namespace cardhall::ui {
namespace {

struct KeyBinding {
    SDL_Keycode key;
    Command command;
    bool works_in_field = false;
};

constexpr std::array<KeyBinding, 21> key_bindings{{
    {SDLK_UP, Command::up, true},
    {SDLK_DOWN, Command::down, true},
    {SDLK_LEFT, Command::left},
    {SDLK_RIGHT, Command::right},
    {SDLK_TAB, Command::next, true},
    {SDLK_RETURN, Command::enter},
    {SDLK_KP_ENTER, Command::enter},
    {SDLK_e, Command::confirm},
    {SDLK_h, Command::hint},
    {SDLK_ESCAPE, Command::escape},
    {SDLK_SPACE, Command::hold_priority},
    {SDLK_v, Command::talk},
    {SDLK_DELETE, Command::remove},
    {SDLK_PAGEUP, Command::scroll_up},
    {SDLK_PAGEDOWN, Command::scroll_down},
    {SDLK_F1, Command::toggle_keys, true},
    {SDLK_F8, Command::resume, true},
    {SDLK_F9, Command::step_back, true},
    {SDLK_F10, Command::step_on, true},
    {SDLK_F11, Command::toggle_full_screen, true},
    {SDLK_F12, Command::toggle_inspector, true},
}};

/// With Ctrl. A field has its own uses for most.
constexpr std::array<KeyBinding, 6> shortcuts{{
    {SDLK_z, Command::undo},
    {SDLK_y, Command::redo},
    {SDLK_c, Command::copy},
    {SDLK_v, Command::paste},
    {SDLK_s, Command::save, true},
    {SDLK_f, Command::find, true},
}};

std::optional<Command> shortcut_for(const SDL_KeyboardEvent& key, bool is_in_field) {
    const SDL_Keysym& pressed = key.keysym;
    if (key.repeat != 0 || (pressed.mod & KMOD_CTRL) == 0 || (pressed.mod & KMOD_ALT) != 0)
        return std::nullopt;
    const auto* const bound = std::ranges::find(shortcuts, pressed.sym, &KeyBinding::key);
    if (bound == shortcuts.end() || (is_in_field && !bound->works_in_field)) return std::nullopt;
    if ((pressed.mod & KMOD_SHIFT) == 0) return bound->command;
    return bound->command == Command::undo ? std::optional(Command::redo) : std::nullopt;
}

}  // namespace

SDL_Event with_latin_key(SDL_Event event) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return event;
    SDL_Keysym& key = event.key.keysym;
    const bool is_other_script = key.sym > SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    if (is_other_script || key.sym == SDLK_UNKNOWN)
        key.sym = SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
    return event;
}

std::optional<Command> Keys::translate(const SDL_Event& event, const Overlay* overlay) {
    const bool lets_go =
        (event.type == SDL_KEYUP && event.key.keysym.sym == SDLK_SPACE) ||
        (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
    if (lets_go && std::exchange(holding_, false)) return Command::release_priority;
    if (event.type == SDL_KEYUP && event.key.keysym.sym == SDLK_v && std::exchange(talking_, false))
        return Command::stop_talking;
    if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_CTRL) != 0)
        return shortcut_for(event.key, overlay && overlay->has_keyboard());
    // Alt+Tab and the like are the desktop's.
    if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0)
        return std::nullopt;

    const auto* const bound =
        std::ranges::find(key_bindings, event.key.keysym.sym, &KeyBinding::key);
    if (bound == key_bindings.end()) return std::nullopt;
    if (overlay && overlay->has_keyboard() && !bound->works_in_field) return std::nullopt;
    const Command command = bound->command;
    if (event.key.repeat != 0 && !repeats(command)) return std::nullopt;
    if (command == Command::hold_priority && std::exchange(holding_, true)) return std::nullopt;
    if (command == Command::talk) talking_ = true;
    const bool goes_back = command == Command::next && (event.key.keysym.mod & KMOD_SHIFT) != 0;
    return goes_back ? Command::previous : command;
}

}  // namespace cardhall::ui
