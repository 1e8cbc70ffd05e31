#pragma once

#include <array>

#include "ui/games/duel/art/face_spec.hpp"
#include "ui/platform/image.hpp"

namespace cardhall::ui {

/// The colours of a `Light`.
struct Tones {
    Colour accent;  ///< tints the figure and part of the sky, so that it is not all one hue
    std::array<Colour, 5> ramp;

    /// From darkest at 0 to brightest at 1.
    [[nodiscard]] constexpr Colour at(float light) const {
        const float place = clamp_unit(light) * 3.999F;
        const auto step = static_cast<std::size_t>(place);
        return mix(ramp[step], ramp[step + 1], place - static_cast<float>(step));
    }
};

[[nodiscard]] constexpr Tones tones_of(Light light) {
    // The accent and then the ramp, in the order of `Light`.
    constexpr std::array<std::array<std::uint32_t, 6>, enum_count<Light>> table{{
        {0x9a2448, 0x16040a, 0x5e1014, 0xc43c14, 0xfb9a2e, 0xfff4bc},
        {0xa8481c, 0x160c04, 0x543008, 0xb87a14, 0xf6ca40, 0xfffce0},
        {0x5a2a80, 0x100206, 0x480818, 0xa4142c, 0xf05a50, 0xffdcc8},
        {0x38449c, 0x0c0820, 0x3c1c58, 0xb0406c, 0xfa9456, 0xfff0c0},
        {0x14968a, 0x030a1c, 0x0b2c62, 0x1670b4, 0x52cbe8, 0xe8ffff},
        {0x4a62c8, 0x0a1428, 0x2c4c78, 0x72a8d4, 0xc4e8fa, 0xffffff},
        {0x2458b4, 0x021214, 0x06424c, 0x10928c, 0x5ce8c4, 0xecfff0},
        {0x7a3ca8, 0x040414, 0x141a50, 0x3848a8, 0x98a8ee, 0xf4f4ff},
        {0x12788a, 0x03100a, 0x0a3424, 0x1e7840, 0x78c868, 0xeeffd0},
        {0x2c8a5a, 0x0a1406, 0x2c4c12, 0x74a424, 0xcce85a, 0xffffdc},
        {0x8a2c20, 0x120804, 0x46220e, 0x9c5420, 0xe6a048, 0xfff0c8},
        {0x2c48c0, 0x0a0516, 0x2c1254, 0x7230a8, 0xd678e0, 0xffeafc},
        {0x50447c, 0x060a0c, 0x1e3032, 0x4e7a68, 0xa4dcac, 0xf4fff0},
        {0x6a3cb0, 0x160614, 0x58163e, 0xc0407c, 0xfa9cb4, 0xfff0ec},
        {0x3c6a9c, 0x0a0c10, 0x2c323e, 0x687484, 0xb8c4cc, 0xfcfcf4},
        {0x3c7a94, 0x120e10, 0x463838, 0x9c7c58, 0xe4c48a, 0xfff8e0},
    }};
    const auto& row = table.at(index_of(light));
    return {rgb(row[0]), {rgb(row[1]), rgb(row[2]), rgb(row[3]), rgb(row[4]), rgb(row[5])}};
}

}  // namespace cardhall::ui
