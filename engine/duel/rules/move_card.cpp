#include "engine/duel/rules/move_card.hpp"

#include "engine/duel/rules/damage.hpp"
#include "engine/duel/rules/instances.hpp"
#include "engine/duel/rules/triggers.hpp"

namespace cardhall::duel {
namespace {

/// One card's move, from the plan to its result.
struct Journey {
    CardRef card;  ///< as it was before it left
    Move move;
    std::size_t left_index = 0;
    CardRef arrived;
    Departed departed;
};

/// As many as can die at once: two battlefields and two weapons. More move in several groups.
using Journeys = FixedVector<Journey, 2 * max_battlefield + 2>;

/// Where the card is now, with its index there; nothing if it is no longer where it is said to be.
std::optional<std::size_t> locate(const Referee& referee, CardRef& card) {
    const State& state = referee.state;
    if (const Card* live = state.find(card.handle)) {
        card = ref_to(*live);
        return state[card.controller].row(card.zone).find(card.handle);
    }
    if (instance_zones.has(card.zone) || card.zone == Zone::nowhere) return std::nullopt;
    const Pile& pile = state[card.owner].pile(card.zone);
    for (std::size_t index = pile.size(); index-- > 0;) {
        if (pile[index] != card.id) continue;
        const Known known =
            card.zone == Zone::deck ? state[card.owner].deck_known[index] | card.known : everyone;
        card = ref_in(referee.pool, card.id, card.zone, card.owner, known);
        return index;
    }
    return std::nullopt;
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
void settle_destination(const Referee& referee, Journey& journey) {
    const CardRef& card = journey.card;
    Move& move = journey.move;
    const bool is_owners = !in_play.has(move.to) && move.to != Zone::chain;
    move.side = is_owners ? card.owner : move.side.value_or(card.controller);
    const Side& side = referee.state[*move.side];

    const auto is_twin = [&](Handle secret) { return referee.state[secret].id == card.id; };
    const bool has_limit =
        Zones{Zone::hand, Zone::battlefield, Zone::secrets, Zone::deck}.has(move.to);
    const bool has_its_place = card.zone == move.to && card.controller == move.side;
    if ((has_limit && !has_its_place && side.is_full(move.to)) ||
        (move.to == Zone::secrets && std::ranges::any_of(side.row(Zone::secrets), is_twin))) {
        move = {.to = move.to == Zone::deck ? Zone::exile : Zone::graveyard, .side = card.owner};
    }
    const bool leaves_table =
        (card.zone == Zone::battlefield || card.zone == Zone::weapon) && move.to != card.zone;
    if (leaves_table && referee.pool[card.id].token) {
        if (move.to == Zone::hand || move.to == Zone::deck) move.moment.reset();
        move.to = Zone::nowhere;
    }
}

bool keeps_handle(Zone from, Zone to) {
    if (from == Zone::hand || from == Zone::chain) return to == Zone::chain || in_play.has(to);
    return from == to && in_play.has(to);
}

void take_out(Referee& referee, Journey& journey) {
    State& state = referee.state;
    const CardRef& card = journey.card;
    if (card.zone == Zone::nowhere) return;
    if (!instance_zones.has(card.zone)) {
        state[card.owner].pile(card.zone).erase(journey.left_index);
        if (card.zone == Zone::deck) state[card.owner].deck_known.erase(journey.left_index);
        return;
    }
    if (const Link* link = card.zone == Zone::chain ? state.find_link(card.handle) : nullptr) {
        referee.tell(EventKind::countered, *link);
        state.chain.erase(static_cast<std::size_t>(link - state.chain.begin()));
    }
    state[card.controller].row(card.zone).erase(journey.left_index);
    if (card.zone != Zone::battlefield && card.zone != Zone::weapon) return;
    Departed& departed = journey.departed;
    const Card& live = state[card.handle];
    departed.arrival = live.arrival;
    departed.keywords = live.now.keywords;
    departed.place = static_cast<std::uint8_t>(journey.left_index);
    const std::optional<Moment> moment = journey.move.moment;
    if (!moment || (state.listeners[index_of(*moment)] & state.slot_bit(live)) == 0) return;
    for_each_ability(referee.pool, state, live, [&](AbilityId id) {
        const Ability& ability = referee.pool[id];
        if (ability.kind == AbilityKind::trigger && ability.moment == *moment &&
            !departed.abilities.full()) {
            departed.abilities.push_back(id);
        }
    });
}

/// Gives the card an instance in its new zone: the one that it had, or a fresh one.
Card& place_instance(Referee& referee, const Journey& journey, Card fresh) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    Card* old = state.find(journey.card.handle);
    if (old != nullptr && old->zone == fresh.zone && in_play.has(fresh.zone)) {
        old->controller = fresh.controller;
        old->known = fresh.known;
        old->arrival = fresh.arrival;
        old->marks = (old->marks | fresh.marks) - EnumSet{Mark::used, Mark::stays_frozen};
        old->attacks = 0;
        return *old;
    }
    const bool is_kept = old != nullptr && keeps_handle(old->zone, fresh.zone);
    fresh.handle = is_kept ? old->handle : next_handle(state);
    // The chain is only on the way to somewhere, so every buff lasts there.
    if (old != nullptr && fresh.zone != Zone::chain) {
        const Zone kind = in_play.has(fresh.zone) ? Zone::battlefield : fresh.zone;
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
std::size_t put_in(Referee& referee, Journey& journey) {
    const Pool& pool = referee.pool;
    State& state = referee.state;
    const CardRef& was = journey.card;
    const Move& move = journey.move;
    Side& side = state[*move.side];
    const bool turns_back = was.zone == Zone::battlefield && move.to != Zone::battlefield &&
                            pool[was.id].front != CardId::none;
    const CardId id = turns_back ? pool[was.id].front : was.id;
    const bool stays_hidden =
        hidden_zones.has(move.to) || (move.to == Zone::chain && pool[id].type == CardType::secret);
    const Known known = stays_hidden ? was.known | move.shown_to | only(*move.side) : everyone;

    if (instance_zones.has(move.to)) {
        Card fresh{.id = id,
                   .zone = move.to,
                   .owner = was.owner,
                   .controller = *move.side,
                   .known = known};
        if (in_play.has(move.to)) fresh.arrival = ++state.flow.last_arrival;
        if (move.to == Zone::battlefield) fresh.marks = {Mark::just_arrived};
        const Card& card = place_instance(referee, journey, fresh);
        Row& row = side.row(move.to);
        const std::size_t index = std::min(move.index.value_or(row.size()), row.size());
        row.insert(index, card.handle);
        index_arrival(pool, state, card);
        if (move.to == Zone::battlefield || move.to == Zone::weapon) referee.note_hurt(card);
        journey.arrived = ref_to(card);
        return index;
    }
    if (Card* old = state.find(was.handle)) release(state, *old);
    journey.arrived = ref_in(pool, id, move.to, was.owner, known);
    if (move.to == Zone::nowhere) return 0;
    Pile& pile = side.pile(move.to);
    if (pile.full()) pile.erase(0);
    const std::size_t index = move.index.value_or(pile.size());
    pile.insert(index, id);
    if (move.to == Zone::deck) side.deck_known.insert(index, {});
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

/// Whether a move that is over may have changed any card's stats. `aura_sources` is from before it.
bool changes_stats(const State& state, const Journey& journey, SlotSet aura_sources) {
    const Zones watched = state.aura_zones | Zones{Zone::weapon};
    if (watched.has(journey.card.zone) || watched.has(journey.arrived.zone)) return true;
    if ((aura_sources | state.aura_sources) == 0) return false;
    const Card* card = state.find(journey.arrived.handle);
    return aura_sources != state.aura_sources ||
           (card != nullptr && (state.aura_sources & state.slot_bit(*card)) != 0);
}

void travel(Referee& referee, Journey& journey) {
    const SlotSet aura_sources = referee.state.aura_sources;
    settle_destination(referee, journey);
    take_out(referee, journey);
    if (journey.card.zone == Zone::battlefield) {
        shift_places(referee.state, journey.card.controller, journey.left_index + 1, -1);
    }
    const std::size_t index = put_in(referee, journey);
    if (journey.arrived.zone == Zone::battlefield) {
        shift_places(referee.state, journey.arrived.controller, index, 1);
    }
    if (journey.card.handle != Handle::none && journey.card.handle != journey.arrived.handle) {
        note_departure(referee.state, last_values(journey), journey.departed.place,
                       journey.departed.keywords);
    }
    if (changes_stats(referee.state, journey, aura_sources)) referee.stats_are_stale = true;
    referee.tell([&] {
        const CardRef& was = journey.card;
        const CardRef& now = journey.arrived;
        const Card* live = referee.state.find(now.handle);
        // A place in a deck is nobody's business.
        const auto told = [](Zone zone, std::size_t place) {
            return static_cast<std::uint8_t>(zone == Zone::deck ? 0 : place);
        };
        return Event{
            .kind = EventKind::moved,
            .seat = was.controller,
            .card = live ? referee.narrator->describe(*live)
                         : CardView{{}, now.zone, now.owner, now.owner, now.known, 0, now.id},
            .index = told(now.zone, index),
            .from = was.zone,
            .was = was.handle,
            .was_at = told(was.zone, journey.left_index),
            .moment = journey.move.moment};
    });
}

void add_moments(TriggerBatch& batch, const Referee& referee, const Journey& journey) {
    const CardRef& now = journey.arrived;
    const Zone from = journey.card.zone;
    const auto add = [&](Moment moment, const Departed* departed) {
        const bool has_own = departed != nullptr && !departed->abilities.empty();
        if (!has_own && !is_awaited(referee, moment, now.id)) return;
        const Card* live = referee.state.find(now.handle);
        batch.add({moment, live != nullptr ? ref_to(*live) : last_values(journey),
                   referee.origin.card, 0, departed});
    };
    const bool left_play = (from == Zone::battlefield || from == Zone::weapon) && from != now.zone;
    if (journey.move.moment) add(*journey.move.moment, left_play ? &journey.departed : nullptr);
    if (now.zone == Zone::hand && from != Zone::hand) add(Moment::added_to_hand, nullptr);
    if ((now.zone == Zone::battlefield || now.zone == Zone::weapon) && from != now.zone) {
        add(Moment::entered, nullptr);
    }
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

/// What follows once the cards of one move have all arrived.
void conclude(Referee& referee, std::span<const Journey> journeys, const Move& move) {
    Known decks_to_shuffle;
    for (const Journey& journey : journeys) {
        if (journey.arrived && journey.move.to == Zone::deck && !move.index)
            decks_to_shuffle |= only(*journey.move.side);
    }
    for (const Knower seat : decks_to_shuffle) shuffle_deck(referee, static_cast<Seat>(seat));
    // Triggers must see a card that enters with the auras that reach it. Set-up has no triggers.
    if (in_play.has(move.to) && referee.state.flow.stage != Stage::mulligan) referee.update();
    TriggerBatch batch(referee);
    for (const Journey& journey : journeys) {
        if (journey.arrived) add_moments(batch, referee, journey);
    }
    batch.queue();
}

void move_group(Referee& referee, std::span<const CardRef> cards, const Move& move,
                Selection& moved) {
    Journeys journeys;
    for (const CardRef& card : cards) {
        Journey journey{card, move};
        if (sets_out(referee, journey) && may_leave(referee, journey)) journeys.push_back(journey);
    }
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
        travel(referee, journey);
        moved.push_back(journey.arrived);
    }
    conclude(referee, journeys, move);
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
    const bool may_be_hindered =
        move.to == Zone::weapon ||
        (move.moment && referee.state.listeners[index_of(*move.moment)] != 0);
    if (may_be_hindered) {
        const Selection moved = move_cards(referee, {&card, 1}, move);
        return moved.empty() ? CardRef{} : moved[0];
    }
    Journey journey{card, move};
    if (sets_out(referee, journey)) travel(referee, journey);
    conclude(referee, {&journey, 1}, move);
    return journey.arrived;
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
