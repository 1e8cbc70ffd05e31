#pragma once

// The pictures in the main menu: one for each game, and those that games add.

#include "ui/context/app_context.hpp"
#include "ui/screens/practice/screens.hpp"
#include "ui/widgets/widgets.hpp"

namespace cardhall::ui {

using MenuParts = std::map<std::string_view, std::unique_ptr<MenuPart>>;  ///< by game

struct MenuTiles {
    std::vector<MenuTile> series;  ///< ways to play that last for several matches
    std::vector<MenuTile> games;
};
[[nodiscard]] MenuTiles menu_tiles(AppContext& app, const MenuParts& parts,
                                   const std::optional<SavedRound>& saved);

void draw_tiles(AppContext& app, Widgets& widgets, const MenuTiles& tiles, Rect area);

}  // namespace cardhall::ui
