#pragma once

#include <span>

#include "engine/core/fixed_vector.hpp"
#include "engine/core/random.hpp"
#include "engine/games/standard/card.hpp"

namespace cardhall::standard {

/// Cards in order. The last is on top.
using Pile = FixedVector<Card, deck_size>;

/// The whole deck, with the cards of `preset` on top, the first of them uppermost, and the rest
/// shuffled under them. A card that `preset` repeats counts once.
[[nodiscard]] inline Pile shuffled_deck(RandomStream& random, std::span<const Card> preset = {}) {
    CardSet rest = CardSet::whole_deck();
    Pile top;
    for (const Card card : preset) {
        if (rest.has(card)) top.push_back(card);
        rest -= CardSet{card};
    }
    Pile deck;
    for (const Card card : rest) deck.push_back(card);
    random.shuffle(deck);
    for (std::size_t i = top.size(); i > 0; --i) deck.push_back(top[i - 1]);
    return deck;
}

}  // namespace cardhall::standard
