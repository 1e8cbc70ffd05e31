#pragma once

#include "ui/screens/room/room_cards.hpp"

namespace cardhall::ui::room {

[[nodiscard]] std::unique_ptr<RoomCards> duel_room_cards(RoomContext& context);

}  // namespace cardhall::ui::room
