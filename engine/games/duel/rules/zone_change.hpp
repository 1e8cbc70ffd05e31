#pragma once

// The steps of one card's change of zone. Only move_card.cpp takes them.

#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/triggers.hpp"

namespace cardhall::duel {

/// One card's move, from the plan to its result.
struct ZoneChange {
    ZoneChange(const CardRef& moving, const Move& plan) : card(moving), move(plan), is_creation(plan.moment == Moment::created) {}

    CardRef card;  ///< as it was before it left
    Move move;
    bool is_creation;
    std::size_t left_index = 0;
    CardRef arrived;
    Departed departed;
};

/// Settles whose zone the card goes to, and which zone that is when the intended one is full.
void settle_destination(const Referee& referee, ZoneChange& change);

/// Moves the card, ends the buffs that do not last where it goes, and tells of it. `old` is its
/// instance, if it has one.
void change_zone(Referee& referee, ZoneChange& change, Card* old);

/// Adds the triggers of a move that has been made.
void add_moments(TriggerBatch& batch, const Referee& referee, const ZoneChange& change);

}  // namespace cardhall::duel
