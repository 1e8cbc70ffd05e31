#pragma once

// Keeps a `RoomSession` up to date with what the room tells.

#include "ui/screens/match/room_session.hpp"

namespace cardhall::ui::room {

/// Adds a line that nobody said to the chat.
void add_news(RoomSession& session, Message news, Time now);

/// With news of who came and went, and of what became of the cards and the tournament.
void take_in(RoomSession& session, const RoomSeen& seen, Time now);
void take_in(RoomSession& session, const Chat& chat, Time now);
void take_in(RoomSession& session, const PackProgress& progress, Time now);
void take_in(RoomSession& session, const Audit& audit, Time now);
void take_in(RoomSession& session, const Hosting& hosting, Time now);

/// Their voice and their lines, those already shown too.
void set_muted(RoomSession& session, PersonId person, bool is_muted);

}  // namespace cardhall::ui::room
