// What the recipes of sounds are made from.
#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "ui/audio/synth.hpp"

namespace cardhall::ui {

inline constexpr auto wood_overtones = std::to_array<Overtone>(
    {{1, 1, 1}, {1.58F, 0.45F, 0.7F}, {2.57F, 0.3F, 0.5F}, {4.1F, 0.12F, 0.3F}});
inline constexpr auto glass_overtones =
    std::to_array<Overtone>({{1, 1, 1}, {2.32F, 0.4F, 0.6F}, {4.25F, 0.15F, 0.35F}});
inline constexpr auto chime_overtones = std::to_array<Overtone>(
    {{1, 1, 1}, {2, 0.25F, 0.7F}, {3.01F, 0.1F, 0.4F}, {5.4F, 0.05F, 0.15F}});
inline constexpr auto steel_overtones = std::to_array<Overtone>(
    {{1, 0.7F, 0.8F}, {1.47F, 1, 1}, {1.48F, 0.5F, 1}, {2.09F, 0.7F, 0.7F}, {3.37F, 0.4F, 0.5F}});
inline constexpr auto drum_overtones = std::to_array<Overtone>(
    {{1, 1, 1}, {1.5F, 0.6F, 0.8F}, {1.98F, 0.4F, 0.6F}, {2.44F, 0.3F, 0.4F}});
/// The minor third at 1.19 is what makes a bell sound solemn.
inline constexpr auto bell_overtones = std::to_array<Overtone>({{0.5F, 0.5F, 1.2F},
                                                                {1, 0.8F, 1},
                                                                {1.006F, 0.3F, 1},
                                                                {1.19F, 0.6F, 0.8F},
                                                                {1.5F, 0.25F, 0.6F},
                                                                {2, 0.8F, 0.6F},
                                                                {2.66F, 0.3F, 0.4F},
                                                                {3.01F, 0.35F, 0.3F},
                                                                {4.17F, 0.2F, 0.2F}});

/// The pitch of a note written as "A4" or "C#6".
inline float note_hertz(std::string_view name) {
    const auto letter = static_cast<int>(std::string_view("C D EF G A B").find(name.front()));
    const int above_a4 = 12 * (name.back() - '4') + letter - 9 + (name[1] == '#' ? 1 : 0);
    return 440 * std::exp2(static_cast<float>(above_a4) / 12);
}

}  // namespace cardhall::ui
