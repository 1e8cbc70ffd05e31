#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <vector>

#include "engine/core/quick_random.hpp"
#include "engine/games/duel/bot/network.hpp"

namespace cardhall::test {

/// Some of a list of weights, as a matrix with a column for each learned vector.
using Weights = Eigen::Map<Eigen::MatrixXf>;

inline Weights next_weights(float*& next, std::size_t rows, std::size_t columns) {
    return {std::exchange(next, next + rows * columns), static_cast<Eigen::Index>(rows),
            static_cast<Eigen::Index>(columns)};
}

/// Every vector's length is a multiple of this, and work on a fixed length is twice as fast.
inline constexpr Eigen::Index piece_size = 32;
using Piece = Eigen::Vector<float, piece_size>;

inline void add_to(auto&& sum, const auto& more) {
    for (Eigen::Index first = 0; first < more.size(); first += piece_size)
        Piece::Map(sum.data() + first) += Piece::Map(more.data() + first);
}

inline void add_terms(const Weights& vectors, const duel::SparseInput& terms, auto&& sum) {
    for (Eigen::Index first = 0; first < vectors.rows(); first += piece_size) {
        Piece piece = Piece::Map(sum.data() + first);
        for (const auto& [input, weight] : terms)
            piece += weight * vectors.block<piece_size, 1>(first, static_cast<Eigen::Index>(input));
        Piece::Map(sum.data() + first) = piece;
    }
}

inline void add_to_terms(Weights& gradients, const duel::SparseInput& terms, const auto& gradient) {
    for (Eigen::Index first = 0; first < gradients.rows(); first += piece_size) {
        const Piece piece = Piece::Map(gradient.data() + first);
        for (const auto& [input, weight] : terms)
            gradients.block<piece_size, 1>(first, static_cast<Eigen::Index>(input)) +=
                weight * piece;
    }
}

inline void scatter(Weights& weights, float reach, QuickRandom& random) {
    for (float& weight : weights.reshaped())
        weight = reach * (static_cast<float>(random.below(2001)) / 1000 - 1);
}

/// A list of weights, and their descent by Adam with weight decay.
class Adam {
public:
    explicit Adam(std::size_t count)
        : weights(Eigen::ArrayXf::Zero(static_cast<Eigen::Index>(count))),
          gradients(weights),
          means_(weights),
          squares_(weights) {}

    Eigen::ArrayXf weights;
    Eigen::ArrayXf gradients;  ///< summed over a batch

    void descend(float rate) {
        // The floor under the divisor keeps a rare input from taking full steps on little evidence.
        constexpr float floor = 0.02F;
        constexpr float decay = 0.02F;
        constexpr float largest = 3.9F;
        // Keeps idle means out of the slow range of denormal numbers.
        constexpr float tiny = 1e-20F;
        // The means start from nothing, also when training is resumed, and need time to settle.
        constexpr float first_steps = 200;
        rate *= std::min(static_cast<float>(++steps_) / first_steps, 1.0F);
        means_ = 0.9F * means_ + 0.1F * gradients + tiny;
        squares_ = 0.995F * squares_ + 0.005F * gradients.square() + tiny;
        weights = (weights - rate * (means_ / (squares_.sqrt() + floor) + decay * weights))
                      .min(largest)
                      .max(-largest);
        gradients.setZero();
    }

    void add_whole_weights(std::vector<std::int16_t>& whole) const {
        const Eigen::ArrayX<std::int16_t> rounded =
            (weights * duel::Network::scale).round().cast<std::int16_t>();
        whole.insert(whole.end(), rounded.begin(), rounded.end());
    }
    void take_whole_weights(std::span<const std::int16_t> whole) {
        if (std::ssize(whole) != weights.size())
            throw std::invalid_argument("the file is for other inputs; delete it to start afresh");
        weights = Eigen::ArrayX<std::int16_t>::Map(whole.data(), weights.size()).cast<float>() /
                  duel::Network::scale;
    }

private:
    Eigen::ArrayXf means_;
    Eigen::ArrayXf squares_;
    std::size_t steps_ = 0;
};

}  // namespace cardhall::test
