#pragma once

// The storage of instances, and the indices over their abilities.

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

[[nodiscard]] Handle next_handle(State& state);

/// Puts a card in a free slot. The zones' capacities make sure that there is one.
Card& store(State& state, const Card& card);
/// Frees a card's slot, and drops its buffs.
void release(State& state, Card& card);

/// Records which moments the card listens to, and whether it has an aura. Call it whenever its
/// definition or granted abilities change.
void index_abilities(const Pool& pool, State& state, const Card& card);
/// The same, for a card that has just changed zone, and has lost no ability that it listened with.
void index_arrival(const Pool& pool, State& state, const Card& card);
/// Works out again which slots are in use, their hints and their abilities.
void rebuild_indices(const Pool& pool, State& state);

/// Visits the abilities that a card has now: its printed ones unless it is silenced, then those
/// that buffs grant, once for each copy.
void for_each_ability(const Pool& pool, const State& state, const Card& card, auto&& visit) {
    if (!card.is(Mark::silenced)) {
        for (const AbilityId ability : pool[card.id].abilities) visit(ability);
    }
    for (const Buff& buff : state.buffs) {
        if (buff.card != card.handle || pool[buff.node].ability == AbilityId::none) continue;
        for (int i = 0; i < buff.copies; ++i) visit(pool[buff.node].ability);
    }
}

/// Visits the triggers that wait, and the one that is running.
void for_each_trigger(State& state, auto&& visit) {
    std::ranges::for_each(state.waiting, visit);
    if (state.effect.running()) visit(state.effect.scope.trigger);
}

/// Makes the references that waiting work holds to a card, which has lost its handle, into `last`.
/// `place` is where it stood on the battlefield, if it left that, and `keywords` what it had there.
void note_departure(State& state, const CardRef& last, std::optional<std::uint8_t> place,
                    Keywords keywords);

}  // namespace cardhall::duel
