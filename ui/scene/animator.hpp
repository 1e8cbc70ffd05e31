#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "ui/platform/clock.hpp"
#include "ui/scene/pose.hpp"

namespace cardhall::ui {

inline constexpr Time tween_time{180};

/// Ease-out cubic, from 0 to 1.
[[nodiscard]] constexpr float ease_out(float part) {
    const float left = 1 - std::clamp(part, 0.F, 1.F);
    return 1 - left * left * left;
}

/// Moves everything that moves. A pose is a function of the time alone, so the frame rate changes
/// nothing. `Id` is any ordered type.
template <class Id>
class Animator {
public:
    /// Puts `id` at `pose` at once.
    void place(const Id& id, const Pose& pose) { tweens_[id] = {pose, pose, 0}; }

    /// Sends `id` to `target` from wherever it is now; one that is new just appears there. Naming
    /// the same target again changes nothing, so a layout may be applied every frame.
    void move(const Id& id, const Pose& target, Time now) {
        const auto found = tweens_.find(id);
        if (found == tweens_.end() || jumps_) {
            place(id, target);
        } else if (found->second.to != target) {
            found->second = {pose_of(found->second, now), target, progress(now) + span};
        }
    }

    void remove(const Id& id) { tweens_.erase(id); }
    /// Forgets each id for which `gone(id)` is true.
    void remove_if(const auto& gone) {
        std::erase_if(tweens_, [&](const auto& entry) { return gone(entry.first); });
    }

    /// Nothing if `id` has not been placed.
    [[nodiscard]] std::optional<Pose> pose(const Id& id, Time now) const {
        const auto found = tweens_.find(id);
        if (found == tweens_.end()) return std::nullopt;
        return pose_of(found->second, now);
    }

    /// Where `id` is, and where it is going.
    [[nodiscard]] std::optional<Stance> stance(const Id& id, Time now) const {
        const auto found = tweens_.find(id);
        if (found == tweens_.end()) return std::nullopt;
        return Stance(pose_of(found->second, now), found->second.to);
    }

    [[nodiscard]] bool moving(const Id& id, Time now) const {
        const auto found = tweens_.find(id);
        return found != tweens_.end() && progress(now) < found->second.end;
    }
    [[nodiscard]] bool busy(Time now) const {
        return std::ranges::any_of(
            tweens_, [&](const auto& entry) { return progress(now) < entry.second.end; });
    }

    /// Of a tween, at the present speed.
    [[nodiscard]] Time duration() const { return std::chrono::round<Time>(tween_time / speed_); }

    /// For reduced motion: things arrive at once.
    void set_jumping(bool jumps) { jumps_ = jumps; }

    /// From `now` on, all runs `speed` times as fast, and what is under way does not jump.
    void set_speed(double speed, Time now) {
        speed = std::max(speed, 0.1);
        if (speed == speed_) return;
        // Whole numbers keep the end of a tween exact.
        progress_at_change_ = std::ceil(progress(now));
        changed_ = now;
        speed_ = speed;
    }

private:
    static constexpr auto span = static_cast<double>(tween_time.count());

    struct Tween {
        Pose from;
        Pose to;
        double end = 0;  ///< by `progress`
    };

    /// The animator's own clock, in milliseconds at normal speed.
    [[nodiscard]] double progress(Time now) const {
        return progress_at_change_ + static_cast<double>((now - changed_).count()) * speed_;
    }
    [[nodiscard]] Pose pose_of(const Tween& tween, Time now) const {
        const double left = (tween.end - progress(now)) / span;
        return left <= 0 ? tween.to
                         : mix(tween.from, tween.to, ease_out(static_cast<float>(1 - left)));
    }

    std::map<Id, Tween> tweens_;
    bool jumps_ = false;
    double speed_ = 1;
    double progress_at_change_ = 0;
    Time changed_{0};
};

}  // namespace cardhall::ui
