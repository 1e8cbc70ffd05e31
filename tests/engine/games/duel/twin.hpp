#pragma once

#include "engine/games/duel/view/duel.hpp"

namespace cardhall::test {

/// A state that differs only in what `viewer` does not know: other unseen cards in hands, decks and
/// secrets, other slots, and another key. It uses neither `view` nor `sample`.
[[nodiscard]] duel::State twin_of(const duel::Pool& pool, duel::State state, Viewer viewer,
                                  RandomStream& random);

/// Whether the rules let this action tell `viewer` something hidden: it drew on chance, turned a
/// card face up, or ran a card whose text asks what hidden cards are.
[[nodiscard]] bool rightly_reveals(const duel::Pool& pool, const duel::State& before,
                                   const duel::State& after, std::span<const duel::Event> events,
                                   Viewer viewer);

/// Stores each card in a slot picked at random, which must change nothing.
void renumber_slots(const duel::Pool& pool, duel::State& state, RandomStream& random);

}  // namespace cardhall::test
