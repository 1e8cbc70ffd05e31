#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ui/input/gesture.hpp"

namespace cardhall::ui {

/// `idle` can only be looked at, `live` does something, and `first` is where the focus starts.
enum class Standing : std::uint8_t { idle, live, first };

/// A place where the focus can rest.
struct FocusStop {
    std::string id;  ///< stays the same while the thing moves
    Box box;
    Point at;  ///< where a pointer reaches it
    Standing standing = Standing::live;
};

/// The pointer of the keyboard and the gamepad. It steps between the stops that a screen offers,
/// and gives the gestures that a mouse would give there.
class Focus {
public:
    /// For `select` and the commands that move the focus. The arrows reach every stop, while `next`
    /// and `previous` go round the live ones. A hidden focus only shows itself.
    [[nodiscard]] std::vector<Gesture> steer(Command command, std::span<const FocusStop> stops);
    /// Call each frame: it keeps up with its stop, and finds another if that is gone.
    [[nodiscard]] std::optional<Gesture> follow(std::span<const FocusStop> stops);
    /// Moves a focus that is shown to the stop with that id, at the next `follow`.
    void send_to(const std::string& id);
    /// For when a mouse or a finger takes over. It shows again near `pointer`.
    void hide(Point pointer);

    [[nodiscard]] bool is_shown() const { return is_shown_; }
    [[nodiscard]] const std::optional<FocusStop>& stop() const { return stop_; }

private:
    [[nodiscard]] const FocusStop* toward(Point direction, std::span<const FocusStop> stops) const;
    [[nodiscard]] const FocusStop* after(bool is_forward, std::span<const FocusStop> stops) const;

    bool is_shown_ = false;
    std::optional<FocusStop> stop_;
    Point at_;
};

}  // namespace cardhall::ui
