#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// The cards that came this turn, and must wait for the next.
[[nodiscard]] inline SlotSet too_new_to_attack(const State& state) {
    return state.marked[Mark::just_arrived] - state.masks.having[Keyword::haste];
}

/// Why a character cannot attack now, whatever the target and the timing.
[[nodiscard]] std::optional<Refusal> why_not_attack(const State& state, const Card& attacker);
/// The characters of `seat` for which there is no such reason.
[[nodiscard]] SlotSet attackers_of(const State& state, Seat seat);
/// The characters that it may attack.
[[nodiscard]] SlotSet defenders_against(const State& state, const Card& attacker);
/// Why `defender` is not a target for `attacker`.
[[nodiscard]] std::optional<Refusal> why_not_defend(const State& state, const Card& attacker,
                                                    const Card& defender);

void resolve_attack(Referee& referee, const Link& link);

void exhaust(Referee& referee, const Card& card);
/// It can attack and use its ability again.
void ready(Referee& referee, Card& card);
/// The cards in play that cannot be exhausted to pay a cost.
[[nodiscard]] inline SlotSet too_tired_to_pay(const State& state) {
    return state.marked[Mark::exhausted] | state.masks.attacked;
}

void freeze(Referee& referee, Card& card);
/// At the end of the active seat's turn.
void thaw(Referee& referee);

}  // namespace cardhall::duel
