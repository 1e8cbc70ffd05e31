#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/named_enum.hpp"

namespace cardhall::ui {

/// A key that the player may give a use: any but those that move the focus, go back or open tools.
struct Key {
    std::int32_t code = 0;  ///< an `SDL_Keycode`

    [[nodiscard]] static std::optional<Key> with_code(std::int32_t code);
    /// Such as "E", "Space" or "Keypad 1".
    [[nodiscard]] std::string to_text() const;
    [[nodiscard]] static std::optional<Key> from_text(std::string_view name);
    bool operator==(const Key&) const = default;
};

NAMED_ENUM(KeyUse, main, hold, attack_with_all, pass_for_turn, pass_until_end, sort_hand, log,
           tracker, hint, talk);

/// The keys that can be changed. No two uses share one.
struct KeyMap {
    Key main{'e'};
    Key hold{' '};
    Key attack_with_all{'a'};
    Key pass_for_turn{'p'};
    Key pass_until_end{'u'};
    Key sort_hand{'s'};
    Key log{'l'};
    Key tracker{'d'};
    Key hint{'h'};
    Key talk{'v'};

    [[nodiscard]] Key operator[](KeyUse use) const { return this->*member_of(use); }
    [[nodiscard]] std::optional<KeyUse> use_of(std::int32_t code) const;
    /// A use that had that key gets this use's old one.
    void bind(KeyUse use, Key key);

    bool operator==(const KeyMap&) const = default;
    static void fields(auto&& field) {
        for (const KeyUse use : enum_values<KeyUse>) field(name_of(use), member_of(use));
    }

private:
    [[nodiscard]] static Key KeyMap::*member_of(KeyUse use);
};

}  // namespace cardhall::ui
