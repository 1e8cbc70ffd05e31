#pragma once

#include <span>

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

// Each of these three is one moment: before-abilities are judged on the position before any of it
// lands, and triggers on the position after all of it has.

/// The referee's origin deals it, with its Lifesteal and Venom. Only characters take damage.
void deal_damage(Referee& referee, std::span<const CardRef> targets, int amount);
void heal(Referee& referee, std::span<const CardRef> targets, int amount);
/// The attacker strikes, and a defending creature strikes back.
void deal_combat_damage(Referee& referee, Card& attacker, Card& defender);

/// A dead hero ends the game. Otherwise everything in play that is destroyed or out of health dies
/// together. Returns whether anything was dead.
bool settle_deaths(Referee& referee);

}  // namespace cardhall::duel
