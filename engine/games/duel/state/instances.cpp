#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

/// The card that holds a hint keeps it, so that the heroes never lose theirs.
void index_slot(State& state, const Card& card) {
    state.occupied |= state.slot_bit(card);
    const std::size_t place = index_of(card.handle) % state.slot_hints.size();
    const Card& holder = state.hinted(card.handle);
    if (&holder != &card && holder.handle != Handle::none &&
        index_of(holder.handle) % state.slot_hints.size() == place) [[unlikely]] {
        state.unhinted |= state.slot_bit(card);
    } else {
        state.slot_hints[place] = static_cast<std::uint8_t>(state.slot_of(card));
    }
}

/// Only a card in play can be among the listeners.
void forget_abilities(State& state, const Card& card) {
    const SlotSet slot = state.slot_bit(card);
    state.aura_sources &= ~slot;
    if (!in_play.has(card.zone)) return;
    for (SlotSet& listeners : state.listeners) listeners &= ~slot;
}

void index_ability(State& state, const Card& card, const Ability& ability) {
    const bool is_in_play = in_play.has(card.zone);
    if (ability.kind == AbilityKind::aura) {
        // An aura that a secret was granted in the hand would give the secret away.
        const bool is_in_sight = is_in_play && card.zone != Zone::secrets;
        const bool works = ability.prices_own_card() ? card.zone == Zone::hand : is_in_sight;
        if (works) state.aura_sources |= state.slot_bit(card);
    } else if (is_in_play &&
               (ability.kind == AbilityKind::trigger || ability.kind == AbilityKind::before)) {
        state.listeners[index_of(ability.moment)] |= state.slot_bit(card);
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

Handle next_handle(State& state) {
    Handle& handle = state.flow.last_handle;
    // The count wraps only in a game that makes 65,000 cards; then it steps over those in use.
    do {
        handle = static_cast<Handle>(index_of(handle) + 1);
    } while (handle == Handle::none || state.find(handle) || state.find_link(handle));
    return handle;
}

Card& store(State& state, const Card& card) {
    const std::size_t slot = card.zone == Zone::power
                                 ? State::listening_slots + index_of(card.owner)
                                 : static_cast<std::size_t>(std::countr_one(state.occupied));
    assert(state.slots[slot].handle == Handle::none);
    Card& stored = state.slots[slot] = card;
    index_slot(state, stored);
    return stored;
}

void release(State& state, Card& card) {
    state.buffs.erase_if([&](const Buff& buff) { return buff.card == card.handle; });
    forget_abilities(state, card);
    state.occupied &= ~state.slot_bit(card);
    state.unhinted &= ~state.slot_bit(card);
    card = {};
}

void index_arrival(const Pool& pool, State& state, const Card& card) {
    const Definition& definition = pool[card.id];
    state.aura_sources &= ~state.slot_bit(card);
    const bool may_work =
        definition.has_aura || (in_play.has(card.zone) && !definition.awaits.empty());
    if (may_work && !card.is(Mark::silenced)) {
        for (const AbilityId id : definition.abilities) index_ability(state, card, pool[id]);
    }
    for (const Buff& buff : state.buffs) {
        if (buff.card != card.handle) continue;
        const Node& node = pool[buff.node];
        if (node.cards) state.aura_sources |= state.slot_bit(card);
        if (node.ability != AbilityId::none) index_ability(state, card, pool[node.ability]);
    }
}

void index_abilities(const Pool& pool, State& state, const Card& card) {
    forget_abilities(state, card);
    index_arrival(pool, state, card);
}

void rebuild_indices(const Pool& pool, State& state) {
    state.occupied = state.aura_sources = state.unhinted = 0;
    state.listeners = {};
    state.slot_hints = {};
    for (const Card& card : state.slots) {
        if (card.handle == Handle::none) continue;
        index_slot(state, card);
        index_arrival(pool, state, card);
    }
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
