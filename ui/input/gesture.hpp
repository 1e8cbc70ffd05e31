#pragma once

#include <cstdint>

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// A press becomes a drag when it has moved more than this many table pixels, and stays one.
inline constexpr float drag_threshold = 20;

[[nodiscard]] inline bool is_a_drag(Point origin, Point at) {
    // The margin is for the rounding in a scaled window, where exactly 20 must still be a click.
    return length(at - origin) > drag_threshold + 0.01F;
}

/// What the player did, whatever the device.
///
/// A `press` is followed by one of: `click`; `drag_start`, any number of `drag_move` and `drop`;
/// or, at any point, `cancel` or `leave`.
struct Gesture {
    enum class Kind : std::uint8_t {
        hover,  ///< the pointer moved, and is dragging nothing
        drift,  ///< the focus moved by itself, so the player has not asked to look at anything
        leave,  ///< it left the table, for a menu or another window: nothing is hovered
        press,
        click,
        drag_start,
        drag_move,
        drop,
        cancel,  ///< put back whatever is lifted or dragged
        wheel,
    };

    Kind kind = Kind::hover;
    Point at;         ///< in table coordinates
    Point origin;     ///< where the press was, for a click or any part of a drag
    float turns = 0;  ///< of the wheel; positive is away from the player
};

/// A mouse counts as a keyboard, which is beside it.
enum class InputDevice : std::uint8_t { keyboard, touch, gamepad };

/// What the player asked for without pointing.
enum class Command : std::uint8_t {
    // These move the focus.
    up,
    down,
    left,
    right,
    next,
    previous,

    select,   ///< clicks what has the focus
    enter,    ///< `select` while the focus shows, and otherwise `confirm`
    confirm,  ///< presses the bright button
    back,
    escape,  ///< `back` if there is anything to go back from, and otherwise `menu`
    menu,
    hold_priority,
    release_priority,
    talk,
    stop_talking,
    scroll_up,
    scroll_down,
    toggle_keys,
    undo,
    redo,
    copy,
    paste,
    save,
    find,
    remove,
    hint,
    attack_with_all,
    pass_for_turn,
    pass_until_end,
    sort_hand,
    shift_left,  ///< these two move the card that is pointed at along the hand
    shift_right,
    toggle_log,
    toggle_tracker,
    toggle_inspector,
    step_back,  ///< these three are the inspector's
    step_on,
    resume,
    toggle_full_screen,
};

[[nodiscard]] constexpr bool moves_focus(Command command) {
    return command <= Command::previous;
}

/// Whether holding its key or button gives it again.
[[nodiscard]] constexpr bool repeats(Command command) {
    return moves_focus(command) || command == Command::scroll_up ||
           command == Command::scroll_down || command == Command::step_back ||
           command == Command::step_on;
}

}  // namespace cardhall::ui
