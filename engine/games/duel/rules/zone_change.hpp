#pragma once

// The steps of one card's change of zone. Only move_card.cpp takes them.

#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/rules/stats.hpp"
#include "engine/games/duel/rules/triggers.hpp"
#include "engine/games/duel/state/instances.hpp"
#include "engine/games/duel/state/places.hpp"

namespace cardhall::duel {

/// One card's move, from the plan to its result.
struct ZoneChange {
    ZoneChange(const CardRef& moving, const Move& plan) : card(moving), move(plan) {}

    CardRef card;  ///< as it was before it left
    Move move;
    std::size_t left_index = 0;
    CardRef arrived;
    Departed departed;
};

/// The two zones of a move. The steps take it as an argument, and are always inlined, so that
/// for a route which is written out the compiler settles every test of a zone.
struct Route {
    Zone from = Zone::nowhere;
    Zone to = Zone::nowhere;

    bool operator==(const Route&) const = default;
};

/// Settles whose zone the card goes to, and which zone that is when the intended one is full.
[[gnu::always_inline]] inline void settle_destination(const Referee& referee, ZoneChange& change,
                                                      Route route) {
    const CardRef& card = change.card;
    Move& move = change.move;
    const bool is_owners = !in_play.has(route.to) && route.to != Zone::chain;
    const Seat seat = is_owners ? card.owner : move.side.value_or(card.controller);
    move.side = seat;
    const Side& side = referee.state[seat];

    const auto is_twin = [&](Handle secret) { return referee.state[secret].id == card.id; };
    constexpr Zones limited{Zone::hand, Zone::battlefield, Zone::secrets, Zone::deck};
    const bool has_its_place = route.from == route.to && card.controller == seat;
    if ((limited.has(route.to) && !has_its_place && side.is_full(route.to)) ||
        (route.to == Zone::secrets && std::ranges::any_of(side.row(Zone::secrets), is_twin))) {
        move = {.to = route.to == Zone::deck ? Zone::exile : Zone::graveyard, .side = card.owner};
    }
    const bool leaves_table =
        (route.from == Zone::battlefield || route.from == Zone::weapon) && move.to != route.from;
    if (leaves_table && referee.pool[card.id].token) {
        if (move.to == Zone::hand || move.to == Zone::deck) move.moment.reset();
        move.to = Zone::nowhere;
    }
}

constexpr bool keeps_handle(Route route) {
    if (route.from == Zone::hand || route.from == Zone::chain)
        return route.to == Zone::chain || in_play.has(route.to);
    return route.from == route.to && in_play.has(route.to);
}

/// Notes what the triggers of a card that leaves play need to know of it.
inline void note_leaving(const Referee& referee, const Card& card, ZoneChange& change) {
    Departed& departed = change.departed;
    departed.arrival = card.arrival;
    departed.keywords = card.now.keywords;
    departed.place = static_cast<std::uint8_t>(change.left_index);
    const State& state = referee.state;
    const std::optional<Moment> moment = change.move.moment;
    if (!moment || (state.listeners[index_of(*moment)] & state.slot_bit(card)) == 0) return;
    for_each_ability(referee.pool, state, card, [&](AbilityId id) {
        const Ability& ability = referee.pool[id];
        if (ability.kind == AbilityKind::trigger && ability.moment == *moment &&
            !departed.abilities.full()) {
            departed.abilities.push_back(id);
        }
    });
}

/// Takes the card out of its zone's list. Returns its instance, if it has one.
[[gnu::always_inline]] inline Card* take_out(Referee& referee, ZoneChange& change, Zone from) {
    State& state = referee.state;
    const CardRef& card = change.card;
    if (from == Zone::nowhere) return nullptr;
    if (!instance_zones.has(from)) {
        state[card.owner].pile(from).erase(change.left_index);
        if (from == Zone::deck) state[card.owner].deck_known.erase(change.left_index);
        return nullptr;
    }
    if (const Link* link = from == Zone::chain ? state.find_link(card.handle) : nullptr) {
        referee.tell(EventKind::countered, *link);
        state.chain.erase(static_cast<std::size_t>(link - state.chain.begin()));
    }
    state[card.controller].row(from).erase(change.left_index);
    Card& instance = state[card.handle];
    if (from == Zone::battlefield || from == Zone::weapon) note_leaving(referee, instance, change);
    if (from == Zone::battlefield)
        note_leaving_row(referee.pool, state, card.controller, change.left_index, card.handle);
    return &instance;
}

/// Gives the card an instance in its new zone: `old`, or a fresh one.
[[gnu::always_inline]] inline Card& place_instance(Referee& referee, Card* old, Card fresh,
                                                   Route route) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    if (route.from == route.to && in_play.has(route.to)) {
        old->controller = fresh.controller;
        old->known = fresh.known;
        old->arrival = fresh.arrival;
        old->marks = (old->marks | fresh.marks) - EnumSet{Mark::used, Mark::stays_frozen};
        old->attacks = 0;
        return *old;
    }
    const bool is_kept = keeps_handle(route);
    fresh.handle = is_kept ? old->handle : next_handle(state);
    // The chain is only on the way to somewhere, so every buff lasts there.
    if (old != nullptr && route.to != Zone::chain) {
        const Zone kind = in_play.has(route.to) ? Zone::battlefield : route.to;
        state.buffs.erase_if([&](const Buff& buff) {
            return buff.card == old->handle && !pool[buff.node].lasts_in.has(kind);
        });
    }
    if (old != nullptr && !is_kept) {
        for (Buff& buff : state.buffs) {
            if (buff.card == old->handle) buff.card = fresh.handle;
        }
        release(state, *old);
    }
    Card& card = is_kept ? (*old = fresh) : store(state, fresh);
    card.now = own_stats(pool, state, card);
    return card;
}

