#pragma once

#include "ui/screens/room_visit.hpp"
#include "ui/screens/widgets.hpp"

namespace cardhall::ui {

/// The room's talk, a field to add to it, and the emotes.
class ChatPanel {
public:
    ChatPanel(Hall& hall, RoomVisit& visit) : hall_(hall), visit_(visit) {}

    /// `area` is at least 300 by 220.
    void draw(Sheet& sheet, Rect area);
    /// Scrolls. Returns whether the gesture was its own.
    bool take(const Gesture& gesture);
    /// The field has the keyboard from the next frame.
    void begin_typing() { takes_keyboard_ = true; }

private:
    Hall& hall_;
    RoomVisit& visit_;
    bool takes_keyboard_ = false;
};

}  // namespace cardhall::ui
