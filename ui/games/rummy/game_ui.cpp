#include "ui/games/rummy/game_ui.hpp"

#include "ui/games/rummy/rummy_table.hpp"
#include "ui/games/standard/standard_ui.hpp"

namespace cardhall::ui {

GameUi rummy_ui() {
    GameUi game = cards::standard_ui<cards::RummyTable>(rummy::Rummy::id, "poker-hand");
    game.rules_in_brief = [](const Catalogue& catalogue, const RawJson& options) {
        return cards::rules_in_brief(catalogue, from_json<rummy::Options>(options).value());
    };
    game.draw_picture = [](AppContext& app, Rect place) {
        cards::draw_hand_on_cloth(app, place, rgb(0x237048), {"7h", "8h", "9h", "Qs", "Qd", "Qc"});
    };
    return game;
}

}  // namespace cardhall::ui
