#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

void index_granted(Masks& masks, const Card& card, const Ability& ability) {
    if (ability.kind == AbilityKind::aura) {
        if (ability.prices_own_card() ? card.zone == Zone::hand : has_auras_at_work(card.zone))
            masks.aura_sources.add(card.slot);
    } else if ((in_play | Zones{Zone::hand}).has(card.zone) &&
               ability.locus == locus_of(card.zone) &&
               (ability.kind == AbilityKind::trigger || ability.kind == AbilityKind::before)) {
        masks.listen(card.slot, ability.moment);
    }
}

/// Visits each reference that waiting work holds.
void for_each_reference(State& state, auto&& visit) {
    for (Link& link : state.chain) visit(link.source);
    for (Trigger& trigger : state.waiting) {
        visit(trigger.self);
        visit(trigger.subject);
    }
    for (Delayed& delayed : state.delayed) {
        visit(delayed.self);
        visit(delayed.kept);
    }
    if (!state.effect.running()) return;
    Scope& scope = state.effect.scope;
    visit(scope.trigger.self);
    visit(scope.trigger.subject);
    for (CardRef& card : scope.it) visit(card);
    for (CardRef& card : scope.chosen) visit(card);
}

}  // namespace

void release(const Pool& pool, State& state, Card& card) {
    drop_buffs(pool, state, card);
    vacate(state, card, card.zone);
}

void change_sides(State& state, Card& card) {
    for (SlotSet& cards : state.masks.seats) cards.flip(card.slot);
    card.controller = other(card.controller);
}

void index_buffs(const Pool& pool, State& state) {
    Masks& masks = state.masks;
    masks.buffed = masks.granted = {};
    for (const Buff& buff : state.buffs) {
        const Slot slot = state[buff.card].slot;
        masks.buffed.add(slot);
        masks.granted |= SlotSet::when(pool[buff.node].ability != AbilityId::none, slot);
    }
}

void index_delayed(const Pool& pool, State& state) {
    state.masks.delayed = {};
    for (const Delayed& delayed : state.delayed)
        state.masks.delayed.add(pool[delayed.ability].moment);
    state.masks.recount_awaited();
}

[[gnu::noinline]] void index_graveyards(const Pool& pool, State& state) {
    Masks& masks = state.masks;
    masks.buried = {};
    masks.has_buried_use = {};
    for (const Seat seat : both_seats) {
        for (const CardId id : state[seat].pile(Zone::graveyard)) {
            masks.buried |= pool[id].awaits_in_graveyard;
            if (pool[id].use_in(Zone::graveyard) != AbilityId::none)
                masks.has_buried_use |= only(seat);
        }
    }
    masks.recount_awaited();
}

int counters_on(const Pool& pool, const State& state, const Card& card, CounterId counter) {
    int total = 0;
    for_each_buff(state, card, [&](const Buff& buff) {
        if (pool[buff.node].counter == counter) total += buff.counters;
    });
    return total;
}

Handle bearer_of(const State& state, Handle card) {
    for (const Buff& buff : state.buffs) {
        if (buff.card == card && buff.bearer != Handle::none) return buff.bearer;
    }
    return Handle::none;
}

void index_abilities(const Pool& pool, State& state, const Card& card) {
    if (card.zone == Zone::chain) return;
    state.masks.forget_abilities(card.slot);
    index_printed(state.masks, card.slot, card.zone, pool[card.id], state.is(card, Mark::silenced));
    // A keyword's aura goes by the card's buffs, since its stats wait for the auras.
    pool.for_each_ability_of(card.now.keywords, [&](AbilityId id) {
        if (pool[id].kind != AbilityKind::aura) index_granted(state.masks, card, pool[id]);
    });
    for_each_buff(state, card, [&](const Buff& buff) {
        const Node& node = pool[buff.node];
        pool.for_each_ability_of(node.keywords & pool.keywords_with_auras, [&](AbilityId id) {
            if (pool[id].kind == AbilityKind::aura) index_granted(state.masks, card, pool[id]);
        });
        if (node.is_discount && card.zone != Zone::power) state.masks.aura_sources.add(card.slot);
        if (node.ability != AbilityId::none) index_granted(state.masks, card, pool[node.ability]);
    });
}

void rebuild_indices(const Pool& pool, State& state) {
    state.masks = {};
    state.hints = {};
    state.unhinted = 0;
    state.for_each_card([&](const Card& listed) {
        Card& card = state[state.slot_of(listed)];
        card.type = pool[card.id].type;
        state.give_hint(card.handle, state.slot_of(card));
        if (card.zone == Zone::chain) return;
        state.masks.enter(card.slot, card.controller, card.zone, card.type);
        state.masks.enter_stats(card.slot, card.zone, {}, card.now);
        state.set_attacks(card, card.attacks);
    });
    index_buffs(pool, state);
    index_delayed(pool, state);
    index_graveyards(pool, state);
    for (const Slot slot : state.masks.occupied()) index_abilities(pool, state, state[slot]);
}

void note_departure(State& state, const CardRef& last, std::optional<std::uint8_t> place,
                    Keywords keywords) {
    for_each_trigger(state, [&](Trigger& trigger) {
        if (trigger.self.handle != last.handle) return;
        trigger.place = place.value_or(trigger.place);
        trigger.keywords = keywords;
    });
    for_each_reference(state, [&](CardRef& ref) {
        if (ref.handle != last.handle) return;
        const Seat controller = ref.controller;  // an effect stays its caster's
        ref = last;
        ref.controller = controller;
    });
}

}  // namespace cardhall::duel
