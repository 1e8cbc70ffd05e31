#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

/// The card that holds a hint keeps it, so that the heroes never lose theirs.
void give_hint(State& state, Handle handle, Slot slot) {
    if (Slot& hint = state.hint_for(handle); hint == Slot::none) [[likely]] {
        hint = slot;
    } else {
        ++state.unhinted;
    }
}

void listen(Masks& masks, Slot slot, Moment moment) {
    masks.listeners[moment].add(slot);
    masks.listening.add(slot);
}

void forget_abilities(Masks& masks, const Card& card) {
    masks.aura_sources.remove(card.slot);
    if (card.zone == Zone::hand) return;
    masks.activatable.remove(card.slot);
    masks.intercepting.remove(card.slot);
    if (!masks.listening.has(card.slot)) return;
    masks.listening.remove(card.slot);
    masks.listeners.remove(card.slot);
}

/// An aura that a secret was granted in the hand would give the secret away.
bool has_auras_at_work(Zone zone) {
    return (in_play - Zones{Zone::secrets}).has(zone);
}

[[gnu::always_inline]] inline void index_printed(Masks& masks, const Card& card,
                                                 const Definition& printed, bool is_silenced) {
    const Slot slot = card.slot;
    if (card.zone == Zone::hand) {
        masks.aura_sources |= SlotSet::when(printed.has_own_price && !is_silenced, slot);
        return;
    }
    masks.activatable |= SlotSet::when(printed.activated != AbilityId::none, slot);
    masks.intercepting |= SlotSet::when(printed.has_before, slot);
    if (is_silenced || card.zone == Zone::power) return;
    if (printed.has_aura && has_auras_at_work(card.zone)) masks.aura_sources.add(slot);
    for (const Moment moment : printed.awaits) listen(masks, slot, moment);
}

void index_granted(Masks& masks, const Card& card, const Ability& ability) {
    if (ability.kind == AbilityKind::aura) {
        if (ability.prices_own_card() ? card.zone == Zone::hand : has_auras_at_work(card.zone))
            masks.aura_sources.add(card.slot);
    } else if (in_play.has(card.zone) &&
               (ability.kind == AbilityKind::trigger || ability.kind == AbilityKind::before)) {
        listen(masks, card.slot, ability.moment);
    }
}

/// Enters a card that is not on the chain, and whose stats are still blank, in the masks.
[[gnu::always_inline]] inline void index_card(State& state, Card& card, const Stats& stats) {
    state.masks.seats[index_of(card.controller)].add(card.slot);
    state.masks.in[card.zone].add(card.slot);
    state.masks.of_type[card.type].add(card.slot);
    state.set_stats(card, stats);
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

Handle next_handle(State& state) {
    Handle& handle = state.flow.last_handle;
    // The count wraps only in a game that makes 65,000 cards; then it steps over those in use.
    do {
        handle = static_cast<Handle>(index_of(handle) + 1);
    } while (handle == Handle::none || state.find(handle) || state.find_link(handle));
    return handle;
}


Card& store(const Pool& pool, State& state, const CardRef& card) {
    const Definition& printed = pool[card.id];
    const bool is_on_chain = card.zone == Zone::chain;
    const Slot free = (~(is_on_chain ? state.on_chain : state.masks.occupied() | SlotSet(Slot::none))).first();
    const Slot slot = is_on_chain ? static_cast<Slot>(State::first_chain_slot + index_of(free)) : free;
    Card& stored = *std::construct_at(
        &state[slot], Card{card.handle, card.id, card.zone, card.owner, card.controller, card.known,
                           is_on_chain ? Slot::none : slot, printed.type});
    give_hint(state, card.handle, slot);
    if (is_on_chain) {
        state.on_chain.add(free);
        stored.now = printed_stats(printed);
    } else {
        index_card(state, stored, printed_stats(printed));
        index_printed(state.masks, stored, printed, /*is_silenced=*/false);
    }
    return stored;
}

void vacate(State& state, Card& card) {
    const Slot slot = state.slot_of(card);
    if (Slot& hint = state.hint_for(card.handle); hint == slot) [[likely]] {
        hint = Slot::none;
    } else {
        --state.unhinted;
    }
    if (card.zone == Zone::chain)
        return state.on_chain.remove(static_cast<Slot>(index_of(slot) - State::first_chain_slot));
    Masks& masks = state.masks;
    masks.seats[index_of(card.controller)].remove(slot);
    masks.in[card.zone].remove(slot);
    masks.of_type[card.type].remove(slot);
    masks.attacked.remove(slot);
    state.marked.remove(slot);
    forget_abilities(masks, card);
    if (card.zone == Zone::hand) return;
    masks.having.remove(slot);
    masks.forceful.remove(slot);
}

void release(const Pool& pool, State& state, Card& card) {
    if (state.masks.buffed.has(card.slot)) {
        state.buffs.erase_if([&](const Buff& buff) { return buff.card == card.handle; });
        index_buffs(pool, state);
    }
    vacate(state, card);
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

void index_abilities(const Pool& pool, State& state, const Card& card) {
    if (card.zone == Zone::chain) return;
    forget_abilities(state.masks, card);
    index_printed(state.masks, card, pool[card.id], state.is(card, Mark::silenced));
    for_each_buff(state, card, [&](const Buff& buff) {
        const Node& node = pool[buff.node];
        if (node.cards && card.zone != Zone::power) state.masks.aura_sources.add(card.slot);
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
        give_hint(state, card.handle, state.slot_of(card));
        if (card.zone == Zone::chain) return;
        index_card(state, card, std::exchange(card.now, {}));
        state.set_attacks(card, card.attacks);
    });
    index_buffs(pool, state);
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
