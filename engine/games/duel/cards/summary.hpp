#pragma once

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// The finished selector, with a note of which steps of selecting it needs.
[[nodiscard]] Part<Selector> summarised(Selector selector);
/// Notes what its expressions depend on, and how much they look at.
void summarise(Ability& ability);
void summarise(Node& node);
/// How much a card's own condition and extra cost look at.
[[nodiscard]] int looks_to_play(const Definition& card);

/// The most moves that one card can make of an ability, apart from its place.
[[nodiscard]] std::int64_t ways_to_pay_and_aim(const Ability& ability, const ExtraCost& cost,
                                               const ExtraCost& optional);

/// Notes on each card what its abilities and nodes come to, such as the moments that it waits for.
void summarise_abilities(Pool& pool);

}  // namespace cardhall::duel
