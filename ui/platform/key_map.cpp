#include "ui/platform/key_map.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <utility>

namespace cardhall::ui {
namespace {

bool is_printed(SDL_Keycode code) {
    return code > SDLK_SPACE && code < SDLK_DELETE;
}

}  // namespace

std::optional<Key> Key::with_code(std::int32_t code) {
    constexpr std::array<SDL_Keycode, 5> others{SDLK_SPACE, SDLK_BACKSPACE, SDLK_INSERT, SDLK_HOME,
                                                SDLK_END};
    const bool is_free =
        is_printed(code) || std::ranges::count(others, code) > 0 ||
        (code >= SDLK_F2 && code <= SDLK_F7) ||
        (code >= SDLK_KP_DIVIDE && code <= SDLK_KP_PERIOD && code != SDLK_KP_ENTER);
    return is_free ? std::optional(Key{code}) : std::nullopt;
}

std::string Key::to_text() const {
    // SDL names a printed key in a buffer that all threads share.
    return is_printed(code) ? std::string(1, static_cast<char>(SDL_toupper(code)))
                            : SDL_GetKeyName(code);
}

std::optional<Key> Key::from_text(std::string_view name) {
    return with_code(SDL_GetKeyFromName(std::string(name).c_str()));
}

Key KeyMap::*KeyMap::member_of(KeyUse use) {
    constexpr std::array<Key KeyMap::*, enum_count<KeyUse>> members{
        &KeyMap::main,          &KeyMap::hold,           &KeyMap::attack_with_all,
        &KeyMap::pass_for_turn, &KeyMap::pass_until_end, &KeyMap::sort_hand,
        &KeyMap::log,           &KeyMap::tracker,        &KeyMap::hint,
        &KeyMap::talk};
    return members.at(index_of(use));
}

std::optional<KeyUse> KeyMap::use_of(std::int32_t code) const {
    for (const KeyUse use : enum_values<KeyUse>) {
        if ((*this)[use].code == code) return use;
    }
    return std::nullopt;
}

void KeyMap::bind(KeyUse use, Key key) {
    std::swap(this->*member_of(use_of(key.code).value_or(use)), this->*member_of(use));
    this->*member_of(use) = key;
}

}  // namespace cardhall::ui
