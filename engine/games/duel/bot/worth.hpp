#pragma once

// How good a position is for a seat, in hundredths of about one point of attack. It looks at
// numbers, keywords and kinds of ability, never at a card's name, so it serves for any pack.

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

[[nodiscard]] int worth_at_rest(const Pool& pool, const State& state, Seat seat);

/// The same, with a share for what unspent mana and unused attacks may still bring this turn: less
/// than using them brings, so that they are used.
[[nodiscard]] int worth(const Pool& pool, const State& state, Seat seat);

/// What a seat that ends its turn gains by having kept the mana for an instant.
[[nodiscard]] int worth_of_mana_kept(const Pool& pool, const State& state, Seat seat);

/// What the others overrate once the seat has spent a spell: the wounds of enemy creatures that
/// live.
[[nodiscard]] int waste_between(const Pool& pool, const State& before, const State& after,
                                Seat seat);

}  // namespace cardhall::duel
