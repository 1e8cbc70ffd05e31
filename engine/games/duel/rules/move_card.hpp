#pragma once

#include <span>

#include "engine/games/duel/rules/referee.hpp"
#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

struct Move {
    Zone to = Zone::graveyard;
    /// What abilities see it as. `created` makes a new card from the reference.
    std::optional<Moment> moment;
    /// Who gets it, for a zone in play or the chain; by default its controller. Every other zone
    /// is its owner's.
    std::optional<Seat> side;
    /// Its place from the left, or from the bottom of a deck. By default it goes last, and a deck
    /// is then shuffled.
    std::optional<std::uint8_t> index;
    Known shown_to;
};

/// A whole change of zone: the before-abilities, the move, the end of the buffs that do
/// not last in the new zone, and the triggers. The cards move at once, as far as triggers can tell.
/// Returns each card that moved, where it ended up: a full zone sends it elsewhere.
Selection move_cards(Referee& referee, std::span<const CardRef> cards, const Move& move);
/// Empty if the card did not move.
CardRef move_card(Referee& referee, const CardRef& card, const Move& move);
/// A new card that both seats see, unless `known` says otherwise.
CardRef create_card(Referee& referee, CardId id, Seat owner, Move move, Known known = everyone);

/// Takes a card that is played from its hand to the chain.
Card& put_on_chain(Referee& referee, Card& card);
/// Puts it where its type belongs, once it has resolved. Returns it, if that is in play.
Card* take_off_chain(Referee& referee, Card& card, std::uint8_t place = 0);
/// These cards die together, the active seat's first.
void bury(Referee& referee, SlotSet dead);

/// From an empty deck it deals fatigue damage instead.
CardRef draw_card(Referee& referee, Seat seat);
/// Moves the top card of a deck that has one to the graveyard.
CardRef mill_card(Referee& referee, Seat seat);
void shuffle_deck(Referee& referee, Seat seat);
/// Lets more seats see a card where it is.
void show(Referee& referee, Card& card, Known to);

}  // namespace cardhall::duel