/// Puts the card in its new zone, and returns its index there.
[[gnu::always_inline]] inline std::size_t put_in(Referee& referee, ZoneChange& change, Card* old,
                                                 Route route) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    const CardRef& was = change.card;
    const Move& move = change.move;
    const Zone to = route.to;
    Side& side = state[*move.side];
    const bool turns_back = route.from == Zone::battlefield && to != Zone::battlefield &&
                            pool[was.id].front != CardId::none;
    const CardId id = turns_back ? pool[was.id].front : was.id;
    const bool stays_hidden =
        hidden_zones.has(to) || (to == Zone::chain && pool[id].type == CardType::secret);
    const Known known = stays_hidden ? was.known | move.shown_to | only(*move.side) : everyone;

    if (instance_zones.has(to)) {
        Card fresh{
            .id = id, .zone = to, .owner = was.owner, .controller = *move.side, .known = known};
        if (in_play.has(to)) fresh.arrival = ++state.flow.last_arrival;
        if (to == Zone::battlefield) fresh.marks = {Mark::just_arrived};
        const Card& card = place_instance(referee, old, fresh, route);
        Row& row = side.row(to);
        const std::size_t index = std::min(move.index.value_or(row.size()), row.size());
        row.insert(index, card.handle);
        index_arrival(pool, state, card);
        if ((state.aura_sources & state.slot_bit(card)) != 0) referee.stats_are_stale = true;
        if ((to == Zone::battlefield || to == Zone::weapon) && card.health() <= 0)
            referee.note_hurt(card);
        if (to == Zone::battlefield) note_joining_row(pool, state, card.controller, index);
        change.arrived = ref_to(card);
        return index;
    }
    if (old != nullptr) release(state, *old);
    change.arrived = ref_in(pool, id, to, was.owner, known);
    if (to == Zone::nowhere) return 0;
    Pile& pile = side.pile(to);
    if (pile.full()) pile.erase(0);
    const std::size_t index = move.index.value_or(pile.size());
    pile.insert(index, id);
    if (to == Zone::deck) side.deck_known.insert(index, {});
    return index;
}

/// The card's last values, at its new address.
inline CardRef last_values(const ZoneChange& change) {
    CardRef last = change.card;
    last.id = change.arrived.id;
    last.zone = change.arrived.zone;
    last.known = change.arrived.known;
    return last;
}

inline Event event_of(const Referee& referee, const ZoneChange& change, std::size_t index) {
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

[[gnu::always_inline]] inline void change_zone(Referee& referee, ZoneChange& change, Route route) {
    State& state = referee.state;
    Card* old = take_out(referee, change, route.from);
    const Zones watched = state.aura_zones | Zones{Zone::weapon};
    if (watched.has(route.from) || watched.has(route.to) ||
        (old != nullptr && (state.aura_sources & state.slot_bit(*old)) != 0)) {
        referee.stats_are_stale = true;
    }
    const std::size_t index = put_in(referee, change, old, route);
    if (old != nullptr && !keeps_handle(route)) {
        const bool stood = route.from == Zone::battlefield;
        note_departure(state, last_values(change),
                       stood ? std::optional(change.departed.place) : std::nullopt,
                       change.departed.keywords);
    }
    referee.tell([&] { return event_of(referee, change, index); });
}

inline void add_moment(TriggerBatch& batch, const Referee& referee, const ZoneChange& change,
                       Moment moment, const Departed* departed = nullptr) {
    const Card* live = referee.state.find(change.arrived.handle);
    batch.add({moment, live != nullptr ? ref_to(*live) : last_values(change), referee.origin.card,
               0, departed});
}

[[gnu::always_inline]] inline void add_moments(TriggerBatch& batch, const Referee& referee,
                                               const ZoneChange& change, Route route) {
    const CardId id = change.arrived.id;
    const auto stands = [&](Zone zone) {
        return (zone == Zone::battlefield || zone == Zone::weapon) && route.from != route.to;
    };
    if (const std::optional<Moment> moment = change.move.moment;
        moment && (!change.departed.abilities.empty() || is_awaited(referee, *moment, id))) {
        add_moment(batch, referee, change, *moment,
                   stands(route.from) ? &change.departed : nullptr);
    }
    if (route.to == Zone::hand && route.from != Zone::hand &&
        is_awaited(referee, Moment::added_to_hand, id)) {
        add_moment(batch, referee, change, Moment::added_to_hand);
    }
    if (stands(route.to) && is_awaited(referee, Moment::entered))
        add_moment(batch, referee, change, Moment::entered);
}

}  // namespace cardhall::duel
