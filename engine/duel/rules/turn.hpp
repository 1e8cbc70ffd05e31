#pragma once

#include "engine/duel/rules/referee.hpp"

namespace cardhall::duel {

/// The phase in which a move of the active seat happens; it may be a skipped one.
[[nodiscard]] Phase phase_for(const Pool& pool, const Flow& flow, ActionKind kind, CardId card);

/// Goes towards `flow.goal` until something happens. Once there, it makes the move that waited, or
/// asks for one.
void reach_phase(Referee& referee);
/// Raises the leaving of the current phase, the first time in a turn.
void leave_phase(Referee& referee);
/// Starts the next turn, or ends the game in a draw if that would be one too many.
void begin_turn(Referee& referee, Seat seat);

/// Makes `seat` miss this phase the next time that it would enter it.
void skip_phase(State& state, Seat seat, Phase phase);

void end_game(Referee& referee, std::optional<Seat> winner);

}  // namespace cardhall::duel
