#pragma once

#include <array>
#include <optional>

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// Restates the parts of a card for one reader, before they are put into words: arithmetic is
/// folded, a noun keeps only the types that matter, and "you" becomes the reader.
struct Reading {
    bool is_for_opponent = false;  ///< of the card's controller

    // Values that a running effect has settled already.
    std::optional<int> event_amount;
    std::optional<int> x;
    std::array<std::optional<int>, max_remembered> remembered;

    [[nodiscard]] Node of(Node node) const;
    [[nodiscard]] Ability of(Ability ability) const;
    [[nodiscard]] Part<Selector> of(const Part<Selector>& original) const;
    [[nodiscard]] Part<Amount> of(const Part<Amount>& original) const;
    [[nodiscard]] Part<Condition> of(const Part<Condition>& original) const;
    [[nodiscard]] Range of(const Range& range) const;
    [[nodiscard]] Who of(Who who) const;
    [[nodiscard]] std::optional<Anchor> of(std::optional<Anchor> anchor) const;
};

}  // namespace cardhall::duel
