#include "ui/games/duel/table/autopilot.hpp"

namespace cardhall::ui {

bool Autopilot::stops_at(const DuelUpdate& update) const {
    if (is_holding_ || held_ == update.decision) return true;
    if (update.is_lethal && given_up_ != update.decision) return true;
    if (passes_for(update.view.flow.turn) || stops_ == Stops::never) return false;
    if (stops_ == Stops::always) return true;
    return !has_fuse_ && !answers_own_link(update.view) && update.actions.size() > 1;
}

bool Autopilot::burns(const DuelUpdate& update) const {
    return update.fuse && !update.actions.empty() && stops_ == Stops::when_able &&
           !passes_for(update.view.flow.turn) && !stops_at(update);
}

std::optional<duel::Action> Autopilot::next_attack(const DuelUpdate& update) const {
    for (const duel::Action& action : update.actions) {
        if (assault_ && action.kind == duel::ActionKind::attack &&
            action.targets.contains(*assault_))
            return action;
    }
    return std::nullopt;
}

bool Autopilot::leaves_to_player(const DuelUpdate& update) const {
    if (update.actions.empty()) return false;
    switch (update.view.flow.stage) {
        case duel::Stage::mulligan: return !mulligan_;
        case duel::Stage::response: return stops_at(update) || burns(update);
        case duel::Stage::main: return !next_attack(update);
        default: return true;
    }
}

std::optional<duel::Action> Autopilot::next_move(const DuelUpdate& update, Time shown) {
    if (update.actions.empty()) return std::nullopt;
    switch (update.view.flow.stage) {
        case duel::Stage::mulligan: return mulligan_;
        case duel::Stage::main: {
            std::optional<duel::Action> attack = next_attack(update);
            if (!attack) call_off_attack();
            return attack;
        }
        case duel::Stage::response:
            if (is_holding_) held_ = update.decision;
            if (stops_at(update) ||
                (!answers_own_link(update.view) && shown < (burns(update) ? *update.fuse : beat)))
                return std::nullopt;
            return duel::Action{duel::ActionKind::pass};
        default: return std::nullopt;
    }
}

}  // namespace cardhall::ui
