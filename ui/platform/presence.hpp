#pragma once

#include <optional>

#include "ui/platform/clock.hpp"
#include "ui/platform/sdl_handles.hpp"
#include "ui/platform/window_place.hpp"

namespace cardhall::ui {

/// What the screens want of the desktop in one tick.
struct DesktopWishes {
    bool wants_attention = false;
    bool keeps_screen_on = false;
};

/// A window as one among others: whether it can be seen, where it is, and how it calls the player.
class WindowPresence {
public:
    /// `window` must outlive this, and be where `place` says.
    WindowPresence(SDL_Window* window, WindowPlace place) : window_(window), place_(place) {}

    void handle(const SDL_Event& event, Time now);
    void tick(DesktopWishes wishes, Time now);

    /// False while it is minimised or hidden.
    [[nodiscard]] bool is_in_sight() const { return is_in_sight_; }
    /// From when attention is wanted in the background, until the player comes to the window.
    [[nodiscard]] bool is_calling() const { return is_calling_; }
    [[nodiscard]] WindowPlace place() const;

private:
    SDL_Window* window_;
    WindowPlace place_;  ///< where it last came to rest
    std::optional<Time> moved_at_;
    bool is_in_sight_ = true;
    bool has_focus_ = false;
    bool is_calling_ = false;
};

}  // namespace cardhall::ui
