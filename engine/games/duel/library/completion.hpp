#pragma once

#include "engine/games/duel/library/library.hpp"

namespace cardhall::duel {

/// Cards by cost, with 0 counted as 1, and all from 7 on as 7.
using ManaCurve = std::array<int, 7>;
[[nodiscard]] std::size_t place_on_curve(int cost);
[[nodiscard]] ManaCurve curve_of(const Pool& pool, const Deck& deck);

/// The deck with legal cards added until it has 30, or there are no more. It takes out nothing. It
/// aims at the starters' curve and share of creatures, and prefers the cards that they play beside
/// those already chosen, and cards that share a tribe with them.
[[nodiscard]] Deck completed(const Library& library, Deck deck, std::span<const std::string> banned,
                             RandomStream& random);

}  // namespace cardhall::duel
