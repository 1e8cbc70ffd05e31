#include "engine/duel/rules/move_card.hpp"

#include "engine/duel/rules/damage.hpp"
#include "engine/duel/rules/journey.hpp"

namespace cardhall::duel {
namespace {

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
    const Verdict verdict =
        intercept(referee, {*move.moment, journey.card, referee.origin.card}, referee.state);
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
        if (referee.meter.is_overspent()) break;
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
    deal_damage(referee, std::array{ref_to(referee.state.hero(seat))}, side.resources.fatigue);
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
