#pragma once

#include "ui/table/game_table.hpp"

namespace cardhall::ui {

/// The authority's `Countdown`, kept going by this machine's clock. It only shows the time: the
/// authority alone decides when that has run out.
class TurnClock {
public:
    /// All that its picture depends on, so it is drawn again once a second at most.
    struct Face {
        Seat seat{};
        int seconds = 0;
        int whole_seconds = 0;
        bool is_running = false;

        [[nodiscard]] bool is_urgent() const {
            return is_running && seconds <= std::min(10, whole_seconds / 3);
        }
        bool operator==(const Face&) const = default;
    };

    /// Many responses are passed at once. The clock stays where it is for this long, or it would
    /// flash from seat to seat at each card.
    static constexpr Time hesitation{450};

    /// A response's clock also waits for the table's `fuse` to burn down.
    TurnClock(const DrawContext& drawing, Viewer viewer, Time fuse = {})
        : drawing_(drawing), viewer_(viewer), fuse_(fuse) {}

    void take(const Countdown& countdown, Time now);
    /// Sounds the viewer's last seconds. Returns whether the face has changed.
    bool tick(Time now);
    [[nodiscard]] const std::optional<Face>& face() const { return face_; }

    /// A fuse that burns down, with the time on it.
    void draw_fuse(Point centre) const;
    /// Large, and only in the viewer's own last seconds.
    void draw_alarm(Point centre) const;

private:
    struct Heard {
        Countdown countdown;
        Time at{0};

        [[nodiscard]] Millis left(Time now) const;
    };

    [[nodiscard]] bool is_alarming() const {
        return face_ && face_->seat == viewer_.seat && face_->is_urgent();
    }

    const DrawContext& drawing_;
    Viewer viewer_;
    Time fuse_;
    Heard latest_;
    Heard shown_;
    std::optional<Face> face_;
};

}  // namespace cardhall::ui
