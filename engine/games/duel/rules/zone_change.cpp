#include "engine/games/duel/rules/zone_change.hpp"

#include "engine/games/duel/rules/stats.hpp"
#include "engine/games/duel/state/instances.hpp"
#include "engine/games/duel/state/places.hpp"

namespace cardhall::duel {
namespace {

constexpr Zones on_the_table{Zone::battlefield, Zone::weapon};

constexpr bool keeps_handle(Zone from, Zone to) {
    if (from == Zone::hand || from == Zone::chain) return to == Zone::chain || in_play.has(to);
    return from == to && in_play.has(to);
}

/// Notes what the triggers of a card that leaves play need to know of it.
void note_leaving(const Referee& referee, const Card& card, ZoneChange& change) {
    Departed& departed = change.departed;
    departed.arrival = card.arrival;
    departed.keywords = card.now.keywords;
    departed.place = static_cast<std::uint8_t>(change.left_index);
    const State& state = referee.state;
    const std::optional<Moment> moment = change.move.moment;
    if (!moment || !state.masks.listeners[*moment].has(card.slot)) return;
    for_each_ability(referee.pool, state, card, [&](AbilityId id) {
        const Ability& ability = referee.pool[id];
        if (ability.kind == AbilityKind::trigger && ability.moment == *moment && !departed.abilities.full())
            departed.abilities.push_back(id);
    });
}

[[gnu::always_inline]] inline void take_from_row(Referee& referee, ZoneChange& change, const Card& card) {
    State& state = referee.state;
    if (const Link* link = card.zone == Zone::chain ? state.find_link(card.handle) : nullptr) {
        referee.tell(EventKind::countered, *link);
        state.chain.erase(static_cast<std::size_t>(link - state.chain.begin()));
    }
    change.left_index = state.place_of(card);
    state[card.controller].row(card.zone).erase(change.left_index);
    if (state.masks.aura_sources.has(card.slot)) referee.stats_are_stale = true;
    if (on_the_table.has(card.zone)) note_leaving(referee, card, change);
    if (card.zone == Zone::battlefield) note_leaving_row(state, card.controller, change.left_index, card.handle);
}

void take_from_pile(State& state, const ZoneChange& change) {
    Side& side = state[change.card.owner];
    side.pile(change.card.zone).erase(change.left_index);
    if (change.card.zone == Zone::deck) side.deck_known.erase(change.left_index);
}

/// Gives a new instance the buffs of the old one, whose handle was `was`, that last in its zone.
void carry_buffs(const Pool& pool, State& state, Handle was, Card& card) {
    const Zone kind = in_play.has(card.zone) ? Zone::battlefield : card.zone;
    // The chain is only on the way to somewhere, so every buff lasts there.
    state.buffs.erase_if([&](const Buff& buff) {
        return buff.card == was && kind != Zone::chain && !pool[buff.node].lasts_in.has(kind);
    });
    for (Buff& buff : state.buffs) {
        if (buff.card == was) buff.card = card.handle;
    }
    index_buffs(pool, state);
    index_abilities(pool, state, card);
    state.set_stats(card, own_stats(pool, state, card));
}

/// Gives the card an instance in its new zone, as `fresh` describes it.
[[gnu::always_inline]] inline Card& place_instance(Referee& referee, Card* old, CardRef fresh) {
    State& state = referee.state;
    if (old == nullptr) {
        fresh.handle = next_handle(state);
        return store(referee.pool, state, fresh);
    }
    if (old->zone == fresh.zone && in_play.has(fresh.zone)) {
        if (old->controller != fresh.controller) change_sides(state, *old);
        old->known = fresh.known;
        state.marked[Mark::used].remove(old->slot);
        state.marked[Mark::stays_frozen].remove(old->slot);
        state.set_attacks(*old, 0);
        return *old;
    }
    const Handle was = old->handle;
    const bool may_have_buffs = state.masks.buffed.has(old->slot);
    fresh.handle = keeps_handle(old->zone, fresh.zone) ? was : next_handle(state);
    vacate(state, *old);
    Card& card = store(referee.pool, state, fresh);
    if (may_have_buffs) carry_buffs(referee.pool, state, was, card);
    return card;
}

/// These two return the card's index in its new zone.
[[gnu::always_inline]] inline std::size_t put_in_row(Referee& referee, ZoneChange& change, Card* old) {
    State& state = referee.state;
    Card& card = place_instance(referee, old, change.arrived);
    Row& row = state[card.controller].row(card.zone);
    const std::size_t index = std::min<std::size_t>(change.move.index.value_or(UINT8_MAX), row.size());
    row.insert(index, state.slot_of(card));
    if (state.masks.aura_sources.has(card.slot)) referee.stats_are_stale = true;
    if (in_play.has(card.zone)) card.arrival = ++state.flow.last_arrival;
    if (on_the_table.has(card.zone)) referee.note_hurt(card);
    if (card.zone == Zone::battlefield) {
        state.marked[Mark::just_arrived].add(card.slot);
        note_joining_row(state, card.controller, index);
    }
    change.arrived = ref_to(card);
    return index;
}

[[gnu::always_inline]] inline std::size_t put_in_pile(Referee& referee, const ZoneChange& change, Card* old) {
    if (old != nullptr) release(referee.pool, referee.state, *old);
    const CardRef& card = change.arrived;
    if (card.zone == Zone::nowhere) return 0;
    Side& side = referee.state[card.owner];
    Pile& pile = side.pile(card.zone);
    if (pile.full()) pile.erase(0);
    const std::size_t index = change.move.index ? *change.move.index : pile.size();
    pile.insert(index, card.id);
    if (card.zone == Zone::deck) side.deck_known.insert(index, {});
    return index;
}

/// The card's last values, at its new address.
CardRef last_values(const ZoneChange& change) {
    CardRef last = change.card;
    last.id = change.arrived.id;
    last.zone = change.arrived.zone;
    last.known = change.arrived.known;
    return last;
}

Event event_of(const Referee& referee, const ZoneChange& change, std::size_t index) {
    const CardRef& was = change.card;
    const CardRef& now = change.arrived;
    const Card* live = referee.state.find(now.handle);
    // A place in a deck is nobody's business.
    const auto told = [](Zone zone, std::size_t place) {
        return static_cast<std::uint8_t>(zone == Zone::deck ? 0 : place);
    };
    return {.kind = EventKind::moved,
            .seat = was.controller,
            .card = live ? referee.narrator->describe(*live)
                         : CardView{{}, now.zone, now.owner, now.owner, now.known, 0, now.id},
            .index = told(now.zone, index),
            .from = was.zone,
            .was = was.handle,
            .was_at = told(was.zone, change.left_index),
            .moment = change.move.moment};
}

void add_moment(TriggerBatch& batch, const Referee& referee, const ZoneChange& change, Moment moment,
                const Departed* departed = nullptr) {
    const Card* live = referee.state.find(change.arrived.handle);
    batch.add({moment, live != nullptr ? ref_to(*live) : last_values(change), referee.origin.card, 0, departed});
}

}  // namespace

void settle_destination(const Referee& referee, ZoneChange& change) {
    const State& state = referee.state;
    const CardRef& card = change.card;
    Move& move = change.move;
    const Seat seat = in_play.has(move.to) ? move.side.value_or(card.controller) : card.owner;
    move.side = seat;

    const auto is_twin = [&](Slot secret) { return state[secret].id == card.id; };
    constexpr Zones limited{Zone::hand, Zone::battlefield, Zone::secrets, Zone::deck};
    const bool has_its_place = card.zone == move.to && card.controller == seat;
    if ((limited.has(move.to) && state[seat].is_full(move.to) && !has_its_place) ||
        (move.to == Zone::secrets && std::ranges::any_of(state[seat].row(Zone::secrets), is_twin))) {
        move = {.to = move.to == Zone::deck ? Zone::exile : Zone::graveyard, .side = card.owner};
    }
    if (on_the_table.has(card.zone) && move.to != card.zone && referee.pool[card.id].token) {
        if (move.to == Zone::hand || move.to == Zone::deck) move.moment.reset();
        move.to = Zone::nowhere;
    }
}

void change_zone(Referee& referee, ZoneChange& change, Card* old) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    const CardRef& was = change.card;
    const Zone from = was.zone;
    const Zone to = change.move.to;
    const Seat seat = *change.move.side;
    if (old != nullptr) {
        take_from_row(referee, change, *old);
    } else if (from != Zone::nowhere) {
        take_from_pile(state, change);
    }
    const Zones watched = state.aura_reads.zones | Zones{Zone::weapon};
    referee.stats_are_stale |= !(watched & Zones{from, to}).empty();

