#include "engine/games/duel/state/filters.hpp"

#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

bool is_face_down_link(const CardRef& card) {
    return card.zone == Zone::chain && card.known != everyone;
}

bool passes_status(const Evaluator& evaluate, const Selector& selector, const CardRef& card) {
    const Card* live = evaluate.state.find(card.handle);
    const Definition& definition = evaluate.pool[card.id];
    if (!selector.keywords.empty() &&
        ((live ? live->now.keywords : definition.keywords) & selector.keywords).empty())
        return false;
    if (selector.counter != CounterId::none &&
        (!live || counters_on(evaluate.pool, evaluate.state, *live, selector.counter) == 0))
        return false;
    if (selector.exhausted &&
        *selector.exhausted != (live && evaluate.state.is(*live, Mark::exhausted)))
        return false;
    if (selector.equipped &&
        *selector.equipped !=
            (live && std::ranges::count(evaluate.state.buffs, live->handle, &Buff::bearer) > 0))
        return false;
    if (selector.damaged && *selector.damaged != (live && live->damage > 0)) return false;
    if (selector.frozen && *selector.frozen != (live && evaluate.state.is(*live, Mark::frozen)))
        return false;
    if (selector.dying) {
        const bool dying = live && in_play.has(live->zone) && definition.health > 0 &&
                           (evaluate.state.is(*live, Mark::destroyed) || live->health() <= 0);
        if (*selector.dying != dying) return false;
    }
    return true;
}

}  // namespace

int stat_of(const Evaluator& evaluate, const CardRef& card, Stat stat) {
    // A secret has neither attack nor health, unless a buff that is not public gave it some.
    if (stat != Stat::cost && is_face_down_link(card)) return 0;
    if (stat != Stat::cost) return stat == Stat::attack ? card.attack : card.health;
    // Off the hand a card's cost is the printed one, as its discounts are over.
    const Card* live = card.zone == Zone::hand ? evaluate.state.find(card.handle) : nullptr;
    return live != nullptr ? live->now.cost : evaluate.pool[card.id].cost;
}

Bounds bounds_of(const Evaluator& evaluate, const Range& range) {
    Bounds bounds;
    if (range.at_least) bounds.least = evaluate.amount(range.at_least);
    if (range.at_most)
        bounds.most =
            range.at_most == range.at_least ? bounds.least : evaluate.amount(range.at_most);
    return bounds;
}

bool passes_details(const Evaluator& evaluate, const Selector& selector, const CardRef& card) {
    // Of a face-down secret on the chain, only its type and its price are public.
    if (is_face_down_link(card) &&
        (selector.faction || !selector.keywords.empty() || selector.counter != CounterId::none ||
         selector.card != CardId::none)) {
        return false;
    }
    if (selector.faction && selector.faction != evaluate.pool[card.id].faction) return false;
    if (selector.card != CardId::none && selector.card != card.id) return false;
    if (selector.link) {
        const Link* link = evaluate.state.find_link(card.handle);
        if (link == nullptr || link->kind != selector.link) return false;
    }
    return passes_status(evaluate, selector, card);
}

bool passes_but_for_stats(const Evaluator& evaluate, const Selector& selector, const CardRef& card,
                          bool either_side) {
    const Scope& scope = evaluate.scope;
    if (!either_side && !is_on_side(selector, card.controller, scope.you())) return false;
    if (selector.other && card.handle != Handle::none && card.handle == scope.trigger.self.handle) {
        return false;
    }
    if (selector.tribe != TribeId::none && is_face_down_link(card)) return false;
    return is_of_kind(selector, evaluate.pool[card.id]) &&
           (selector.is_simple || passes_details(evaluate, selector, card));
}

bool Evaluator::passes(const Selector& selector, const CardRef& card, bool either_side) const {
    if (selector.is_bare) return true;
    if (!passes_but_for_stats(*this, selector, card, either_side)) return false;
    for (const StatTest& test : selector.stats) {
        if (!bounds_of(*this, test.range).hold(stat_of(*this, card, test.stat))) return false;
    }
    return true;
}

}  // namespace cardhall::duel
