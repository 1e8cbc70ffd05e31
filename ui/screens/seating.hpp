#pragma once

// Which table, and which authority, each game gets. No other screen's work depends on the game.

#include "ui/screens/screen.hpp"

namespace cardhall::ui {

/// The settings' number of seats, as far as the game allows it.
[[nodiscard]] int seats_for(GameId game, const Settings& settings);
[[nodiscard]] RawJson options_for(GameId game, const Settings& settings);

/// A table with bots, as the settings say was picked.
[[nodiscard]] std::unique_ptr<Authority> practice_authority(const Hall& hall);
/// The player in one seat, and bots in the others.
[[nodiscard]] std::vector<Player> among_bots(const Hall& hall, std::size_t seats, Seat own,
                                             BotLevel level);

/// Fails if the game, the seat or the cards are unknown here. The cards are those of `own`, if the
/// match has a ruleset of its own, and otherwise those that `rules` name.
[[nodiscard]] Result<std::unique_ptr<GameTable>> table_for(const Hall& hall,
                                                           const HouseRules& rules,
                                                           const Sitting& sitting,
                                                           const Ruleset* own = nullptr);
/// To stand behind the news of such a failure.
[[nodiscard]] std::unique_ptr<GameTable> empty_table(const Hall& hall, Authority& authority);
[[nodiscard]] Scenery scenery_for(GameId game);

}  // namespace cardhall::ui
