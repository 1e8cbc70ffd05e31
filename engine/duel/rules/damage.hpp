#pragma once

#include "engine/duel/rules/referee.hpp"

namespace cardhall::duel {

/// The referee's origin deals it, with its Lifesteal and Venom. Only characters take damage.
void deal_damage(Referee& referee, const CardRef& target, int amount);
void heal(Referee& referee, const CardRef& target, int amount);

/// A dead hero ends the game. Otherwise everything in play that is destroyed or out of health dies
/// together. Returns whether anything was dead.
bool settle_deaths(Referee& referee);

}  // namespace cardhall::duel
