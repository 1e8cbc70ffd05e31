#pragma once

#include "ui/screens/room/room_page.hpp"
#include "ui/screens/room/screens.hpp"

namespace cardhall::ui::room {

/// Takes the seat that the command line asked for, once the room's cards are known. It seats the
/// player with the deck that they chose and no other, and asks if the room cannot take that one.
class QuickSeating {
public:
    /// The references must outlive this.
    QuickSeating(RoomContext& context, RoomPage& page, std::optional<QuickStart> start)
        : context_(context), app_(context.app), page_(page), start_(std::move(start)) {}

    /// Call each frame. Returns true once, on asking the room for the seat.
    bool tick();

private:
    [[nodiscard]] TablePlan plan() const;

    RoomContext& context_;
    AppContext& app_;
    RoomPage& page_;
    std::optional<QuickStart> start_;  ///< until its seat has been asked for
    bool has_asked_ = false;           ///< about the deck
};

}  // namespace cardhall::ui::room
