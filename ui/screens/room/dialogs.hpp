#pragma once

#include "ui/screens/room/lounge.hpp"

namespace cardhall::ui::room {

/// A table's game and options. With a plan it changes the player's table, and else opens one.
[[nodiscard]] std::unique_ptr<Dialog> table_dialog(Lounge& lounge,
                                                   const std::optional<TablePlan>& plan);
[[nodiscard]] std::unique_ptr<Dialog> tournament_dialog(Lounge& lounge);
/// For those who may only read a plan.
[[nodiscard]] Question rules_of(const Lounge& lounge, const TablePlan& plan);
/// Its chief option and its timer, in a few words.
[[nodiscard]] std::string terms_of(const Catalogue& catalogue, const TablePlan& plan);

/// Needs `RoomCards::has_decks`. `on_pick` is called once the pick is in the settings, and `key`
/// labels the button that does so.
[[nodiscard]] std::unique_ptr<Dialog> deck_dialog(Lounge& lounge, std::string key,
                                                  std::function<void()> on_pick);
/// The bot in that seat of the player's table.
[[nodiscard]] std::unique_ptr<Dialog> bot_dialog(Lounge& lounge, Seat seat, BotLevel level);
/// Needs the room's pool. Only a host can change the bans, and not during a tournament.
[[nodiscard]] std::unique_ptr<Dialog> bans_dialog(Lounge& lounge);

}  // namespace cardhall::ui::room
