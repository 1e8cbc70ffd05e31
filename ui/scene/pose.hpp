#pragma once

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// Where and how something stands on the table.
struct Pose {
    Point centre;
    Size size;
    float angle = 0;  ///< degrees, clockwise
    float alpha = 1;
    float flip = 0;  ///< 0 is face up, 0.5 edge on and 1 face down

    [[nodiscard]] bool face_up() const { return flip < 0.5F; }
    /// The room that it takes, which narrows during a flip.
    [[nodiscard]] Box box() const {
        return {centre, {size.width * std::abs(std::cos(flip * pi)), size.height}, angle};
    }
    bool operator==(const Pose&) const = default;
};

/// A pose, and the one that it is on its way to.
struct Stance {
    Pose pose;
    Pose rest;

    constexpr Stance(const Pose& still) : pose(still), rest(still) {}
    constexpr Stance(const Pose& now, const Pose& later) : pose(now), rest(later) {}

    [[nodiscard]] Placing placing() const {
        return {pose.box(), {rest.centre, rest.size, rest.angle}};
    }
};

[[nodiscard]] constexpr Pose mix(const Pose& from, const Pose& to, float part) {
    return {
        mix(from.centre, to.centre, part),
        {mix(from.size.width, to.size.width, part), mix(from.size.height, to.size.height, part)},
        mix(from.angle, to.angle, part),
        mix(from.alpha, to.alpha, part),
        mix(from.flip, to.flip, part)};
}

}  // namespace cardhall::ui
