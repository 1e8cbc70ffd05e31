#pragma once

#include <optional>

#include "ui/input/gesture.hpp"
#include "ui/platform/overlay.hpp"
#include "ui/platform/sdl_handles.hpp"
#include "ui/platform/viewport.hpp"

namespace cardhall::ui {

/// Turns SDL's events into gestures. Esc, a right click, lost focus and a release over the overlay
/// give `cancel`, after which the rest of that press gives nothing.
class Mouse {
public:
    /// Give it every event. `overlay` may be null.
    [[nodiscard]] std::optional<Gesture> translate(const SDL_Event& event, const Viewport& viewport,
                                                   const Overlay* overlay = nullptr);

private:
    enum class Stage : std::uint8_t { up, pressed, dragging };

    [[nodiscard]] Gesture move(bool covered);
    [[nodiscard]] std::optional<Gesture> release(bool covered);
    [[nodiscard]] Gesture cancel();
    [[nodiscard]] Gesture gesture(Gesture::Kind kind) const { return {kind, at_, origin_}; }

    Stage stage_ = Stage::up;
    Point at_;
    Point origin_;
};

}  // namespace cardhall::ui