    const bool turns_back = from == Zone::battlefield && to != from && pool[was.id].front != CardId::none;
    const CardId id = turns_back ? pool[was.id].front : was.id;
    const bool stays_hidden = hidden_zones.has(to) || (to == Zone::chain && pool[id].type == CardType::secret);
    change.arrived = ref_in(pool, id, to, was.owner,
                            stays_hidden ? was.known | change.move.shown_to | only(seat) : everyone);
    std::size_t index = 0;
    if (instance_zones.has(to)) {
        change.arrived.controller = seat;
        index = put_in_row(referee, change, old);
    } else {
        index = put_in_pile(referee, change, old);
    }
    if (old != nullptr && !keeps_handle(from, to)) {
        note_departure(state, last_values(change),
                       from == Zone::battlefield ? std::optional(change.departed.place) : std::nullopt,
                       change.departed.keywords);
    }
    referee.tell([&] { return event_of(referee, change, index); });
}

void add_moments(TriggerBatch& batch, const Referee& referee, const ZoneChange& change) {
    const CardId id = change.arrived.id;
    const Zone from = change.card.zone;
    const Zone to = change.move.to;
    if (const std::optional<Moment> moment = change.move.moment;
        moment && (!change.departed.abilities.empty() || is_awaited(referee, *moment, id))) {
        add_moment(batch, referee, change, *moment, on_the_table.has(from) && from != to ? &change.departed : nullptr);
    }
    if (from == to) return;
    if (to == Zone::hand && is_awaited(referee, Moment::added_to_hand, id))
        add_moment(batch, referee, change, Moment::added_to_hand);
    if (on_the_table.has(to) && is_awaited(referee, Moment::entered))
        add_moment(batch, referee, change, Moment::entered);
}

}  // namespace cardhall::duel
