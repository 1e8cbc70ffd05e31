#pragma once

#include <vector>

#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

// What a viewer could note down about the decks, from its view alone. Both lists are by cost.

struct CardLeft {
    CardId card{};
    int copies = 0;
    double chance = 0;  ///< from 0 to 1, that the next card drawn is one of them

    bool operator==(const CardLeft&) const = default;
};

/// Empty unless the viewer may know that seat's deck.
[[nodiscard]] std::vector<CardLeft> cards_left(const Pool& pool, const View& view, Seat seat);

struct CardShown {
    CardId card{};
    int copies = 0;
    int in_hand = 0;  ///< of those

    bool operator==(const CardShown&) const = default;
};

/// That seat's cards which the viewer can place: in play, in a pile, or seen in its hand or deck.
/// Tokens and other cards that no deck holds are left out.
[[nodiscard]] std::vector<CardShown> cards_shown(const Pool& pool, const View& view, Seat seat);

}  // namespace cardhall::duel
