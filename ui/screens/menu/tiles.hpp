#pragma once

// The pictures in the main menu: one for each game, and those that games add.

#include "ui/context/app_context.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

using MenuParts = std::map<std::string_view, std::unique_ptr<MenuPart>>;  ///< by game

/// Of the tournament that the player is in alone.
struct SavedRound {
    std::string origin;
    std::size_t round = 0;
};
[[nodiscard]] std::optional<SavedRound> saved_round(const AppContext& app);

struct MenuTiles {
    std::vector<MenuTile> series;  ///< ways to play that last for several matches
    std::vector<MenuTile> games;
};
[[nodiscard]] MenuTiles menu_tiles(AppContext& app, const MenuParts& parts,
                                   const std::optional<SavedRound>& saved);

void draw_tiles(AppContext& app, Widgets& widgets, const MenuTiles& tiles, Rect area);

}  // namespace cardhall::ui
