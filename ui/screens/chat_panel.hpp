#pragma once

#include "ui/screens/room_visit.hpp"
#include "ui/screens/widgets.hpp"

namespace cardhall::ui {

/// The room's talk, a field to add to it, and the emotes.
class ChatPanel {
public:
    ChatPanel(Hall& hall, RoomVisit& visit) : hall_(hall), visit_(visit) {}

    /// `area` is at least 220 by 220. The desk takes every gesture in it.
    void draw(Sheet& sheet, Rect area);
    /// The field has the keyboard from the next frame.
    void begin_typing() { takes_keyboard_ = true; }

private:
    [[nodiscard]] Spans wording_of(const RoomVisit::Line& line) const;
    void draw_lines(Sheet& sheet, Rect area);
    void draw_emotes(Sheet& sheet, Rect area, std::size_t across) const;
    void send();

    Hall& hall_;
    RoomVisit& visit_;
    std::string draft_;
    bool takes_keyboard_ = false;
    float offset_ = 0;
    bool is_at_end_ = true;
};

}  // namespace cardhall::ui
