#include "engine/games/duel/rules/loop_guard.hpp"

#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

/// Cards that trigger only early on led to the loop, but are not in it.
constexpr int triggers_before_suspicion = max_triggers_in_a_row * 3 / 4;
constexpr int nodes_before_suspicion = max_nodes_in_a_row * 3 / 4;

constexpr int work_unit = 8;
static_assert(link_limit.work / work_unit <= UINT16_MAX && max_triggers_in_a_row < UINT8_MAX);

bool has_spent_most(const Meter& meter) {
    const Spending spent = meter.of_link();
    return spent.work > link_limit.work * 3 / 4 || spent.events > link_limit.events * 3 / 4;
}

/// The card in sight whose abilities look at most, for a cut in which no effect ran.
CardId busiest_card(const Pool& pool, const State& state) {
    CardId busiest{};
    std::int64_t most = -1;
    state.for_each_card([&](const Card& card) {
        if (card.known != everyone) return;
        std::int64_t looks = 0;
        for_each_ability(pool, state, card, [&](AbilityId id) { looks += 1 + pool[id].looks; });
        if (looks <= most) return;
        most = looks;
        busiest = card.id;
    });
    return busiest;
}

void suspect(Budget& budget, CardId card) {
    auto* place = std::ranges::find_if(
        budget.suspects, [&](CardId other) { return other == card || other == CardId::none; });
    if (place != budget.suspects.end()) *place = card;
}

void cut(Referee& referee) {
    State& state = referee.state;
    referee.tell([&] {
        return Event{.kind = EventKind::cut,
                     .cards = {state.budget.suspects.begin(),
                               std::ranges::find(state.budget.suspects, CardId::none)}};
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
    if (budget.triggers > triggers_before_suspicion || has_spent_most(referee.meter))
        suspect(budget, trigger.self.id);
    return true;
}

bool count_node(Referee& referee) {
    Budget& budget = referee.state.budget;
    if (++budget.nodes <= nodes_before_suspicion) return true;
    suspect(budget, referee.state.effect.scope.trigger.self.id);
    if (budget.nodes <= max_nodes_in_a_row) return true;
    cut(referee);
    return false;
}

void cut_overspent(Referee& referee) {
    State& state = referee.state;
    // The scope outlasts its effect, so this is the card that ran last.
    const bool has_run = state.effect.running() || state.budget.nodes > 0;
    suspect(state.budget,
            has_run ? state.effect.scope.trigger.self.id : busiest_card(referee.pool, state));
    cut(referee);
}

void restart_overspent(Referee& referee) {
    Budget& budget = referee.state.budget;
    if (!budget.spent) cut_overspent(referee);
    budget = {.spent = referee.meter.is_exhausted()};
    if (budget.spent) return;
    referee.meter.write_off();
    referee.meter.renew();
}

void pause_counts(Referee& referee) {
    const Spending spent = referee.meter.of_link();
    referee.state.budget.work = static_cast<std::uint16_t>(spent.work / work_unit);
    referee.state.budget.events = static_cast<std::uint16_t>(spent.events);
}

void resume_counts(Referee& referee) {
    referee.meter.resume({referee.state.budget.work * work_unit, referee.state.budget.events});
}

}  // namespace cardhall::duel
