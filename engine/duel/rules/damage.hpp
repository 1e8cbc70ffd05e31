#pragma once

#include "engine/duel/rules/referee.hpp"

namespace cardhall::duel {

/// The referee's origin deals it, with its Lifesteal and Venom. Only characters take damage.
void deal_damage(Referee& referee, const CardRef& target, int amount);
void heal(Referee& referee, const CardRef& target, int amount);

/// Everything in play that is destroyed or out of health dies together. Returns whether any was.
bool settle_deaths(Referee& referee);

}  // namespace cardhall::duel
