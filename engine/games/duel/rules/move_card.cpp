#include "engine/games/duel/rules/move_card.hpp"

#include "engine/games/duel/rules/damage.hpp"
#include "engine/games/duel/rules/zone_change.hpp"

namespace cardhall::duel {
namespace {

/// As many as can die at once: two battlefields and two weapons. More move in several groups.
constexpr std::size_t most_at_once = 2 * max_battlefield + 2;

/// A card that is to move, and where it is now.
struct Plan {
    CardRef card;
    Move move;
    Card* instance = nullptr;
    std::size_t index = 0;  ///< in its pile
};

/// Brings the plan's card up to date. Returns false if it is no longer where it is said to be.
bool locate(const Referee& referee, Plan& plan) {
    CardRef& card = plan.card;
    plan.instance = referee.state.find(card.handle);
    if (plan.instance != nullptr) {
        card = ref_to(*plan.instance);
        return true;
    }
    if (card.zone == Zone::nowhere) return plan.move.moment == Moment::created;
    if (instance_zones.has(card.zone)) return false;
    const Side& side = referee.state[card.owner];
    const Pile& pile = side.pile(card.zone);
    for (plan.index = pile.size(); plan.index-- > 0;) {
        if (pile[plan.index] != card.id) continue;
        const Known known =
            card.zone == Zone::deck ? side.deck_known[plan.index] | card.known : everyone;
        card = ref_in(referee.pool, card.id, card.zone, card.owner, known);
        return true;
    }
    return false;
}

std::optional<Moment> moment_of_reaching(Zone zone) {
    if (zone == Zone::exile) return Moment::exiled;
    if (zone == Zone::hand) return Moment::returned_to_hand;
    return zone == Zone::deck ? std::optional(Moment::returned_to_deck) : std::nullopt;
}

bool may_be_intercepted(const Referee& referee, const Move& move) {
    return move.moment && move.moment != Moment::created &&
           has_before_abilities(referee, *move.moment);
}

/// Asks the before-abilities. Returns false if the card stays where it is.
bool may_leave(Referee& referee, Plan& plan) {
    State& state = referee.state;
    Move& move = plan.move;
    const Zone from = plan.card.zone;
    if (from == Zone::hero || from == Zone::power || (from == move.to && !move.side)) return false;
    if (!may_be_intercepted(referee, move)) return true;
    const Interception outcome =
        ask_before_abilities(referee, {*move.moment, plan.card, referee.origin.card}, state);
    if (outcome.instead) move = {*outcome.instead, moment_of_reaching(*outcome.instead)};
    if (!outcome.prevented) return true;
    Card* card = state.find(plan.card.handle);
    if (card == nullptr || move.moment != Moment::destroyed) return false;
    // Nothing can keep alive a card whose maximum health is gone.
    if (referee.pool[card->id].health > 0 && card->now.max_health == 0) return true;
    state.marked[Mark::destroyed].remove(card->slot);
    card->damage = saturate(std::max(0, std::min<int>(card->damage, card->now.max_health - 1)));
    return false;
}

/// A hero holds one weapon, so the old one is destroyed; it goes even if that is prevented.
void make_room_for_weapon(Referee& referee, const Plan& plan) {
    const Seat seat = plan.move.side.value_or(plan.card.controller);
    for (const std::optional<Moment> moment :
         {std::optional(Moment::destroyed), std::optional<Moment>()}) {
        const Card& old = referee.state.weapon(seat);
        if (old.handle != Handle::none && old.handle != plan.card.handle)
            move_card(referee, ref_to(old), {Zone::graveyard, moment});
    }
}

/// The card where it has ended up.
CardRef arrived(const Pool& pool, const Moved& moved) {
    const CardRef& last = moved.last;
    return moved.instance != nullptr ? ref_to(*moved.instance)
                                     : ref_in(pool, last.id, last.zone, last.owner, last.known);
}

[[gnu::noinline]] void raise_moments(Referee& referee, std::span<const Moved> moves) {
    TriggerBatch batch(referee);
    for (const Moved& moved : moves) {
        const Zone to = moved.last.zone;
        const auto add = [&](Moment moment, const Departed* departed) {
            const Card* live = referee.state.find(moved.handle);
            batch.add({moment, live != nullptr ? ref_to(*live) : moved.last, referee.origin.card, 0,
                       departed});
        };
        if (moved.moment && (!moved.departed.abilities.empty() ||
                             awaited(referee, moved.last.id).has(*moved.moment)))
            add(*moved.moment,
                is_on_table(moved.from) && moved.from != to ? &moved.departed : nullptr);
        if (moved.from == to) continue;
        if (to == Zone::hand && awaited(referee, moved.last.id).has(Moment::added_to_hand))
            add(Moment::added_to_hand, nullptr);
        if (is_on_table(to) && awaited(referee).has(Moment::entered)) add(Moment::entered, nullptr);
    }
    batch.queue();
}

/// Triggers must see a card that enters with the auras that reach it. Set-up has no triggers.
void settle_stats(Referee& referee, Zone to) {
    if (in_play.has(to) && referee.state.flow.stage != Stage::mulligan) referee.update();
}

void move_group(Referee& referee, std::span<const CardRef> cards, const Move& move,
                Selection& arrivals) {
    FixedVector<Plan, most_at_once> plans;
    for (const CardRef& card : cards) {
        plans.push_back({card, move});
        if (!locate(referee, plans.back()) || !may_leave(referee, plans.back())) plans.pop_back();
    }
    FixedVector<Moved, most_at_once> moves;
    Known decks_to_shuffle;
    for (Plan& plan : plans) {
        if (plan.move.to == Zone::weapon) make_room_for_weapon(referee, plan);
        // The abilities that were asked, and the cards before this one, may have moved it.
        if (!locate(referee, plan)) continue;
        Moved& moved = moves.emplace_back();
        ZoneChange(referee, plan.card, plan.card.zone, plan.instance, plan.index, moved)
            .make(plan.move);
        arrivals.push_back(arrived(referee.pool, moved));
        if (moved.last.zone == Zone::deck && !move.index)
            decks_to_shuffle |= only(moved.last.owner);
    }
    for (const Knower seat : decks_to_shuffle) shuffle_deck(referee, static_cast<Seat>(seat));
    settle_stats(referee, move.to);
    raise_moments(referee, moves);
}

/// `move_card` for a caller that has the card at hand, and moves it neither into a deck nor as a
/// weapon. It spares the lists of a group. Returns the new instance, if there is one.
[[gnu::always_inline]] inline Card* move_alone(Referee& referee, const CardRef& card, Zone from,
                                               Card* instance, std::size_t index, const Move& move,
                                               CardRef* arrival = nullptr) {
    if (may_be_intercepted(referee, move)) [[unlikely]] {
        const CardRef moved = move_card(referee, CardRef(card), Move(move));
        if (arrival != nullptr) *arrival = moved;
        return referee.state.find(moved.handle);
    }
    Moved moved;
    ZoneChange(referee, card, from, instance, index, moved).make(move);
    if (arrival != nullptr) *arrival = arrived(referee.pool, moved);
    settle_stats(referee, move.to);
    Moments moments = move.to == Zone::hand  ? Moments{Moment::added_to_hand}
                      : is_on_table(move.to) ? Moments{Moment::entered}
                                             : Moments{};
    if (move.moment) moments.add(*move.moment);
    if (!moved.departed.abilities.empty() || !(awaited(referee, moved.last.id) & moments).empty())
        raise_moments(referee, {&moved, 1});
    return moved.instance;
}

[[gnu::always_inline]] inline CardRef move_top_card(Referee& referee, Seat seat, const Move& move) {
    const Side& side = referee.state[seat];
    const Pile& deck = side.pile(Zone::deck);
    CardRef moved;
    move_alone(referee, ref_in(referee.pool, deck.back(), Zone::deck, seat, side.deck_known.back()),
               Zone::deck, nullptr, deck.size() - 1, move, &moved);
    return moved;
}

}  // namespace

Selection move_cards(Referee& referee, std::span<const CardRef> cards, const Move& move) {
    Selection moved;
    while (!cards.empty()) {
        const std::size_t count = std::min(cards.size(), most_at_once);
        move_group(referee, cards.first(count), move, moved);
        cards = cards.subspan(count);
        if (referee.meter.is_overspent()) break;
    }
    return moved;
}

CardRef move_card(Referee& referee, const CardRef& card, const Move& move) {
    Selection moved;
    move_group(referee, {&card, 1}, move, moved);
    return moved.empty() ? CardRef{} : moved[0];
}

CardRef create_card(Referee& referee, CardId id, Seat owner, Move move, Known known) {
    move.moment = Moment::created;
    CardRef card = ref_in(referee.pool, id, Zone::nowhere, owner, known);
    if (move.to != Zone::battlefield) return move_card(referee, card, move);
    move_alone(referee, CardRef(card), Zone::nowhere, nullptr, 0,
               {Zone::battlefield, Moment::created, move.side, move.index}, &card);
    return card;
}

Card& put_on_chain(Referee& referee, Card& card) {
    return *move_alone(referee, ref_to(card), Zone::hand, &card, 0, {Zone::chain});
}

Card* take_off_chain(Referee& referee, Card& card, std::uint8_t place) {
    const Zone home = home_of(card.type);
    if (home == Zone::battlefield)
        return move_alone(referee, ref_to(card), Zone::chain, &card, 0,
                          {.to = Zone::battlefield, .index = place});
    if (home == Zone::graveyard)
        return move_alone(referee, ref_to(card), Zone::chain, &card, 0, {Zone::graveyard});
    return referee.state.find(move_card(referee, ref_to(card), {home}).handle);
}

void bury(Referee& referee, SlotSet dead) {
    State& state = referee.state;
    constexpr Move death{Zone::graveyard, Moment::destroyed};
    if (Card& card = state[dead.first()]; !dead.has_several() && card.zone == Zone::battlefield) {
        move_alone(referee, ref_to(card), Zone::battlefield, &card, 0, death);
        return;
    }
    Selection dying;
    for (const Seat seat : {state.flow.active, other(state.flow.active)})
        state.for_each_in_order(dead & state.masks.of(seat),
                                [&](const Card& card) { dying.push_back(ref_to(card)); });
    move_cards(referee, dying, death);
}

CardRef draw_card(Referee& referee, Seat seat) {
    Side& side = referee.state[seat];
    if (side.count(Zone::deck) > 0)
        return move_top_card(referee, seat, {Zone::hand, Moment::drawn});
    side.resources.fatigue = saturate(side.resources.fatigue + 1);
    const Origin origin = std::exchange(referee.origin, {Cause::fatigue});
    referee.tell(EventKind::fatigue, seat, side.resources.fatigue);
    deal_damage(referee, std::array{ref_to(referee.state.hero(seat))}, side.resources.fatigue);
    referee.origin = origin;
    return {};
}

CardRef mill_card(Referee& referee, Seat seat) {
    return move_top_card(referee, seat, {Zone::graveyard});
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

}  // namespace cardhall::duel
