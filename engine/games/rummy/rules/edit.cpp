// The sandbox. No card leaves the game: one that is removed goes under the stock.

#include <ranges>

#include "engine/games/rummy/rules/melds.hpp"
#include "engine/games/rummy/rules/rummy.hpp"
#include "engine/games/standard/edits.hpp"

namespace cardhall::rummy {
namespace {

/// A zone of this table. A pile counts from its top.
struct Spot {
    Zone zone = Zone::stock;
    std::size_t which = 0;  ///< the seat of a hand, or the number of a meld
    std::size_t depth = 0;
};

std::optional<Spot> spot_of(const State& state, const CardPlace& place) {
    if (place.zone == "hand" && place.seat && index_of(*place.seat) < state.sides.size())
        return Spot{Zone::hand, index_of(*place.seat)};
    if (place.zone == "stock") return Spot{Zone::stock};
    if (place.zone == "discards") return Spot{Zone::discards};
    for (std::size_t i = 0; i < state.melds.size(); ++i) {
        if (place.zone == "meld" + std::to_string(i)) return Spot{Zone::meld, i};
    }
    return std::nullopt;
}

standard::Pile& pile_at(State& state, Spot spot) {
    return spot.zone == Zone::stock ? state.stock : state.discards;
}

/// Null for a pile.
CardSet* set_at(State& state, Spot spot) {
    if (spot.zone == Zone::hand) return &state.sides[spot.which].hand;
    return spot.zone == Zone::meld ? &state.melds[spot.which].cards : nullptr;
}

void lift_card(State& state, Card card) {
    for (Side& side : state.sides) side.hand -= CardSet{card};
    for (Meld& meld : state.melds) meld.cards -= CardSet{card};
    for (standard::Pile* pile : {&state.stock, &state.discards})
        pile->erase_if([&](Card other) { return other == card; });
    state.exposed -= CardSet{card};
    // Any card may be in the stock now. To note which one would show a card that is face down.
    state.restocked = {};
    if (state.taken == card) state.taken.reset();
}

std::optional<Message> why_unplayable(const Rules& rules, const State& state) {
    for (std::size_t i = 0; i < state.sides.size(); ++i) {
        const Side& side = state.sides[i];
        const bool has_drawn = state.has_drawn && seat_at(i) == state.active;
        const std::size_t most = largest_hand + (has_drawn ? 1 : 0);
        if (side.hand.size() > most) return refuse_as_full(most);
        if (side.hand.empty() != side.has_conceded)
            return refuse_edit(side.has_conceded ? EditRefusal::has_conceded
                                                 : EditRefusal::last_card);
    }
    for (const Meld& meld : state.melds) {
        if (is_meld(meld.cards, rules.options)) continue;
        return refuse_edit(EditRefusal::not_a_meld,
                           {{"cards", standard::labels_of(in_order(meld.cards))}});
    }
    if (state.stock.empty() && !state.has_drawn) return refuse_edit(EditRefusal::last_of_stock);
    return std::nullopt;
}

std::optional<Message> move_to(const Rules& rules, State& state, Card card, Spot to, Event& told) {
    CardSet* set = set_at(state, to);
    if (set != nullptr && set->has(card)) return refuse_edit(EditRefusal::already_there);
    lift_card(state, card);
    if (set != nullptr) {
        set->push_back(card);
    } else {
        pile_at(state, to).insert(pile_at(state, to).size() - to.depth, card);
    }
    told.cards = {card};
    told.zone = to.zone;
    if (to.zone == Zone::hand) told.seat = seat_at(to.which);
    return why_unplayable(rules, state);
}

std::optional<Message> edit_cards(const Rules& rules, State& state, const Edit& edit, Event& told) {
    std::optional<Spot> spot = spot_of(state, edit.place);
    if (!spot) return refuse_edit(EditRefusal::no_such_zone);
    if (edit.kind == EditKind::add) {
        const std::optional<Card> card = Card::from_text(edit.card);
        if (!card) return refuse_edit(EditRefusal::no_such_card, {{"card", edit.card}});
        return move_to(rules, state, *card, *spot, told);
    }
    const CardSet* set = set_at(state, *spot);
    const standard::Pile& pile = pile_at(state, *spot);
    const std::optional<Card> card =
        set != nullptr ? standard::card_at(*set, edit.place.index)
                       : standard::card_at(std::views::reverse(pile), edit.place.index);
    if (!card) return refuse_edit(EditRefusal::nothing_there);
    if (edit.kind == EditKind::set_card) return refuse_edit(EditRefusal::no_such_value);
    if (edit.kind == EditKind::remove) {
        if (spot->zone == Zone::stock) return refuse_edit(EditRefusal::stays_in_deck);
        return move_to(rules, state, *card, {.depth = state.stock.size()}, told);
    }
    if (set != nullptr) return refuse_edit(EditRefusal::has_no_order);
    if (auto refusal = why_out_of_range(edit.number, 0, static_cast<int>(pile.size()) - 1))
        return refusal;
    spot->depth = static_cast<std::size_t>(edit.number);
    return move_to(rules, state, *card, *spot, told);
}

std::optional<Message> set_score(const Rules& rules, State& state, const Edit& edit, Event& told) {
    const std::optional<Seat> seat = edit.place.seat;
    if (!seat || index_of(*seat) >= state.sides.size() || edit.value != "score")
        return refuse_edit(EditRefusal::no_such_value);
    if (auto refusal = why_out_of_range(edit.number, 0, rules.options.target - 1)) return refusal;
    Side& side = state.sides[index_of(*seat)];
    side.granted += edit.number - std::exchange(side.score, edit.number);
    told.seat = seat;
    told.amount = edit.number;
    return std::nullopt;
}

}  // namespace

std::optional<Message> Rummy::edit(const Rules& rules, State& state, const Edit& edit,
                                   EventSink<Event> sink) {
    Event told{EventKind::edited};
    std::optional<Message> refusal = edit.kind == EditKind::set_seat
                                         ? set_score(rules, state, edit, told)
                                         : edit_cards(rules, state, edit, told);
    if (refusal || sink == nullptr) return refusal;
    told.board = view(rules, state, Viewer::all_seeing()).board;
    told.exposed = state.exposed;
    sink->push_back(std::move(told));
    return std::nullopt;
}

}  // namespace cardhall::rummy
