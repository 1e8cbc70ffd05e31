#pragma once

// Which table, and which authority, each game gets. No other screen's work depends on the game.

#include "ui/screens/screen.hpp"

namespace cardhall::ui {

/// The settings' number of seats, as far as the game allows it.
[[nodiscard]] int seats_for(GameId game, const Settings& settings);
[[nodiscard]] RawJson options_for(GameId game, const Settings& settings);

/// A table with bots, as the settings say was picked.
[[nodiscard]] std::unique_ptr<Authority> practice_authority(const Hall& hall);
[[nodiscard]] std::unique_ptr<GameTable> table_for(const Hall& hall, GameId game,
                                                   Authority& authority, Seat seat);
[[nodiscard]] Scenery scenery_for(GameId game);

}  // namespace cardhall::ui
