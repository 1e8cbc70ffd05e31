#include "ui/games/duel/table/scene.hpp"

#include "ui/games/duel/table/layout.hpp"

namespace cardhall::ui {

std::optional<Command> TableScene::command_of(const Button& button) const {
    if (dialog)
        return button.layer == Layer::dialog && is_bright(button.emphasis)
                   ? std::optional(Command::confirm)
                   : std::nullopt;
    if (button.rect == layout::main_button) return Command::confirm;
    if (button.spot.kind != Spot::Kind::control) return std::nullopt;
    switch (button.spot.control) {
        case Control::attack_with_all: return Command::attack_with_all;
        case Control::pass_for_turn: return Command::pass_for_turn;
        case Control::pass_until_end: return Command::pass_until_end;
        case Control::sort: return Command::sort_hand;
        case Control::log: return Command::toggle_log;
        case Control::track_near:
        case Control::track_far:
            return button.is_lit ? std::nullopt : std::optional(Command::toggle_tracker);
        default: return std::nullopt;
    }
}

}  // namespace cardhall::ui
