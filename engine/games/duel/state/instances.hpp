#pragma once

// The storage of instances, and the masks over them.

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

[[nodiscard]] Handle next_handle(State& state);

[[nodiscard]] inline Stats printed_stats(const Definition& card) {
    return {card.cost, card.attack, card.health, card.keywords};
}

/// Puts a card, as it is printed, in a free slot and in no row. The zones' capacities make sure
/// that there is one.
Card& store(const Pool& pool, State& state, const CardRef& card);
/// Frees the slot of a card that is in no row. Its buffs stay, for the caller to move or drop.
void vacate(State& state, Card& card);
/// Frees the slot, and drops the buffs.
void release(const Pool& pool, State& state, Card& card);
/// Gives a card in play to the other seat, but for the rows.
void change_sides(State& state, Card& card);

/// Call when buffs have come or gone, before anything else is asked of their cards.
void index_buffs(const Pool& pool, State& state);
/// Records which moments the card listens to, and whether it has an aura. Call it whenever its
/// definition or granted abilities change.
void index_abilities(const Pool& pool, State& state, const Card& card);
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

/// Visits the abilities that a card has now: its printed ones unless it is silenced, then those
/// that buffs grant, once for each copy.
void for_each_ability(const Pool& pool, const State& state, const Card& card, auto&& visit) {
    if (!state.is(card, Mark::silenced)) {
        for (const AbilityId ability : pool[card.id].abilities) visit(ability);
    }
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

/// Makes the references that waiting work holds to a card, which has lost its handle, into `last`.
/// `place` is where it stood on the battlefield, if it left that, and `keywords` what it had there.
void note_departure(State& state, const CardRef& last, std::optional<std::uint8_t> place,
                    Keywords keywords);

}  // namespace cardhall::duel
