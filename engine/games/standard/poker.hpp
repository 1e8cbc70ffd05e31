#pragma once

#include "engine/games/standard/card.hpp"

namespace cardhall::standard {

NAMED_ENUM(PokerClass, high_card, one_pair, two_pair, three_of_a_kind, straight, flush, full_house,
           four_of_a_kind, straight_flush);

struct PokerHand {
    PokerClass kind = PokerClass::high_card;
    std::uint32_t strength = 0;  ///< across all classes: the larger wins, and equals tie

    bool operator==(const PokerHand&) const = default;
};

/// What exactly five cards make in poker: the ace is high, suits are equal, and A-5 is the lowest
/// straight. For any other number of cards the answer means nothing.
[[nodiscard]] PokerHand classify(CardSet five);

}  // namespace cardhall::standard
