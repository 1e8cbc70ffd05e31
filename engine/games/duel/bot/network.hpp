#pragma once

// The judgement of the `hard` bot: a small network, learned by self-play, that gives a seat's odds
// of winning. It works in whole numbers. docs/bots.md says how to train it again.

#include <span>

#include "engine/games/duel/bot/facts.hpp"

namespace cardhall::duel {

/// The natural logarithm of the odds of winning, times `Network::scale`.
using Odds = int;

class Network {
public:
    /// The two layers of rectified units.
    static constexpr std::size_t width = 64;
    static constexpr std::size_t head_width = 16;
    /// The first layer's outputs are cut off here.
    static constexpr int ceiling = 8;
    /// A weight of 1.
    static constexpr int scale = 1024;
    static constexpr Odds certain = 16 * scale;

    struct alignas(32) Vector : std::array<std::int16_t, width> {};
    /// A vector that takes the place of another in a sum.
    struct Change {
        const Vector* added;
        const Vector* removed;
    };
    /// Each gives the same results. `fastest` uses AVX2 if this processor has it.
    enum class Arithmetic : std::uint8_t { portable, fastest };

    /// The layers after the first. There is one for the seat's own turn, and one for the other's.
    template <class Weight>
    struct Head {
        std::array<std::array<Weight, width>, head_width> weights;
        std::array<Weight, head_width> biases;
        std::array<Weight, head_width> outputs;
    };

    /// A vector for each input, and then the two heads, member by member.
    [[nodiscard]] static std::size_t weight_count();
    explicit Network(std::span<const std::int16_t> weights,
                     Arithmetic arithmetic = Arithmetic::fastest);
    /// The one that ships.
    [[nodiscard]] static std::span<const std::int16_t> trained_weights();
    [[nodiscard]] static const Network& trained();

    [[nodiscard]] Vector vector_of(const SparseInput& terms) const;
    [[nodiscard]] const Vector& vector_of(FactId fact) const { return facts_[index_of(fact)]; }
    /// Makes these changes to the sum of the vectors of a position's facts, and judges it.
    [[nodiscard]] Odds odds(Vector& sum, std::span<const Change> changes, bool is_own_turn) const;

private:
    std::vector<Vector> inputs_;
    std::vector<Vector> facts_;
    alignas(32) std::array<Head<std::int16_t>, 2> heads_{};
    bool uses_avx2_;
};

[[nodiscard]] double chance_of(Odds odds);

}  // namespace cardhall::duel
