#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// The phase in which a move of the active seat happens; it may be a skipped one.
[[nodiscard]] inline Phase phase_for(const Flow& flow, ActionKind kind, bool is_instant) {
    if (kind == ActionKind::end_turn) return Phase::end;
    if (kind == ActionKind::attack) return Phase::combat;
    return flow.phase == Phase::combat && !is_instant ? Phase::main2 : flow.phase;
}

/// Goes towards `flow.goal` until something happens. Once there, it makes the move that waited, or
/// asks for one.
void reach_phase(Referee& referee);
/// Raises the leaving of the current phase, the first time in a turn.
void leave_phase(Referee& referee);
/// Starts the next turn, or ends the game in a draw if that would be one too many.
void begin_turn(Referee& referee, Seat seat);
/// The same, for the seat whose turn comes next.
void begin_next_turn(Referee& referee);

/// Makes `seat` miss this phase the next time that it would enter it.
void skip_phase(State& state, Seat seat, Phase phase);

void end_game(Referee& referee, std::optional<Seat> winner);

}  // namespace cardhall::duel
