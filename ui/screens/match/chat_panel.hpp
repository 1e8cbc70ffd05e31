#pragma once

#include "ui/screens/match/room_session.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

/// The room's chat, a field to add to it, and the emotes.
class ChatPanel {
public:
    ChatPanel(AppContext& app, RoomSession& session) : app_(app), session_(session) {}

    /// `area` is at least 220 by 220. No gesture in it reaches what is behind it.
    void draw(Widgets& widgets, Rect area);
    /// The field has the keyboard from the next frame.
    void begin_typing() { takes_keyboard_ = true; }

private:
    [[nodiscard]] Spans wording_of(const RoomSession::Line& line) const;
    void draw_lines(Widgets& widgets, Rect area);
    void draw_emotes(Widgets& widgets, Rect area, std::size_t across) const;
    void send();

    AppContext& app_;
    RoomSession& session_;
    std::string draft_;
    bool takes_keyboard_ = false;
    float offset_ = 0;
    bool is_at_end_ = true;
};

}  // namespace cardhall::ui
