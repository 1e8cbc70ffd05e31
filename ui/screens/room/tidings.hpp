#pragma once

// Keeps a `RoomVisit` up to date with what the room tells.

#include "ui/screens/room_visit.hpp"

namespace cardhall::ui::room {

/// Adds a line that nobody said to the chat.
void add_news(RoomVisit& visit, Message news, Time now);

/// With news of who came and went, and of what became of the cards and the tournament.
void take_in(RoomVisit& visit, const RoomSeen& seen, Time now);
void take_in(RoomVisit& visit, const Chat& chat, Time now);
void take_in(RoomVisit& visit, const PackProgress& progress, Time now);
void take_in(RoomVisit& visit, const Audit& audit, Time now);
void take_in(RoomVisit& visit, const Hosting& hosting, Time now);

/// Their voice and their lines, those already shown too.
void set_muted(RoomVisit& visit, PersonId person, bool is_muted);

}  // namespace cardhall::ui::room
