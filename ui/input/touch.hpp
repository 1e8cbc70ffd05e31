#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "ui/input/gesture.hpp"
#include "ui/platform/clock.hpp"
#include "ui/platform/overlay.hpp"
#include "ui/platform/sdl_handles.hpp"
#include "ui/platform/viewport.hpp"

namespace cardhall::ui {

/// Turns a finger's events into gestures. A finger cannot hover and slips easily, so this weighs
/// more than distance: a long press only looks at a card, and a drag that is still flying when the
/// finger lifts commits nothing. A second finger cancels a drag, and two fingers hold priority.
class Touch {
public:
    /// A press that lasts this long is for looking, and is no click.
    static constexpr Time long_press{450};
    /// A drop counts if the finger moved less than `flick_distance` in its last `dwell`.
    static constexpr Time dwell{60};
    static constexpr float flick_distance = 70;

    /// Give it every event. `overlay` may be null.
    [[nodiscard]] std::vector<Gesture> translate(const SDL_Event& event, Time now,
                                                 const Viewport& viewport,
                                                 const Overlay* overlay = nullptr);
    [[nodiscard]] bool holds_priority() const { return fingers_.size() > 1; }

private:
    enum class Stage : std::uint8_t { up, pressed, dragging };
    struct Trace {
        Time time;
        Point at;
    };

    [[nodiscard]] std::vector<Gesture> lift(Time now);
    [[nodiscard]] std::vector<Gesture> cancel();
    [[nodiscard]] Gesture gesture(Gesture::Kind kind) const {
        return {kind, trail_.back().at, pressed_.at};
    }

    std::vector<std::int64_t> fingers_;
    Stage stage_ = Stage::up;
    Trace pressed_{};
    std::deque<Trace> trail_{Trace{}};  ///< from where the finger was `dwell` ago
};

}  // namespace cardhall::ui
