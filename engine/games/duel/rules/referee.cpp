#include "engine/games/duel/rules/referee.hpp"

#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

namespace {

Event with_targets(const State& state, Event event, const Targets& targets) {
    for (const Handle target : targets) {
        const Link* aimed_at = state.find_link(target);
        const Card* card = state.find(target);
        if (aimed_at == nullptr && card == nullptr) continue;
        const CardRef ref = card != nullptr ? ref_to(*card) : aimed_at->source;
        event.target_ids.push_back(seen_by(ref, Viewer::spectator()).id);
        event.target_seats.push_back(ref.controller);
    }
    return event;
}

}  // namespace

void Referee::narrate(Event event) const {
    narrator->tell(with_cause(std::move(event)));
}

void Referee::narrate(EventKind kind, Seat seat, int amount) const {
    narrate({.kind = kind, .seat = seat, .amount = amount});
}

void Referee::narrate(EventKind kind, const Card& card, int amount) const {
    narrate({.kind = kind, .amount = amount, .card = narrator->describe(card)});
}

void Referee::narrate(EventKind kind, const Link& link) const {
    narrate(with_targets(state, {.kind = kind, .seat = link.source.controller, .link = link},
                         link.targets));
}

void Referee::tell_cast(const Targets& targets) const {
    tell([&] {
        return with_targets(state, {.kind = EventKind::cast, .seat = origin.card.controller},
                            targets);
    });
}

bool Referee::passes_check(const Evaluator& evaluate) const {
    const Part<Condition>& check = pool[evaluate.scope.trigger.ability].check;
    if (!check) return true;
    const bool holds = evaluate.holds(check);
    trace(&Tracer::check, evaluate, holds);
    return holds;
}

void Referee::refresh_stats() {
    const Refreshed refreshed = refresh_altered(pool, state);
    hurt |= refreshed.lifeless;
    meter.count_work(refreshed.work);
    stats_are_stale = state.aura_reads.anything;
}

void Referee::tell_changes() const {
    narrator->tell_changes(with_cause({}));
}

}  // namespace cardhall::duel
