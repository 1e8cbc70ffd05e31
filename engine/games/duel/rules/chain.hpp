#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Pays for a legal play, attack or use, and puts it on the chain.
void add_link(Referee& referee, const Action& action);

/// Whether a seat is asked if it wants to respond. It rests on public facts alone.
[[nodiscard]] bool is_offered_response(const Pool& pool, const State& state, Seat seat);
/// Makes it the seat's move, and returns true, unless the referee passes for it.
bool ask_for_response(Referee& referee, Seat seat);

/// Asks the seat with priority, passing for any that is not offered a response. Returns whether
/// the game's next step can follow at once.
bool offer_priority(Referee& referee);
void pass_priority(State& state);

void resolve_last_link(Referee& referee);

/// Takes the link with this handle off the chain, if it is still there.
void counter(Referee& referee, Handle handle);
/// Aims a link's first target at `target` instead, if the link could affect such a card.
void redirect(Referee& referee, Handle handle, const CardRef& target);

}  // namespace cardhall::duel
