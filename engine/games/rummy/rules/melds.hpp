#pragma once

// Sets, runs, and what is left of a hand without them.

#include <vector>

#include "engine/games/rummy/rules/view.hpp"

namespace cardhall::rummy {

inline constexpr std::size_t shortest_meld = 3;

/// Three or four of a rank, or three or more in a row in one suit.
[[nodiscard]] bool is_meld(CardSet cards, const Options& options);

/// The cards as they lie on the table: rising, with an ace first unless it follows a king.
[[nodiscard]] std::vector<Card> in_order(CardSet meld);

/// An ace counts 1, high or low, a face 10, and any other card its pips.
[[nodiscard]] int points_of(CardSet cards);

/// The fewest points that melds can leave of `hand`, with the ace low. Exact for any hand.
[[nodiscard]] int least_deadwood(CardSet hand);

/// Melds of `hand` that share no card and leave the fewest points: the sets, and then the runs.
[[nodiscard]] std::vector<CardSet> best_melds(CardSet hand, const Options& options);

}  // namespace cardhall::rummy
