#pragma once

#include <cstdint>

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// Each part runs from 0 to 1. Alpha is not premultiplied.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    [[nodiscard]] constexpr Colour faded(float by) const { return {red, green, blue, alpha * by}; }
    /// Darker below 1, brighter above.
    [[nodiscard]] constexpr Colour lit(float by) const {
        return {red * by, green * by, blue * by, alpha};
    }
    bool operator==(const Colour&) const = default;
};

/// From 0xRRGGBB.
[[nodiscard]] constexpr Colour rgb(std::uint32_t hex, float alpha = 1) {
    return {static_cast<float>(hex >> 16U & 255U) / 255, static_cast<float>(hex >> 8U & 255U) / 255,
            static_cast<float>(hex & 255U) / 255, alpha};
}

[[nodiscard]] constexpr Colour mix(Colour from, Colour to, float part) {
    return {mix(from.red, to.red, part), mix(from.green, to.green, part),
            mix(from.blue, to.blue, part), mix(from.alpha, to.alpha, part)};
}

/// One colour, or a gradient from top to bottom.
struct Paint {
    Colour top;
    Colour bottom;

    constexpr Paint(Colour flat) : top(flat), bottom(flat) {}
    constexpr Paint(Colour upper, Colour lower) : top(upper), bottom(lower) {}
};

/// The colours that the table and the menus share.
namespace colours {
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour night = rgb(0x090d18);
inline constexpr Colour panel = rgb(0x111a2e);
inline constexpr Colour raised = rgb(0x1f2e50);
inline constexpr Colour gold = rgb(0xd9b25f);
inline constexpr Colour ivory = rgb(0xf3ead3);
inline constexpr Colour muted = rgb(0x8d97ad);
inline constexpr Colour good = rgb(0x74f07c);
inline constexpr Colour bad = rgb(0xff6154);
}  // namespace colours

}  // namespace cardhall::ui
