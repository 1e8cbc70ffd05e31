#include "engine/games/duel/rules/buffs.hpp"

#include <ranges>
#include <span>

#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/state/evaluator.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {
namespace {

int next_turn_of(const State& state, Seat seat) {
    const Flow& flow = state.flow;
    const int extra = state[flow.active].resources.extra_turns;
    if (seat != flow.active) return flow.turn + 1 + extra;
    return flow.turn + (extra > 0 ? 1 : 2 + state[other(seat)].resources.extra_turns);
}

std::uint8_t last_turn_of(Duration duration, const State& state, Seat you) {
    const Flow& flow = state.flow;
    const int your_next_turn = next_turn_of(state, you);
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
        return buff.card == hero && node.is_discount && referee.affords(node.looks) &&
               evaluate.passes(*node.cards, ref_to(position[card]));
    });
}

void tell_counters(Referee& referee, const Card& card, CounterId counter, int change) {
    buffs_changed(referee, SlotSet(card.slot));
    referee.tell([&] {
        return Event{.kind = EventKind::counted,
                     .amount = change,
                     .card = referee.narrator->describe(card),
                     .counter = counter};
    });
}

}  // namespace

void give_extra_turn(Referee& referee, Seat seat) {
    State& state = referee.state;
    std::uint8_t& extra_turns = state[seat].resources.extra_turns;
    if (extra_turns >= max_extra_turns) return;
    // A buff does not say who gave it, but its last turn does.
    std::array<std::optional<Seat>, max_buffs> givers;
    for (std::size_t i = 0; i < state.buffs.size(); ++i) {
        const Duration duration = referee.pool[state.buffs[i].node].duration;
        for (const Seat giver : both_seats) {
            if (duration > Duration::this_turn &&
                last_turn_of(duration, state, giver) == state.buffs[i].last_turn)
                givers[i] = giver;
        }
    }
    ++extra_turns;
    for (std::size_t i = 0; i < state.buffs.size(); ++i) {
        Buff& buff = state.buffs[i];
        if (const std::optional<Seat> giver = givers[i])
            buff.last_turn = last_turn_of(referee.pool[buff.node].duration, state, *giver);
    }
    referee.tell(EventKind::extra_turn, seat);
}

void give_buff(Referee& referee, Buff buff, Seat you) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    const Node& node = pool[buff.node];
    Card* card = state.find(buff.card);
    if (card == nullptr || (card->zone != Zone::hand && !in_play.has(card->zone))) return;
    buff.last_turn = last_turn_of(node.duration, state, you);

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

void copy_buffs(Referee& referee, const Card& from, Card& to) {
    State& state = referee.state;
    const Zone kind = in_play.has(to.zone) ? Zone::battlefield : to.zone;
    if (kind == Zone::battlefield && state.is(from, Mark::silenced))
        state.marked[Mark::silenced].add(to.slot);
    for (const Buff& original : std::span(state.buffs)) {
        if (original.card != from.handle || original.bearer != Handle::none) continue;
        const Node& node = referee.pool[original.node];
        const bool says_spent =
            node.type->traits.has(NodeTrait::keeps_note) && original.counters == 0;
        // A copy in the hand keeps what it would have in play, or "with its buffs" would mean none.
        if (says_spent || (kind == Zone::battlefield && !node.lasts_in.has(kind))) continue;
        if (state.buffs.full()) {
            referee.tell_full(Capacity::buffs);
            break;
        }
        state.buffs.push_back(original);
        state.buffs.back().card = to.handle;
    }
    buffs_changed(referee, SlotSet(to.slot));
}

void add_counters(Referee& referee, Card& card, BuffId node, int count) {
    State& state = referee.state;
    const CounterId counter = referee.pool[node].counter;
    if (count <= 0) return;
    Buff* pile = std::ranges::find_if(state.buffs, [&](const Buff& buff) {
        return buff.card == card.handle && referee.pool[buff.node].counter == counter;
    });
    if (pile == state.buffs.end()) {
        if (state.buffs.full()) return referee.tell_full(Capacity::buffs);
        state.buffs.push_back({.card = card.handle, .node = node});
    }
    pile->counters = saturate(pile->counters + count);
    tell_counters(referee, card, counter, count);
    // That a hidden card was singled out would say something about it.
    if (card.zone != Zone::hand)
        raise(referee, {.moment = Moment::gained_counters,
                        .subject = ref_to(card),
                        .source = referee.origin.card,
                        .amount = count,
                        .counter = counter});
}

void remove_counters(Referee& referee, Card& card, CounterId counter, int count) {
    int removed = 0;
    referee.state.buffs.erase_if([&](Buff& buff) {
        if (buff.card != card.handle || referee.pool[buff.node].counter != counter) return false;
        const int taken = std::clamp<int>(count - removed, 0, buff.counters);
        removed += taken;
        buff.counters = saturate(buff.counters - taken);
        return taken > 0 && buff.counters == 0;
    });
    if (removed > 0) tell_counters(referee, card, counter, -removed);
}

void attach(Referee& referee, const Card& relic, const Card& bearer, BuffId node) {
    State& state = referee.state;
    if (bearer_of(state, relic.handle) == bearer.handle) return;
    state.buffs.erase_if(
        [&](const Buff& buff) { return buff.card == relic.handle && buff.bearer != Handle::none; });
    if (state.buffs.full()) return referee.tell_full(Capacity::buffs);
    state.buffs.push_back({.card = relic.handle, .node = node, .bearer = bearer.handle});
    buffs_changed(referee, SlotSet(relic.slot));
    referee.tell([&] {
        return Event{.kind = EventKind::attached,
                     .card = referee.narrator->describe(bearer),
                     .cards = {relic.id}};
    });
    raise(referee, {Moment::attached, ref_to(bearer), ref_to(relic)});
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
