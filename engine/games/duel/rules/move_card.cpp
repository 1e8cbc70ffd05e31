#include "engine/games/duel/rules/move_card.hpp"

#include "engine/games/duel/rules/damage.hpp"
#include "engine/games/duel/rules/zone_change.hpp"

namespace cardhall::duel {
namespace {

/// As many as can die at once: two battlefields and two weapons. More move in several groups.
using ZoneChanges = FixedVector<ZoneChange, 2 * max_battlefield + 2>;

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
bool may_leave(Referee& referee, ZoneChange& change) {
    Move& move = change.move;
    if (!move.moment || move.moment == Moment::created) return true;
    const Interception outcome =
        intercept(referee, {*move.moment, change.card, referee.origin.card}, referee.state);
    if (outcome.instead) move = {*outcome.instead, moment_of_reaching(*outcome.instead)};
    if (!outcome.prevented) return true;
    Card* card = referee.state.find(change.card.handle);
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
bool can_move(const Referee& referee, ZoneChange& change) {
    if (change.move.moment != Moment::created) {
        const std::optional<std::size_t> index = locate(referee, change.card);
        if (!index) return false;
        change.left_index = *index;
    }
    const Zone from = change.card.zone;
    const bool goes_nowhere = from == change.move.to && !change.move.side;
    return from != Zone::hero && from != Zone::power && !goes_nowhere;
}

/// Triggers must see a card that enters with the auras that reach it. Set-up has no triggers.
void settle_stats(Referee& referee, const Move& move) {
    if (in_play.has(move.to) && referee.state.flow.stage != Stage::mulligan) referee.update();
}

Route route_of(const ZoneChange& change) {
    return {change.card.zone, change.move.to};
}

void move_group(Referee& referee, std::span<const CardRef> cards, const Move& move,
                Selection& moved) {
    ZoneChanges changes;
    for (const CardRef& card : cards) {
        ZoneChange change{card, move};
        if (can_move(referee, change) && may_leave(referee, change)) changes.push_back(change);
    }
    Known decks_to_shuffle;
    for (ZoneChange& change : changes) {
        const Seat taker = move.side.value_or(change.card.controller);
        if (change.move.to == Zone::weapon && referee.state.weapon(taker) != change.card.handle) {
            make_room_for_weapon(referee, taker);
        }
        // The abilities that were asked, and the cards before this one, may have moved it.
        const auto index = move.moment == Moment::created ? std::optional<std::size_t>(0)
                                                          : locate(referee, change.card);
        if (!index) continue;
        change.left_index = *index;
        settle_destination(referee, change, route_of(change));
        change_zone(referee, change, route_of(change));
        moved.push_back(change.arrived);
        if (change.move.to == Zone::deck && !move.index)
            decks_to_shuffle |= only(*change.move.side);
    }
    for (const Knower seat : decks_to_shuffle) shuffle_deck(referee, static_cast<Seat>(seat));
    settle_stats(referee, move);
    TriggerBatch batch(referee);
    for (const ZoneChange& change : changes) {
        if (change.arrived) add_moments(batch, referee, change, route_of(change));
    }
    batch.queue();
}

/// The same steps for one card, if it takes this route and no ability can come between. Returns
/// whether it did.
template <Zone From, Zone To>
bool move_alone(Referee& referee, const CardRef& card, const Move& move, CardRef& arrived) {
    ZoneChange change{card, move};
    if constexpr (instance_zones.has(From)) {
        const Card* live = referee.state.find(card.handle);
        if (live == nullptr || live->zone != From) return false;
        change.card = ref_to(*live);
        change.left_index = referee.state[live->controller].row(From).find(card.handle);
    } else if (card.handle != Handle::none) {
        return false;
    } else if constexpr (From != Zone::nowhere) {
        const std::optional<std::size_t> index = locate_in_pile(referee, change.card);
        if (!index) return false;
        change.left_index = *index;
    }
    settle_destination(referee, change, {From, To == Zone::nowhere ? move.to : To});
    if (change.move.to != To) return false;
    if (move.moment && has_before_abilities(referee, *move.moment)) return false;
    change_zone(referee, change, {From, To});
    settle_stats(referee, move);
    TriggerBatch batch(referee);
    add_moments(batch, referee, change, {From, To});
    batch.queue();
    arrived = change.arrived;
    return true;
}

/// Nearly all moves take one of a few routes, which get code of their own. Without it a random
/// playout takes about 8% more instructions.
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
        const std::size_t count = std::min(cards.size(), ZoneChanges::capacity);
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
