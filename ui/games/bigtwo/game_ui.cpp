#include "ui/games/bigtwo/game_ui.hpp"

#include "ui/games/bigtwo/bigtwo_table.hpp"
#include "ui/games/standard/standard_ui.hpp"

namespace cardhall::ui {

GameUi bigtwo_ui() {
    GameUi game = cards::standard_ui<cards::BigTwoTable>(bigtwo::BigTwo::id, "card-2-spades");
    game.rules_in_brief = [](const Catalogue& catalogue, const RawJson& options) {
        return cards::rules_in_brief(catalogue, from_json<bigtwo::Options>(options).value());
    };
    return game;
}

}  // namespace cardhall::ui
