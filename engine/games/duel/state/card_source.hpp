#pragma once

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// Lists the cards of the pool that each share admits: the one that it names, or else the
/// collectible ones of `types` that pass its filter.
void fill_entries(const Pool& pool, CardTypes types, CardSource& source);

/// Up to `count` different cards, each drawn by weight from those that are left.
[[nodiscard]] FixedVector<CardId, max_offered> draw_different(const CardSource& source,
                                                              std::size_t count,
                                                              RandomStream& random);

}  // namespace cardhall::duel
