#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// All the mana that a play or a use takes, with X and the optional cost.
[[nodiscard]] int mana_for(const Pool& pool, const Card& card, const Action& action);

void pay_mana(Resources& resources, int mana);
void pay_health(Referee& referee, Seat seat, int health);

/// Pays for a legal play or use, which may take `card` itself. Returns where `place` in its row
/// then is.
[[nodiscard]] std::uint8_t pay_for(Referee& referee, const Card& card, const Action& action,
                                   std::uint8_t place);

}  // namespace cardhall::duel
