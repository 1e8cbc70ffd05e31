#include "ui/screens/menu/tiles.hpp"

#include "ui/screens/practice/screens.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {
namespace {

MenuTile tile_of_game(AppContext& app, const GameModule& game, MenuPart* part) {
    const std::string id(game.id);
    const GameUi& own = app.ui_of(game);
    return {id, app.say("game." + id),
            app.drawing.catalogue.has("menu.tile." + id) ? app.say("menu.tile." + id) : "",
            [&app, &own, part](Rect place) {
                if (part != nullptr) return part->draw_picture(place);
                if (own.draw_picture != nullptr) return own.draw_picture(app, place);
                app.drawing.canvas.glyph(own.glyph, place.centre(), place.height * 0.7F,
                                         colours::gold);
            },
            [&app, &game] {
                Settings& settings = app.drawing.settings;
                // A tournament is best at a full table.
                if (game.leads_to_tournament && settings.game != game.id)
                    settings.seats = static_cast<int>(game.seats.most);
                settings.game = game.id;
                app.next = setup_screen(app);
            }};
}

void draw_row_of_tiles(AppContext& app, Widgets& widgets, const std::vector<MenuTile>& tiles,
                       Rect row, float title_size) {
    Canvas& canvas = app.drawing.canvas;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const MenuTile& tile = tiles[i];
        const Rect rect = column_of(row, i, tiles.size(), 16);
        const Widgets::Touch touch = widgets.area("menu.tile." + tile.id, rect);
        canvas.glow(rect, 12, 16, touch.is_hovered ? rgb(0xffd878) : colours::black.faded(0.7F));
        draw_panel(canvas, rect, 1);
        Rect picture = rect.inset(5);
        Rect words = padded(cut_bottom(picture, title_size + 36), 8, 4, 4);
        canvas.clipped(picture, [&] { tile.draw_picture(picture); });
        canvas.stroke(
            rect, 10, 2,
            touch.is_hovered ? Paint(rgb(0xffe08c)) : Paint(rgb(0xe6c478), rgb(0x86621f)));
        write_line(app, tile.about, cut_bottom(words, 20), {14, inks::soft, Align::centre});
        draw_heading(canvas, words, tile.title, title_size);
        if (touch.is_clicked) tile.act();
    }
}

}  // namespace

MenuTiles menu_tiles(AppContext& app, const MenuParts& parts,
                     const std::optional<SavedRound>& saved) {
    MenuTiles tiles;
    for (const GameModule& game : app.games.modules()) {
        MenuPart* part = parts.contains(game.id) ? parts.at(game.id).get() : nullptr;
        if (part != nullptr) std::ranges::move(part->tiles(), std::back_inserter(tiles.series));
        MenuTile& tile = (game.leads_to_tournament ? tiles.series : tiles.games)
                             .emplace_back(tile_of_game(app, game, part));
        if (!saved || saved->origin != game.id) continue;
        tile.about = app.say("solo.resumable", {{"round", std::to_string(saved->round)}});
        tile.act = [&app] { app.next = solo_tournament_screen(app); };
    }
    return tiles;
}

void draw_tiles(AppContext& app, Widgets& widgets, const MenuTiles& tiles, Rect area) {
    draw_row_of_tiles(app, widgets, tiles.series, cut_top(area, 306, 18), 34);
    draw_row_of_tiles(app, widgets, tiles.games, area, 24);
}

}  // namespace cardhall::ui
