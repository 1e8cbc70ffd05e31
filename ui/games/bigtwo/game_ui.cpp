#include "ui/games/bigtwo/game_ui.hpp"

#include "ui/games/bigtwo/bigtwo_table.hpp"
#include "ui/games/standard/standard_ui.hpp"

namespace cardhall::ui {

GameUi bigtwo_ui() {
    GameUi game = cards::standard_ui<cards::BigTwoTable>(bigtwo::BigTwo::id, "card-2-spades");
    game.rules_in_brief = [](const Catalogue& catalogue, const RawJson& options) {
        return cards::rules_in_brief(catalogue, from_json<bigtwo::Options>(options).value());
    };
    game.draw_picture = [](AppContext& app, Rect place) {
        cards::draw_hand_on_cloth(app, place, rgb(0x7c2230), {"Ad", "As", "2c", "2h", "2s"});
    };
    return game;
}

}  // namespace cardhall::ui
