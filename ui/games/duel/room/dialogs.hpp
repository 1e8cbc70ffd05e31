#pragma once

#include "ui/games/duel/room/room_library.hpp"
#include "ui/screens/room/room_context.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::room {

/// These two are as `RoomCards` describes them.
[[nodiscard]] std::unique_ptr<Dialog> duel_deck_dialog(RoomContext& context,
                                                       const RoomLibraryLoader& loader,
                                                       RawJson options, std::string key,
                                                       std::function<void()> on_pick);
[[nodiscard]] std::unique_ptr<Dialog> duel_bans_dialog(RoomContext& context,
                                                       std::shared_ptr<const duel::Pool> pool);

}  // namespace cardhall::ui::room
