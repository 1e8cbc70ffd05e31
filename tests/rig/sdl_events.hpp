#pragma once

#include <SDL.h>

#include <string>

#include <string_view>

namespace cardhall::test {

inline SDL_Event mouse_motion(int x, int y) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y};
    return event;
}

inline SDL_Event mouse_down(int x, int y, Uint8 button = SDL_BUTTON_LEFT) {
    SDL_Event event{};
    event.button = {
        .type = SDL_MOUSEBUTTONDOWN, .button = button, .state = SDL_PRESSED, .x = x, .y = y};
    return event;
}

inline SDL_Event mouse_up(int x, int y, Uint8 button = SDL_BUTTON_LEFT) {
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONUP, .button = button, .x = x, .y = y};
    return event;
}

inline SDL_Event key_down(SDL_Keycode key, bool repeat = false, Uint16 modifiers = 0) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN,
                 .state = SDL_PRESSED,
                 .repeat = repeat ? Uint8{1} : Uint8{0},
                 .keysym = {.sym = key, .mod = modifiers}};
    return event;
}

inline SDL_Event key_up(SDL_Keycode key) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYUP, .keysym = {.sym = key}};
    return event;
}

inline SDL_Event text_typed(std::string_view text) {
    SDL_Event event{};
    event.text = {.type = SDL_TEXTINPUT};
    text.copy(event.text.text, sizeof event.text.text - 1);
    return event;
}

/// What an input method has so far.
inline SDL_Event text_composed(std::string_view text) {
    SDL_Event event{};
    event.edit = {.type = SDL_TEXTEDITING};
    text.copy(event.edit.text, sizeof event.edit.text - 1);
    return event;
}

inline SDL_Event pad_button(SDL_EventType type, SDL_GameControllerButton button) {
    SDL_Event event{};
    event.cbutton = {.type = type, .button = static_cast<Uint8>(button)};
    return event;
}

inline SDL_Event pad_axis(SDL_GameControllerAxis axis, int value) {
    SDL_Event event{};
    event.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                   .axis = static_cast<Uint8>(axis),
                   .value = static_cast<Sint16>(value)};
    return event;
}

inline SDL_Event focus_lost() {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    return event;
}

/// Whoever handles it frees the name.
inline SDL_Event file_dropped(const std::string& path) {
    SDL_Event event{.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path.c_str());
    return event;
}

}  // namespace cardhall::test
