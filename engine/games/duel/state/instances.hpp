#pragma once

// The storage of instances, and the masks over them.

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

[[nodiscard]] inline Handle next_handle(State& state) {
    Handle handle = state.flow.last_handle;
    // The count wraps only in a game that makes 65,000 cards; then it steps over those in use.
    do {
        handle = static_cast<Handle>(index_of(handle) + 1);
    } while (handle == Handle::none || state.find(handle) || state.find_link(handle));
    return state.flow.last_handle = handle;
}

[[nodiscard]] inline Stats printed_stats(const Definition& card) {
    return {card.cost, card.attack, card.health, card.rules, card.keywords};
}

/// An aura that a secret was granted in the hand would give the secret away.
[[nodiscard]] constexpr bool has_auras_at_work(Zone zone) {
    return (in_play - Zones{Zone::secrets}).has(zone);
}

[[gnu::always_inline]] inline void index_printed(Masks& masks, Slot slot, Zone zone,
                                                 const Definition& printed, bool is_silenced) {
    if (zone == Zone::hand) {
        if (!printed.works_in_hand || is_silenced) [[likely]]
            return;
        masks.aura_sources |= SlotSet::when(printed.has_own_price, slot);
        masks.specially_usable |= SlotSet::when(printed.use_in(zone) != AbilityId::none, slot);
        for (const Moment moment : printed.awaits_in_hand) masks.listen(slot, moment);
        return;
    }
    masks.activatable |= SlotSet::when(printed.use_in(Zone::battlefield) != AbilityId::none, slot);
    masks.specially_usable |= SlotSet::when(printed.has_instant_use, slot);
    masks.intercepting |= SlotSet::when(printed.has_before, slot);
    if (is_silenced || zone == Zone::power) return;
    masks.aura_sources |= SlotSet::when(printed.has_aura && has_auras_at_work(zone), slot);
    for (const Moment moment : printed.awaits) masks.listen(slot, moment);
}

/// Puts a card, as it is printed, in a free slot and in no row. The zones' capacities make sure
/// that there is one.
[[gnu::always_inline]] inline Card& store(const Pool& pool, State& state, const CardRef card) {
    const Definition& printed = pool[card.id];
    const Stats stats = printed_stats(printed);
    const bool is_on_chain = card.zone == Zone::chain;
    const Slot free =
        (~(is_on_chain ? state.on_chain : state.masks.occupied() | SlotSet(Slot::none))).first();
    const Slot slot =
        is_on_chain ? static_cast<Slot>(State::first_chain_slot + index_of(free)) : free;
    state.give_hint(card.handle, slot);
    if (is_on_chain) {
        state.on_chain.add(free);
    } else {
        state.masks.enter(slot, card.controller, card.zone, printed.type);
        state.masks.enter_stats(slot, card.zone, {}, stats);
        index_printed(state.masks, slot, card.zone, printed, /*is_silenced=*/false);
    }
    return *new (&state[slot]) Card{card.handle,
                                    card.id,
                                    card.zone,
                                    card.owner,
                                    card.controller,
                                    card.known,
                                    is_on_chain ? Slot::none : slot,
                                    printed.type,
                                    0,
                                    0,
                                    0,
                                    stats};
}

/// Frees the slot of a card of `zone` that is in no row. Its buffs stay, to be moved or dropped.
[[gnu::always_inline]] inline void vacate(State& state, const Card& card, Zone zone) {
    const Slot slot = state.slot_of(card);
    state.take_hint(card.handle, slot);
    if (zone == Zone::chain)
        return state.on_chain.remove(static_cast<Slot>(index_of(slot) - State::first_chain_slot));
    state.masks.leave(slot, card.controller, zone, card.type);
    state.marked.remove(slot);
}

/// Call when buffs have come or gone, before anything else is asked of their cards.
void index_buffs(const Pool& pool, State& state);

inline void drop_buffs(const Pool& pool, State& state, const Card& card) {
    if (!state.masks.buffed.has(card.slot)) return;
    state.buffs.erase_if([&](const Buff& buff) { return buff.card == card.handle; });
    index_buffs(pool, state);
}

/// Frees the slot, and drops the buffs.
void release(const Pool& pool, State& state, Card& card);
/// Gives a card in play to the other seat, but for the rows.
void change_sides(State& state, Card& card);

/// Records which moments the card listens to, and whether it has an aura. Call it whenever its
/// definition or granted abilities change.
void index_abilities(const Pool& pool, State& state, const Card& card);
/// Call when delayed abilities have come or gone.
void index_delayed(const Pool& pool, State& state);
/// Call when a card that works in the graveyard may have come to one, or left it.
void index_graveyards(const Pool& pool, State& state);
/// Works out every mask and hint again, from the rows, their cards and the buffs.
void rebuild_indices(const Pool& pool, State& state);

/// The hero or the creature on the battlefield that has this handle, or null.
[[nodiscard]] inline Card* character(State& state, Handle handle) {
    Card* card = state.find(handle);
    return card != nullptr && card->is_character() ? card : nullptr;
}

/// For Shield and Stealth, which a card has until it has used them.
inline void spend_keyword(State& state, Card& card, Keyword keyword, Mark spent) {
    state.marked[spent].add(card.slot);
    Stats stats = card.now;
    stats.keywords.remove(keyword);
    state.set_stats(card, stats);
}

/// Visits a card's buffs, oldest first.
void for_each_buff(const State& state, const Card& card, auto&& visit) {
    if (!state.masks.buffed.has(card.slot)) return;
    for (const Buff& buff : state.buffs) {
        if (buff.card == card.handle) visit(buff);
    }
}

[[nodiscard]] int counters_on(const Pool& pool, const State& state, const Card& card,
                              CounterId counter);
/// The creature to which a card was last attached, which may be gone.
[[nodiscard]] Handle bearer_of(const State& state, Handle card);

/// Visits the abilities that a card has now: its printed ones unless it is silenced, then those of
/// its keywords, then those that buffs grant, once for each copy.
void for_each_ability(const Pool& pool, const State& state, const Card& card, auto&& visit) {
    if (!state.is(card, Mark::silenced)) {
        for (const AbilityId ability : pool[card.id].abilities) visit(ability);
    }
    pool.for_each_ability_of(card.now.keywords, visit);
    if (!state.masks.granted.has(card.slot)) return;
    for_each_buff(state, card, [&](const Buff& buff) {
        const AbilityId granted = pool[buff.node].ability;
        for (int i = 0; i < buff.copies && granted != AbilityId::none; ++i) visit(granted);
    });
}

/// Visits the triggers that wait, and the one that is running.
void for_each_trigger(State& state, auto&& visit) {
    for (Trigger& trigger : state.waiting) visit(trigger);
    if (state.effect.running()) visit(state.effect.scope.trigger);
}

/// Whether any link, trigger or effect may hold a reference to a card.
[[nodiscard]] inline bool has_waiting_work(const State& state) {
    return (state.chain.size() | state.waiting.size() | state.delayed.size() |
            state.effect.frames.size()) != 0;
}

/// Makes the references that waiting work holds to a card, which has lost its handle, into `last`.
/// `place` is where it stood on the battlefield, if it left that, and `keywords` what it had there.
void note_departure(State& state, const CardRef& last, std::optional<std::uint8_t> place,
                    Keywords keywords);

}  // namespace cardhall::duel
