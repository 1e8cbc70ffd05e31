#pragma once

// The judgement of the `hard` and `master` bots: a network, learned by self-play, that gives a
// seat's odds of winning. It works in whole numbers. docs/bots.md describes it and its training.

#include <span>

#include "engine/games/duel/bot/inputs.hpp"

namespace cardhall::duel {

/// The natural logarithm of the odds of winning, times `Network::scale`.
using Odds = int;

class Network {
public:
    /// A weight of 1.
    static constexpr int scale = 1024;
    static constexpr Odds certain = 16 * scale;
    /// The units of a sum are cut off here, before they are multiplied in pairs.
    static constexpr int ceiling = 4;

    /// A part of a vector. Each unit of its first half is paired with one of its second.
    struct alignas(64) Block : std::array<std::int16_t, 64> {};
    static constexpr std::size_t block_size = 64;
    static constexpr std::size_t most_blocks = 8;

    /// A deck's list counts as so many of its average card.
    static constexpr int cards_in_a_list = 4;
    enum class List : std::uint8_t { own, enemy };

    struct Shape {
        static constexpr std::size_t numbers = 4;

        std::size_t card_units = 0;  ///< that describe one card; up to `block_size`
        std::size_t blocks = 0;      ///< of a vector
        std::size_t head_units = 0;  ///< a multiple of 8
        std::size_t lists = 0;       ///< 2 if it is told of both decks, or else 0

        [[nodiscard]] std::size_t width() const { return blocks * block_size; }
        /// How many vectors the card units have: one for each of them in each role, and each list.
        [[nodiscard]] std::size_t card_vectors() const {
            return (enum_count<CardRole> + lists) * card_units;
        }
        /// In this order: the vector that a sum starts from; a vector for each input of the totals;
        /// the card units' weights for each input of a card; the card units' vectors;
        /// and for the other seat's turn and then the seat's own, the head units' weights, their
        /// biases and their outputs.
        [[nodiscard]] std::size_t weight_count() const;
    };

    /// A vector that takes the place of another in a sum.
    struct Change {
        const Block* added;
        const Block* removed;
    };
    /// What the inputs of a card add to each of its units.
    using CardSums = std::array<int, block_size>;
    /// Each gives the same results. `fastest` uses AVX2 if this processor has it.
    enum class Arithmetic : std::uint8_t { portable, fastest };

    /// `stored` is the numbers of its shape, and then its weights.
    explicit Network(std::span<const std::int16_t> stored,
                     Arithmetic arithmetic = Arithmetic::fastest);

    [[nodiscard]] std::size_t blocks() const { return shape_.blocks; }
    [[nodiscard]] bool knows_decks() const { return shape_.lists > 0; }
    /// The sum for a position with no cards, and all totals at 0.
    [[nodiscard]] std::span<const Block> start() const { return start_; }
    [[nodiscard]] const Block* vector_of(Total total, int value) const {
        const std::size_t row =
            index_of(total) * (highest_value + 1) + static_cast<std::size_t>(value);
        return &totals_[row * shape_.blocks];
    }
    void add_inputs(const SparseInput& terms, CardSums& sums) const;
    void write_card_vector(const CardSums& sums, CardRole role, std::span<Block> vector) const;
    /// `mean` is of the printed sums of the list's cards, each with its negative units left out.
    void write_list_vector(CardSums mean, List list, std::span<Block> vector) const;

    /// Makes these changes to the sum of the vectors of a position, and judges it.
    [[nodiscard]] Odds odds(Block* sum, std::span<const Change> changes, bool is_own_turn) const;

private:
    /// `part` counts the roles, and then the lists.
    void mix(const CardSums& sums, std::size_t part, std::span<Block> vector) const;

    Shape shape_;
    std::vector<Block> start_;
    std::vector<Block> totals_;
    std::vector<Block> card_inputs_;  ///< one for each
    std::vector<Block> card_vectors_;
    std::array<std::vector<Block>, 2> heads_;
    bool uses_avx2_;
};

[[nodiscard]] double chance_of(Odds odds);

}  // namespace cardhall::duel
