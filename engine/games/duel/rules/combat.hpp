#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Why a character cannot attack now, whatever the target and the timing.
[[nodiscard]] std::optional<Refusal> why_not_attack(const Pool& pool, const State& state,
                                                    const Card& attacker);
/// The characters of `seat` that can be attacked: the hero, and then from the left.
[[nodiscard]] Row defenders_of(const Pool& pool, const State& state, Seat seat,
                               bool attacker_flies);
/// Why `defender` is not a target for `attacker`.
[[nodiscard]] std::optional<Refusal> why_not_defend(const Pool& pool, const State& state,
                                                    const Card& attacker, const Card& defender);

void resolve_attack(Referee& referee, const Link& link);

void freeze(Referee& referee, Card& card);
/// At the end of the active seat's turn.
void thaw(Referee& referee);

}  // namespace cardhall::duel
