#pragma once

// What stands on a table to say that someone is missing, away or only watching.

#include "ui/screens/room_visit.hpp"

namespace cardhall::ui {

/// A small round mark, for the corner of a seat's plate.
void draw_badge(Canvas& canvas, Point centre, std::string_view glyph, Colour colour);
/// Marks a seat whose person is not playing it.
void draw_absence(Canvas& canvas, Rect plate, const Roster& roster, Seat seat);

/// A running match in a room, as the signs need to know it.
struct SeatSigns {
    Hall& hall;
    RoomVisit& visit;
    const GameTable& table;
    const Roster& roster;
    Viewer viewer;
    std::optional<Seat> to_act;

    /// Says that a bot has the player's seat, and for whom the table waits, and asks the room for
    /// what the player presses. Returns the part of the log's place that is still free.
    [[nodiscard]] Rect draw(Time now) const;
    /// Returns whether the spectator has pressed the way back to the room.
    [[nodiscard]] bool draw_watching(Time now) const;

private:
    [[nodiscard]] std::optional<Seat> missed_seat() const;
    [[nodiscard]] std::string advice(const Player& missed) const;
};

}  // namespace cardhall::ui
