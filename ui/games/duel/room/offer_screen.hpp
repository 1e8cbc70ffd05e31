#pragma once

#include <memory>

#include "engine/room/room_view.hpp"
#include "ui/screens/room/room_context.hpp"

namespace cardhall::ui::room {

/// As `RoomCards::offer_screen` describes it.
[[nodiscard]] std::unique_ptr<Screen> duel_offer_screen(RoomContext& context, const PackInfo& pack);

}  // namespace cardhall::ui::room
