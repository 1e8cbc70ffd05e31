#include "engine/games/duel/rules/buffs.hpp"

#include <ranges>

#include "engine/games/duel/state/evaluator.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

std::uint8_t last_turn_of(Duration duration, const Flow& flow, Seat you) {
    const int your_next_turn = flow.turn + (flow.active == you ? 2 : 1);
    switch (duration) {
        case Duration::lasting: break;
        case Duration::this_turn: return flow.turn;
        case Duration::until_your_next_turn: return static_cast<std::uint8_t>(your_next_turn - 1);
        case Duration::through_your_next_turn: return static_cast<std::uint8_t>(your_next_turn);
    }
    return 0;
}

/// Counts the buff into an identical entry, unless a buff that sets values stands between them.
bool share_entry(const Pool& pool, State& state, const Buff& buff) {
    const auto sets = [&](const Buff& one) {
        return pool[one.node].type->traits.has(NodeTrait::sets_buff);
    };
    for (Buff& older : std::views::reverse(state.buffs)) {
        if (older.card != buff.card) continue;
        Buff twin = buff;
        twin.copies = older.copies;
        if (twin == older && older.copies < UINT8_MAX) {
            ++older.copies;
            return true;
        }
        if (sets(older) || sets(buff)) break;
    }
    return false;
}

/// For a card that has just been given a buff which sets its health. That has not lowered a hero's
/// maximum, so the hero is wounded down to the value.
void set_health(Referee& referee, Card& card, Number health) {
    card.damage = 0;
    if (card.zone != Zone::hero) return;
    referee.refresh_stats();
    card.damage = saturate(std::max(0, card.now.max_health - health));
    referee.note_change(card);
    referee.note_hurt(card);
}

/// Ends the discounts on a hero whose filters a card passes, as it is in `position`.
void end_discounts(Referee& referee, const State& position, Handle hero, Handle card) {
    const Scope scope = scope_of({.self = ref_to(position[hero])});
    const Evaluator evaluate{referee.pool, position, scope};
    end_buffs(referee, [&](const Buff& buff) {
        const Node& node = referee.pool[buff.node];
        return buff.card == hero && node.cards && referee.affords(node.looks) &&
               evaluate.passes(*node.cards, ref_to(position[card]));
    });
}

}  // namespace

void give_buff(Referee& referee, Buff buff, Seat you) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    const Node& node = pool[buff.node];
    Card* card = state.find(buff.card);
    if (card == nullptr || (card->zone != Zone::hand && !in_play.has(card->zone))) return;
    buff.last_turn = last_turn_of(node.duration, state.flow, you);

    const auto has_same_tag = [&](const Buff& older) {
        return older.card == buff.card && pool[older.node].tag == node.tag;
    };
    if (node.mode == BuffMode::replace) state.buffs.erase_if(has_same_tag);
    Buff* older = std::ranges::find_if(state.buffs, has_same_tag);
    if (node.mode == BuffMode::refresh && older != state.buffs.end()) {
        older->last_turn = buff.last_turn;
    } else if (!share_entry(pool, state, buff)) {
        if (state.buffs.full()) return referee.tell_full(Capacity::buffs);
        state.buffs.push_back(buff);
    }

    if (node.keywords.has(Keyword::shield)) state.marked[Mark::shield_spent].remove(card->slot);
    if (node.keywords.has(Keyword::stealth)) state.marked[Mark::stealth_spent].remove(card->slot);
    buffs_changed(referee, SlotSet(card->slot));
    if (node.health && node.type->traits.has(NodeTrait::sets_buff))
        set_health(referee, *card, buff.health);
    referee.tell(EventKind::buffed, *card);
}

void buffs_changed(Referee& referee, SlotSet cards) {
    State& state = referee.state;
    index_buffs(referee.pool, state);
    cards &= state.masks.occupied();
    for (const Slot slot : cards) {
        index_abilities(referee.pool, state, state[slot]);
        referee.note_change(state[slot]);
    }
}

void spend_discounts(Referee& referee, const Card& card) {
    const State& state = referee.state;
    const Card& hero = state.hero(card.controller);
    // A discount's filter saw the cards without any discount, so it must see the same here.
    const bool minds_values = std::ranges::any_of(state.buffs, [&](const Buff& buff) {
        return buff.card == hero.handle && referee.pool[buff.node].looks_at.any();
    });
    if (!minds_values) return end_discounts(referee, state, hero.handle, card.handle);
    end_discounts(referee, before_prices(referee.pool, state), hero.handle, card.handle);
}

void silence(Referee& referee, Card& card) {
    State& state = referee.state;
    state.marked[Mark::silenced].add(card.slot);
    state.marked[Mark::frozen].remove(card.slot);
    state.marked[Mark::stays_frozen].remove(card.slot);
    state.buffs.erase_if([&](const Buff& buff) { return buff.card == card.handle; });
    buffs_changed(referee, SlotSet(card.slot));
    referee.tell(EventKind::silenced, card);
}

}  // namespace cardhall::duel
