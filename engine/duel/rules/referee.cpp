#include "engine/duel/rules/referee.hpp"
#include "engine/duel/effects/evaluator.hpp"

namespace cardhall::duel {

void Referee::tell(EventKind kind, const Link& link) const {
    tell([&] {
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
    });
}

bool Referee::passes_check(const Scope& scope) const {
    const Part<Condition>& check = pool[scope.trigger.ability].check;
    if (!check) return true;
    const bool holds = Evaluator{pool, state, scope}.holds(check);
    trace(&Tracer::check, scope, holds);
    return holds;
}

void Referee::update() {
    // An aura can depend on anything, so with one about there is no telling what is stale.
    if (std::exchange(stats_are_stale, false) || state.aura_sources != 0) refresh(pool, state);
    if (narrator != nullptr) narrator->tell_changes(with_cause({}));
}

}  // namespace cardhall::duel
