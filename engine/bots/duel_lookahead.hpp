#pragma once

// What every Duel bot that looks ahead needs: fewer moves, whole moves, and a way to tell that two
// orders of moves have led to the same place.

#include <vector>

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/rules/state.hpp"

namespace cardhall::duel {

/// The legal moves, less those that differ from another only in which of two identical cards they
/// use, or in a place that no card in sight cares about.
void distinct_moves(const Pool& pool, const State& state, std::vector<Action>& moves);

/// Makes a move, and passes for both seats until one of them has something else to decide.
void play_through(const Pool& pool, State& state, const Action& move);

/// Equal for two states of one turn that would play alike.
[[nodiscard]] std::uint64_t fingerprint(const State& state);

[[nodiscard]] inline int life_of(const State& state, Seat seat) {
    return state.hero(seat).health() + state[seat].resources.armor;
}

/// How often a card can still attack in this turn, which must be its controller's.
[[nodiscard]] inline int attacks_left(const Card& card) {
    if (card.is(Mark::frozen) || (card.is(Mark::just_arrived) && !card.has(Keyword::haste)))
        return 0;
    return std::max(0, (card.has(Keyword::frenzy) ? 2 : 1) - card.attacks);
}

}  // namespace cardhall::duel
