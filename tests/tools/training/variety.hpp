#pragma once

// The cards and decks of training vary, so that a network learns what a card does, and not how the
// cards that ship happen to be combined.

#include "engine/games/duel/library/library.hpp"

namespace cardhall::test {

/// The same cards, with the costs, stats, keywords and amounts of some of them changed.
[[nodiscard]] duel::Pool remixed(const duel::Pool& pool, RandomStream& random);

/// A starter deck, one with some cards swapped, or a random deck.
[[nodiscard]] duel::Deck varied_deck(const duel::Library& library, RandomStream& random);

}  // namespace cardhall::test
