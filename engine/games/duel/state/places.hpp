#pragma once

// Places in a row of the battlefield that must stay between the same neighbours while cards come
// and go: the gaps that departed cards left, and the place that a player has picked.
//
// At most one picked place waits at a time, since a card that joins a chain takes none. It belongs
// to the deferred move or to the oldest link. Those keep the number that the player gave, and
// `Flow::place_shift` says in halves how far it has moved. It is odd once the card to the left of
// the place has gone: whatever then arrives in the very place stands to its left.

#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// Call when the card `handle` has left `index` in a seat's row, and when one has arrived there.
void note_leaving_row(State& state, Seat seat, std::size_t index, Handle handle);
void note_joining_row(State& state, Seat seat, std::size_t index);

/// Moves a picked place for a card that has left `index`, when no move or link holds it yet.
void follow_leaving(Flow& flow, std::uint8_t place, std::size_t index);

/// Makes the `place` of an ability's link the gap that its card has left at `index`.
void note_gap(Flow& flow, std::uint8_t place, std::size_t index);

/// Where a place that was picked is now. It takes the whole places out of the shift.
[[nodiscard]] inline std::uint8_t catch_up_place(Flow& flow, std::uint8_t place) {
    const int halves = std::max(0, 2 * place + flow.place_shift);
    flow.place_shift = static_cast<std::int8_t>(halves % 2);
    return static_cast<std::uint8_t>(halves / 2);
}

}  // namespace cardhall::duel
