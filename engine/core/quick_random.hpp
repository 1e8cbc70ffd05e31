#pragma once

#include <cstddef>
#include <cstdint>

namespace cardhall {

/// Chance for searches and benchmarks, where nothing is secret and a draw must cost next to
/// nothing: a 64-bit linear congruential generator, of which only the high bits are used.
class QuickRandom {
public:
    explicit QuickRandom(std::uint64_t seed) : state_(seed) {}

    /// From 0 to `bound` - 1, for a bound far below 2^32.
    std::size_t below(std::size_t bound) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::size_t>((state_ >> 32U) * bound >> 32U);
    }

private:
    std::uint64_t state_;
};

}  // namespace cardhall
