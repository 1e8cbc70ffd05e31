#pragma once

#include <cmath>
#include <numbers>
#include <span>
#include <vector>

#include "engine/room/intercom.hpp"

namespace cardhall::test {

[[nodiscard]] inline double phase_step(double hertz) {
    return 2 * std::numbers::pi * hertz / Intercom::sample_rate;
}

[[nodiscard]] inline std::vector<std::int16_t> tone(double hertz, std::size_t count,
                                                    double peak = 8000) {
    std::vector<std::int16_t> samples(count);
    for (std::size_t i = 0; i < count; ++i)
        samples[i] =
            static_cast<std::int16_t>(peak * std::sin(phase_step(hertz) * static_cast<double>(i)));
    return samples;
}

/// The mean peak of the part of `samples` that has this pitch. It is measured 20 ms at a time, so
/// a jump in phase does not matter, and pitches that are multiples of 50 Hz are told apart fully.
[[nodiscard]] inline double strength_at(double hertz, std::span<const std::int16_t> samples) {
    constexpr std::size_t window = Intercom::sample_rate / 50;
    const std::size_t windows = samples.size() / window;
    double total = 0;
    for (std::size_t at = 0; at < windows; ++at) {
        double along = 0;
        double across = 0;
        for (std::size_t i = 0; i < window; ++i) {
            const double phase = phase_step(hertz) * static_cast<double>(i);
            along += samples[at * window + i] * std::cos(phase);
            across += samples[at * window + i] * std::sin(phase);
        }
        total += 2 * std::hypot(along, across) / window;
    }
    return windows == 0 ? 0 : total / static_cast<double>(windows);
}

}  // namespace cardhall::test
