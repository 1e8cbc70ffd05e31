#include "engine/duel/rules/loop_guard.hpp"

namespace cardhall::duel {
namespace {

/// Cards that trigger only early on led to the loop, but are not in it.
constexpr int triggers_before_suspicion = max_triggers_in_a_row * 3 / 4;

void suspect(Budget& budget, CardId card) {
    if (!budget.suspects.full() && !budget.suspects.contains(card)) budget.suspects.push_back(card);
}

void cut(Referee& referee) {
    State& state = referee.state;
    referee.tell([&] {
        return Event{.kind = EventKind::cut,
                     .cards = {state.budget.suspects.begin(), state.budget.suspects.end()}};
    });
    state.budget.spent = true;
    state.waiting.clear();
    state.effect = {};
}

}  // namespace

bool count_trigger(Referee& referee, const Trigger& trigger) {
    Budget& budget = referee.state.budget;
    if (++budget.triggers > max_triggers_in_a_row) {
        cut(referee);
        return false;
    }
    if (budget.triggers > triggers_before_suspicion) suspect(budget, trigger.self.id);
    return true;
}

bool count_node(Referee& referee) {
    Budget& budget = referee.state.budget;
    if (++budget.nodes > max_nodes_in_a_row * 3 / 4) {
        suspect(budget, referee.state.effect.scope.trigger.self.id);
    }
    if (budget.nodes <= max_nodes_in_a_row) return true;
    cut(referee);
    return false;
}

}  // namespace cardhall::duel
