#pragma once

// What `master` believes of the other seat's hidden cards. A card that was held for long, or that
// unspent mana would have paid for, is seldom a cheap creature; and a deck's cards go together.

#include <span>

#include "engine/games/duel/bot/clues.hpp"

namespace cardhall::duel {

/// Learned by self-play. A layer of units describes each suspect, and two describe each place; the
/// product of the two descriptions is the logarithm of how likely that card is there.
class BeliefModel {
public:
    static constexpr std::size_t width = 64;
    using Units = std::array<float, width>;

    /// A vector for each input of a suspect, each input of a place, and each unit of a place.
    [[nodiscard]] static std::size_t weight_count();
    /// They are at the scale of `Network`'s.
    explicit BeliefModel(std::span<const std::int16_t> weights);

    /// For each place, the chance of each suspect.
    [[nodiscard]] std::vector<std::vector<float>> chances(const Pool& pool,
                                                          const Clues& clues) const;

private:
    void add(const SparseInput& terms, std::size_t first, Units& sum) const;

    std::vector<Units> vectors_;
};

/// The hidden cards of the seat that is not to act, in one view.
class Belief {
public:
    Belief(const Pool& pool, const View& view, const BeliefModel& model);

    /// As `sample` takes them. No card has more copies than a deck may hold, while any other is
    /// left.
    [[nodiscard]] std::vector<CardId> guess(QuickRandom& random) const;

private:
    Clues clues_;
    /// For each place, the chance of each suspect or an earlier one.
    std::vector<std::vector<float>> running_chances_;
    std::size_t deck_;
};

}  // namespace cardhall::duel
