#include "engine/games/duel/rules/move_card.hpp"

#include "engine/games/duel/rules/damage.hpp"
#include "engine/games/duel/rules/zone_change.hpp"

namespace cardhall::duel {
namespace {

/// As many as can die at once: two battlefields and two weapons. More move in several groups.
using ZoneChanges = FixedVector<ZoneChange, 2 * max_battlefield + 2>;

bool locate_in_pile(const Referee& referee, ZoneChange& change) {
    CardRef& card = change.card;
    const Side& side = referee.state[card.owner];
    const Pile& pile = side.pile(card.zone);
    for (std::size_t index = pile.size(); index-- > 0;) {
        if (pile[index] != card.id) continue;
        const Known known = card.zone == Zone::deck ? side.deck_known[index] | card.known : everyone;
        card = ref_in(referee.pool, card.id, card.zone, card.owner, known);
        change.left_index = index;
        return true;
    }
    return false;
}

/// Where a card is now. It has no instance in a pile, or before it is made.
struct Location {
    bool exists = false;
    Card* instance = nullptr;
};

/// Brings the change's card up to date.
Location locate(const Referee& referee, ZoneChange& change) {
    CardRef& card = change.card;
    if (Card* live = referee.state.find(card.handle)) {
        card = ref_to(*live);
        return {true, live};
    }
    if (card.zone == Zone::nowhere) return {change.is_creation};
    return {!instance_zones.has(card.zone) && locate_in_pile(referee, change)};
}

bool can_move(const ZoneChange& change) {
    const Zone from = change.card.zone;
    return from != Zone::hero && from != Zone::power && (from != change.move.to || change.move.side);
}

std::optional<Moment> moment_of_reaching(Zone zone) {
    if (zone == Zone::exile) return Moment::exiled;
    if (zone == Zone::hand) return Moment::returned_to_hand;
    return zone == Zone::deck ? std::optional(Moment::returned_to_deck) : std::nullopt;
}

bool may_be_intercepted(const Referee& referee, const ZoneChange& change) {
    return change.move.moment && !change.is_creation && has_before_abilities(referee, *change.move.moment);
}

/// Asks the before-abilities. Returns false if the card stays where it is.
bool may_leave(Referee& referee, ZoneChange& change) {
    State& state = referee.state;
    Move& move = change.move;
    const Interception outcome =
        ask_before_abilities(referee, {*move.moment, change.card, referee.origin.card}, state);
    if (outcome.instead) move = {*outcome.instead, moment_of_reaching(*outcome.instead)};
    if (!outcome.prevented) return true;
    Card* card = state.find(change.card.handle);
    if (card == nullptr || move.moment != Moment::destroyed) return false;
    // Nothing can keep alive a card whose maximum health is gone.
    if (referee.pool[card->id].health > 0 && card->now.max_health == 0) return true;
    state.marked[Mark::destroyed].remove(card->slot);
    card->damage = saturate(std::max(0, std::min<int>(card->damage, card->now.max_health - 1)));
    return false;
}

/// A hero holds one weapon, so the old one is destroyed; it goes even if that is prevented.
void make_room_for_weapon(Referee& referee, const ZoneChange& change) {
    const Seat seat = change.move.side.value_or(change.card.controller);
    for (const std::optional<Moment> moment : {std::optional(Moment::destroyed), std::optional<Moment>()}) {
        const Card& old = referee.state.weapon(seat);
        if (old.handle != Handle::none && old.handle != change.card.handle)
            move_card(referee, ref_to(old), {Zone::graveyard, moment});
    }
}

/// Makes a move that nothing has prevented. Returns the deck that it has to shuffle, if any.
Known make_change(Referee& referee, ZoneChange& change) {
    if (change.move.to == Zone::weapon) make_room_for_weapon(referee, change);
    // The abilities that were asked, and the cards before this one, may have moved it.
    const Location location = locate(referee, change);
    if (!location.exists) return {};
    settle_destination(referee, change);
    change_zone(referee, change, location.instance);
    return change.move.to == Zone::deck ? only(*change.move.side) : Known{};
}

/// What follows once all the cards of a move have arrived.
void follow_changes(Referee& referee, std::span<const ZoneChange> changes, const Move& move, Known decks) {
    for (const Knower seat : move.index ? Known{} : decks) shuffle_deck(referee, static_cast<Seat>(seat));
    // Triggers must see a card that enters with the auras that reach it. Set-up has no triggers.
    if (in_play.has(move.to) && referee.state.flow.stage != Stage::mulligan) referee.update();
    TriggerBatch batch(referee);
    for (const ZoneChange& change : changes) {
        if (change.arrived) add_moments(batch, referee, change);
    }
    batch.queue();
}

bool may_move(Referee& referee, ZoneChange& change) {
    return locate(referee, change).exists && can_move(change) &&
           (!may_be_intercepted(referee, change) || may_leave(referee, change));
}

}  // namespace

Selection move_cards(Referee& referee, std::span<const CardRef> cards, const Move& move) {
    Selection moved;
    while (!cards.empty()) {
        const std::size_t count = std::min(cards.size(), ZoneChanges::capacity);
        ZoneChanges changes;
        for (const CardRef& card : cards.first(count)) {
            changes.push_back({card, move});
            if (!may_move(referee, changes.back())) changes.pop_back();
        }
        Known decks;
        for (ZoneChange& change : changes) {
            decks |= make_change(referee, change);
            if (change.arrived) moved.push_back(change.arrived);
        }
        follow_changes(referee, changes, move, decks);
        cards = cards.subspan(count);
        if (referee.meter.is_overspent()) break;
    }
    return moved;
}

CardRef move_card(Referee& referee, const CardRef& card, const Move& move) {
    ZoneChange change{card, move};
    const Known decks = may_move(referee, change) ? make_change(referee, change) : Known{};
    follow_changes(referee, {&change, 1}, move, decks);
    return change.arrived;
}

CardRef create_card(Referee& referee, CardId id, Seat owner, Move move, Known known) {
    move.moment = Moment::created;
    return move_card(referee, ref_in(referee.pool, id, Zone::nowhere, owner, known), move);
}

CardRef put_on_chain(Referee& referee, Card& card) {
    ZoneChange change{ref_to(card), {.to = Zone::chain, .side = card.controller}};
    change_zone(referee, change, &card);
    return change.arrived;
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

}  // namespace cardhall::duel
