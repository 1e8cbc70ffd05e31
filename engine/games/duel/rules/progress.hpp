#pragma once

#include "engine/games/duel/model/deck.hpp"
#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// Puts a seat's hero and its power on an empty table.
void seat_hero(Referee& referee, Seat seat, CardId hero);

/// Sets up an empty state, up to the first mulligan.
void deal(Referee& referee, std::span<const Deck> decks);

/// Makes a legal move, and plays on to the next decision.
void carry_out(Referee& referee, const Action& action);

struct Advance {
    Spending spent;
    int passes = 0;
};
/// For search and playouts: makes a move with no events, and then the passes that `passing` says.
inline Advance advance(const Pool& pool, State& state, const Action& action, Passing passing) {
    Referee referee(pool, state);
    referee.passing = passing;
    carry_out(referee, action);
    return {referee.meter.of_move(), referee.passes_made};
}

/// Runs effects, deaths, triggers, the chain and the turn until someone has to decide.
void play_on(Referee& referee);

}  // namespace cardhall::duel
