#pragma once

#include <cmath>
#include <numbers>

namespace cardhall::ui {

inline constexpr float pi = std::numbers::pi_v<float>;

/// A place or an offset. Y grows downward.
struct Point {
    float x = 0;
    float y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

struct Size {
    float width = 0;
    float height = 0;

    constexpr Size operator*(float factor) const { return {width * factor, height * factor}; }
    bool operator==(const Size&) const = default;
};

/// A size in the screen's own pixels.
struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

/// An upright rectangle.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static constexpr Rect around(Point centre, Size size) {
        return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    }
    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    /// Smaller by `by` on every side; larger if that is negative.
    [[nodiscard]] constexpr Rect inset(float by) const {
        return {x + by, y + by, width - 2 * by, height - 2 * by};
    }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool operator==(const Rect&) const = default;
};

[[nodiscard]] constexpr float mix(float from, float to, float part) {
    return from + (to - from) * part;
}

[[nodiscard]] constexpr Point mix(Point from, Point to, float part) {
    return from + (to - from) * part;
}

[[nodiscard]] constexpr float dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

[[nodiscard]] inline float length(Point offset) {
    return std::sqrt(dot(offset, offset));
}

/// Turned clockwise about the origin.
[[nodiscard]] inline Point rotated(Point offset, float degrees) {
    const float sine = std::sin(degrees * pi / 180);
    const float cosine = std::cos(degrees * pi / 180);
    return {offset.x * cosine - offset.y * sine, offset.x * sine + offset.y * cosine};
}

[[nodiscard]] inline int nearest_int(float value) {
    return static_cast<int>(std::floor(value + 0.5F));
}

/// A rectangle turned about its centre. A `Rect` converts to one.
struct Box {
    Point centre;
    Size size;
    float angle = 0;  ///< degrees, clockwise

    constexpr Box() = default;
    constexpr Box(Point middle, Size extent, float degrees = 0)
        : centre(middle), size(extent), angle(degrees) {}
    constexpr Box(Rect rect) : centre(rect.centre()), size(rect.size()) {}

    /// The point at an offset from the centre, measured along the box's own sides.
    [[nodiscard]] Point at(Point offset) const { return centre + rotated(offset, angle); }
    /// The inverse of `at`.
    [[nodiscard]] Point offset_of(Point point) const { return rotated(point - centre, -angle); }
};

/// Where something is now, and how it will stand at rest. It is painted for the second, and only
/// stretched and turned to fit the first.
struct Placing {
    Box box;
    Box rest;

    constexpr Placing(Box still) : box(still), rest(still) {}
    constexpr Placing(Box now, Box later) : box(now), rest(later) {}
};

}  // namespace cardhall::ui
