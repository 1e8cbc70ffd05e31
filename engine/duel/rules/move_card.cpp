#include "engine/duel/rules/move_card.hpp"

#include "engine/duel/rules/damage.hpp"
#include "engine/duel/rules/instances.hpp"
#include "engine/duel/rules/triggers.hpp"

namespace cardhall::duel {
namespace {

/// One card's move, from the plan to its result.
struct Journey {
    Journey(const CardRef& traveller, const Move& plan) : card(traveller), move(plan) {}

    CardRef card;  ///< as it was before it left
    Move move;
    std::size_t left_index = 0;
    CardRef arrived;
    Departed departed;
};

/// The two zones of a journey. The steps take it as an argument, and are always inlined, so that
/// for a route which is written out the compiler settles every test of a zone.
struct Route {
    Zone from = Zone::nowhere;
    Zone to = Zone::nowhere;

    bool operator==(const Route&) const = default;
};

/// As many as can die at once: two battlefields and two weapons. More move in several groups.
using Journeys = FixedVector<Journey, 2 * max_battlefield + 2>;

[[gnu::always_inline]] inline std::optional<std::size_t> locate_in_pile(const Referee& referee,
                                                                        CardRef& card) {
    const Side& side = referee.state[card.owner];
    const Pile& pile = side.pile(card.zone);
    for (std::size_t index = pile.size(); index-- > 0;) {
        if (pile[index] != card.id) continue;
        const Known known =
            card.zone == Zone::deck ? side.deck_known[index] | card.known : everyone;
        card = ref_in(referee.pool, card.id, card.zone, card.owner, known);
        return index;
    }
    return std::nullopt;
}

/// Where the card is now, with its index there; nothing if it is no longer where it is said to be.
std::optional<std::size_t> locate(const Referee& referee, CardRef& card) {
    const State& state = referee.state;
    if (const Card* live = state.find(card.handle)) {
        card = ref_to(*live);
        return state[card.controller].row(card.zone).find(card.handle);
    }
    if (instance_zones.has(card.zone) || card.zone == Zone::nowhere) return std::nullopt;
    return locate_in_pile(referee, card);
}

std::optional<Moment> moment_of_reaching(Zone zone) {
    if (zone == Zone::exile) return Moment::exiled;
    if (zone == Zone::hand) return Moment::returned_to_hand;
    return zone == Zone::deck ? std::optional(Moment::returned_to_deck) : std::nullopt;
}

/// Asks the before-abilities. Returns false if the card stays where it is.
bool may_leave(Referee& referee, Journey& journey) {
    Move& move = journey.move;
    if (!move.moment || move.moment == Moment::created) return true;
    const Verdict verdict = intercept(referee, {*move.moment, journey.card, referee.origin.card});
    if (verdict.instead) move = {*verdict.instead, moment_of_reaching(*verdict.instead)};
    if (!verdict.prevented) return true;
    Card* card = referee.state.find(journey.card.handle);
    if (card == nullptr || move.moment != Moment::destroyed) return false;
    // Nothing can keep alive a card whose maximum health is gone.
    if (referee.pool[card->id].health > 0 && card->now.max_health == 0) return true;
    card->marks.remove(Mark::destroyed);
    card->damage = saturate(std::max(0, std::min<int>(card->damage, card->now.max_health - 1)));
    return false;
}

/// Settles whose zone the card goes to, and which zone that is when the intended one is full.
[[gnu::always_inline]] inline void settle_destination(const Referee& referee, Journey& journey,
                                                      Route route) {
    const CardRef& card = journey.card;
    Move& move = journey.move;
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
void note_leaving(const Referee& referee, const Card& card, Journey& journey) {
    Departed& departed = journey.departed;
    departed.arrival = card.arrival;
    departed.keywords = card.now.keywords;
    departed.place = static_cast<std::uint8_t>(journey.left_index);
    const State& state = referee.state;
    const std::optional<Moment> moment = journey.move.moment;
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
[[gnu::always_inline]] inline Card* take_out(Referee& referee, Journey& journey, Zone from) {
    State& state = referee.state;
    const CardRef& card = journey.card;
    if (from == Zone::nowhere) return nullptr;
    if (!instance_zones.has(from)) {
        state[card.owner].pile(from).erase(journey.left_index);
        if (from == Zone::deck) state[card.owner].deck_known.erase(journey.left_index);
        return nullptr;
    }
    if (const Link* link = from == Zone::chain ? state.find_link(card.handle) : nullptr) {
        referee.tell(EventKind::countered, *link);
        state.chain.erase(static_cast<std::size_t>(link - state.chain.begin()));
    }
    state[card.controller].row(from).erase(journey.left_index);
    Card& instance = state[card.handle];
    if (from == Zone::battlefield || from == Zone::weapon) note_leaving(referee, instance, journey);
    if (from == Zone::battlefield) shift_places(state, card.controller, journey.left_index + 1, -1);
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
[[gnu::always_inline]] inline std::size_t put_in(Referee& referee, Journey& journey, Card* old,
                                                 Route route) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    const CardRef& was = journey.card;
    const Move& move = journey.move;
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
        if (to == Zone::battlefield) shift_places(state, card.controller, index, 1);
        journey.arrived = ref_to(card);
        return index;
    }
    if (old != nullptr) release(state, *old);
    journey.arrived = ref_in(pool, id, to, was.owner, known);
    if (to == Zone::nowhere) return 0;
    Pile& pile = side.pile(to);
    if (pile.full()) pile.erase(0);
    const std::size_t index = move.index.value_or(pile.size());
    pile.insert(index, id);
    if (to == Zone::deck) side.deck_known.insert(index, {});
    return index;
}

/// The card's last values, at its new address.
CardRef last_values(const Journey& journey) {
    CardRef last = journey.card;
    last.id = journey.arrived.id;
    last.zone = journey.arrived.zone;
    last.known = journey.arrived.known;
    return last;
}

Event event_of(const Referee& referee, const Journey& journey, std::size_t index) {
    const CardRef& was = journey.card;
    const CardRef& now = journey.arrived;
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
            .was_at = told(was.zone, journey.left_index),
            .moment = journey.move.moment};
}

[[gnu::always_inline]] inline void travel(Referee& referee, Journey& journey, Route route) {
    State& state = referee.state;
    Card* old = take_out(referee, journey, route.from);
    const Zones watched = state.aura_zones | Zones{Zone::weapon};
    if (watched.has(route.from) || watched.has(route.to) ||
        (old != nullptr && (state.aura_sources & state.slot_bit(*old)) != 0)) {
        referee.stats_are_stale = true;
    }
    const std::size_t index = put_in(referee, journey, old, route);
    if (old != nullptr && !keeps_handle(route)) {
        note_departure(state, last_values(journey), journey.departed.place,
                       journey.departed.keywords);
    }
    referee.tell([&] { return event_of(referee, journey, index); });
}

void add_moment(TriggerBatch& batch, const Referee& referee, const Journey& journey, Moment moment,
                const Departed* departed = nullptr) {
    const Card* live = referee.state.find(journey.arrived.handle);
    batch.add({moment, live != nullptr ? ref_to(*live) : last_values(journey), referee.origin.card,
               0, departed});
}

[[gnu::always_inline]] inline void add_moments(TriggerBatch& batch, const Referee& referee,
                                               const Journey& journey, Route route) {
    const CardId id = journey.arrived.id;
    const auto stands = [&](Zone zone) {
        return (zone == Zone::battlefield || zone == Zone::weapon) && route.from != route.to;
    };
    if (const std::optional<Moment> moment = journey.move.moment;
        moment && (!journey.departed.abilities.empty() || is_awaited(referee, *moment, id))) {
        add_moment(batch, referee, journey, *moment,
                   stands(route.from) ? &journey.departed : nullptr);
    }
    if (route.to == Zone::hand && route.from != Zone::hand &&
        is_awaited(referee, Moment::added_to_hand, id)) {
        add_moment(batch, referee, journey, Moment::added_to_hand);
    }
    if (stands(route.to) && is_awaited(referee, Moment::entered))
        add_moment(batch, referee, journey, Moment::entered);
}

/// A hero holds one weapon, so the old one is destroyed; it goes even if that is prevented.
void make_room_for_weapon(Referee& referee, Seat seat) {
    for (const std::optional<Moment> moment :
         {std::optional(Moment::destroyed), std::optional<Moment>()}) {
        if (const Card* old = referee.state.find(referee.state.weapon(seat))) {
            move_card(referee, ref_to(*old), {Zone::graveyard, moment});
        }
    }
}

/// Finds the card. Returns false if it is gone, or is not one that this move can take.
bool sets_out(const Referee& referee, Journey& journey) {
    if (journey.move.moment != Moment::created) {
        const std::optional<std::size_t> index = locate(referee, journey.card);
        if (!index) return false;
        journey.left_index = *index;
    }
    const Zone from = journey.card.zone;
    const bool goes_nowhere = from == journey.move.to && !journey.move.side;
    return from != Zone::hero && from != Zone::power && !goes_nowhere;
}

/// Triggers must see a card that enters with the auras that reach it. Set-up has no triggers.
void settle_stats(Referee& referee, const Move& move) {
    if (in_play.has(move.to) && referee.state.flow.stage != Stage::mulligan) referee.update();
}

Route route_of(const Journey& journey) {
    return {journey.card.zone, journey.move.to};
}

void move_group(Referee& referee, std::span<const CardRef> cards, const Move& move,
                Selection& moved) {
    Journeys journeys;
    for (const CardRef& card : cards) {
        Journey journey{card, move};
        if (sets_out(referee, journey) && may_leave(referee, journey)) journeys.push_back(journey);
    }
    Known decks_to_shuffle;
    for (Journey& journey : journeys) {
        const Seat taker = move.side.value_or(journey.card.controller);
        if (journey.move.to == Zone::weapon && referee.state.weapon(taker) != journey.card.handle) {
            make_room_for_weapon(referee, taker);
        }
        // The abilities that were asked, and the cards before this one, may have moved it.
        const auto index = move.moment == Moment::created ? std::optional<std::size_t>(0)
                                                          : locate(referee, journey.card);
        if (!index) continue;
        journey.left_index = *index;
        settle_destination(referee, journey, route_of(journey));
        travel(referee, journey, route_of(journey));
        moved.push_back(journey.arrived);
        if (journey.move.to == Zone::deck && !move.index)
            decks_to_shuffle |= only(*journey.move.side);
    }
    for (const Knower seat : decks_to_shuffle) shuffle_deck(referee, static_cast<Seat>(seat));
    settle_stats(referee, move);
    TriggerBatch batch(referee);
    for (const Journey& journey : journeys) {
        if (journey.arrived) add_moments(batch, referee, journey, route_of(journey));
    }
    batch.queue();
}

/// The same steps for one card, if it takes this route and no ability can come between. Returns
/// whether it did.
template <Zone From, Zone To>
bool move_alone(Referee& referee, const CardRef& card, const Move& move, CardRef& arrived) {
    Journey journey{card, move};
    if constexpr (instance_zones.has(From)) {
        const Card* live = referee.state.find(card.handle);
        if (live == nullptr || live->zone != From) return false;
        journey.card = ref_to(*live);
        journey.left_index = referee.state[live->controller].row(From).find(card.handle);
    } else if (card.handle != Handle::none) {
        return false;
    } else if constexpr (From != Zone::nowhere) {
        const std::optional<std::size_t> index = locate_in_pile(referee, journey.card);
        if (!index) return false;
        journey.left_index = *index;
    }
    settle_destination(referee, journey, {From, To == Zone::nowhere ? move.to : To});
    if (journey.move.to != To) return false;
    if (move.moment && has_before_abilities(referee, *move.moment)) return false;
    travel(referee, journey, {From, To});
    settle_stats(referee, move);
    TriggerBatch batch(referee);
    add_moments(batch, referee, journey, {From, To});
    batch.queue();
    arrived = journey.arrived;
    return true;
}

/// Nearly all moves take one of a few routes, which get code of their own.
bool move_by_common_route(Referee& referee, const CardRef& card, const Move& move,
                          CardRef& arrived) {
    using enum Zone;
    const Route route{card.zone, move.to};
    if ((move.moment == Moment::created) != (route.from == nowhere)) return false;
    if (route == Route{hand, chain}) return move_alone<hand, chain>(referee, card, move, arrived);
    if (route == Route{deck, hand}) return move_alone<deck, hand>(referee, card, move, arrived);
    if (route == Route{chain, battlefield})
        return move_alone<chain, battlefield>(referee, card, move, arrived);
    if (route == Route{battlefield, graveyard}) {
        return referee.pool[card.id].token
                   ? move_alone<battlefield, nowhere>(referee, card, move, arrived)
                   : move_alone<battlefield, graveyard>(referee, card, move, arrived);
    }
    if (route == Route{deck, graveyard})
        return move_alone<deck, graveyard>(referee, card, move, arrived);
    if (route == Route{chain, graveyard})
        return move_alone<chain, graveyard>(referee, card, move, arrived);
    if (route == Route{nowhere, battlefield})
        return move_alone<nowhere, battlefield>(referee, card, move, arrived);
    return false;
}

}  // namespace

Selection move_cards(Referee& referee, std::span<const CardRef> cards, const Move& move) {
    Selection moved;
    while (!cards.empty()) {
        const std::size_t count = std::min(cards.size(), Journeys::capacity);
        move_group(referee, cards.first(count), move, moved);
        cards = cards.subspan(count);
    }
    return moved;
}

CardRef move_card(Referee& referee, const CardRef& card, const Move& move) {
    if (CardRef arrived; move_by_common_route(referee, card, move, arrived)) return arrived;
    const Selection moved = move_cards(referee, {&card, 1}, move);
    return moved.empty() ? CardRef{} : moved[0];
}

CardRef create_card(Referee& referee, CardId id, Seat owner, Move move, Known known) {
    move.moment = Moment::created;
    return move_card(referee, ref_in(referee.pool, id, Zone::nowhere, owner, known), move);
}

CardRef draw_card(Referee& referee, Seat seat) {
    Side& side = referee.state[seat];
    if (!side.pile(Zone::deck).empty()) {
        const CardRef top =
            ref_in(referee.pool, side.pile(Zone::deck).back(), Zone::deck, seat, {});
        return move_card(referee, top, {Zone::hand, Moment::drawn});
    }
    side.resources.fatigue = saturate(side.resources.fatigue + 1);
    const Origin origin = std::exchange(referee.origin, {Cause::fatigue});
    referee.tell(EventKind::fatigue, seat, side.resources.fatigue);
    deal_damage(referee, ref_to(referee.state.hero(seat)), side.resources.fatigue);
    referee.origin = origin;
    return {};
}

void shuffle_deck(Referee& referee, Seat seat) {
    Side& side = referee.state[seat];
    referee.trace(&Tracer::shuffle, seat);
    referee.state.random.shuffle(side.pile(Zone::deck));
    std::ranges::fill(side.deck_known, Known{});
    referee.tell(EventKind::shuffled, seat, static_cast<int>(side.count(Zone::deck)));
}

void show(Referee& referee, Card& card, Known to) {
    if ((to - card.known).empty()) return;
    card.known |= to;
    referee.tell(EventKind::shown, card);
}

bool is_character(const Referee& referee, const CardRef& card) {
    const Card* live = referee.state.find(card.handle);
    return live != nullptr &&
           (live->zone == Zone::hero ||
            (live->zone == Zone::battlefield && referee.pool[live->id].type == CardType::creature));
}

}  // namespace cardhall::duel
