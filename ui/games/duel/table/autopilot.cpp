#include "ui/games/duel/table/autopilot.hpp"

namespace cardhall::ui {

Stops Autopilot::stops_for(const DuelUpdate& update) const {
    const duel::Flow& flow = update.view.flow;
    const Passing passing = passing_in(flow.turn);
    if (passing == Passing::none) return stops_;
    if (passing == Passing::whole_turn || flow.phase != duel::Phase::end) return Stops::never;
    return stops_ == Stops::never ? Stops::when_able : stops_;
}

bool Autopilot::stops_at(const DuelUpdate& update) const {
    if (is_holding_ || held_ == update.decision) return true;
    if (update.is_lethal && given_up_ != update.decision) return true;
    if (const Stops stops = stops_for(update); stops != Stops::when_able)
        return stops == Stops::always;
    return !has_fuse_ && !answers_own_link(update.view) && update.actions.size() > 1;
}

bool Autopilot::burns(const DuelUpdate& update) const {
    return update.fuse && !update.actions.empty() && stops_for(update) == Stops::when_able &&
           !stops_at(update);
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
