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

constexpr std::array<KeyBinding, 17> key_bindings{{
    {SDLK_UP, Command::up, true},
    {SDLK_DOWN, Command::down, true},
    {SDLK_LEFT, Command::left},
    {SDLK_RIGHT, Command::right},
    {SDLK_TAB, Command::next, true},
    {SDLK_RETURN, Command::enter},
    {SDLK_KP_ENTER, Command::enter},
    {SDLK_ESCAPE, Command::escape},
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

constexpr std::array<Command, enum_count<KeyUse>> commands_by_use{
    Command::confirm,       Command::hold_priority,  Command::attack_with_all,
    Command::pass_for_turn, Command::pass_until_end, Command::sort_hand,
    Command::toggle_log,    Command::toggle_tracker, Command::hint,
    Command::talk};

std::optional<KeyBinding> binding_of(SDL_Keycode key, const KeyMap& keys) {
    if (const std::optional<KeyUse> use = keys.use_of(key))
        return KeyBinding{key, commands_by_use.at(index_of(*use))};
    const auto* const bound = std::ranges::find(key_bindings, key, &KeyBinding::key);
    return bound == key_bindings.end() ? std::nullopt : std::optional(*bound);
}

Command with_shift(Command command) {
    switch (command) {
        case Command::next: return Command::previous;
        case Command::left: return Command::shift_left;
        case Command::right: return Command::shift_right;
        default: return command;
    }
}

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

std::optional<Command> Keys::translate(const SDL_Event& event, const Overlay* overlay,
                                       const KeyMap& keys) {
    const bool lets_go =
        (event.type == SDL_KEYUP && event.key.keysym.sym == keys.hold.code) ||
        (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST);
    if (lets_go && std::exchange(holding_, false)) return Command::release_priority;
    if (event.type == SDL_KEYUP && event.key.keysym.sym == keys.talk.code &&
        std::exchange(talking_, false))
        return Command::stop_talking;
    if (event.type == SDL_KEYDOWN && (event.key.keysym.mod & KMOD_CTRL) != 0)
        return shortcut_for(event.key, overlay && overlay->has_keyboard());
    // Alt+Tab and the like are the desktop's.
    if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0)
        return std::nullopt;

    const std::optional<KeyBinding> bound = binding_of(event.key.keysym.sym, keys);
    if (!bound) return std::nullopt;
    if (overlay && overlay->has_keyboard() && !bound->works_in_field) return std::nullopt;
    const Command command = bound->command;
    if (event.key.repeat != 0 && !repeats(command)) return std::nullopt;
    if (command == Command::hold_priority && std::exchange(holding_, true)) return std::nullopt;
    if (command == Command::talk) talking_ = true;
    return (event.key.keysym.mod & KMOD_SHIFT) != 0 ? with_shift(command) : command;
}

std::string key_name_for(Command command, const KeyMap& keys) {
    if (command == Command::menu) return "Esc";
    const auto* const found = std::ranges::find(commands_by_use, command);
    return found == commands_by_use.end()
               ? ""
               : keys[static_cast<KeyUse>(found - commands_by_use.begin())].to_text();
}

}  // namespace cardhall::ui
