#include "engine/duel/rules/referee.hpp"

#include "engine/duel/effects/evaluator.hpp"

namespace cardhall::duel {

Event Referee::event_about(EventKind kind, const Link& link) const {
    Event event{.kind = kind, .seat = link.source.controller, .link = link};
    for (const Handle target : link.targets) {
        const Link* aimed_at = state.find_link(target);
        const Card* card = state.find(target);
        if (aimed_at == nullptr && card == nullptr) continue;
        const CardRef ref = card != nullptr ? ref_to(*card) : aimed_at->source;
        event.target_ids.push_back(seen_by(ref, Viewer::spectator()).id);
        event.target_seats.push_back(ref.controller);
    }
    return event;
}

bool Referee::passes_check(const Scope& scope) const {
    const Part<Condition>& check = pool[scope.trigger.ability].check;
    if (!check) return true;
    const bool holds = Evaluator{pool, state, scope}.holds(check);
    trace(&Tracer::check, scope, holds);
    return holds;
}

void Referee::refresh_stats() {
    hurt |= refresh_altered(pool, state);
    stats_are_stale = state.auras_read_anything;
}

void Referee::tell_changes() const {
    narrator->tell_changes(with_cause({}));
}

}  // namespace cardhall::duel
