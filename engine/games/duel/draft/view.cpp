#include "engine/games/duel/draft/building.hpp"
#include "engine/games/duel/draft/draft.hpp"

namespace cardhall::duel::draft {
namespace {

bool sees(Viewer viewer, Seat seat) {
    return viewer.sees_all || viewer.seat == seat;
}

/// A seat that has what the turn says it must, with all its cards drawn at random.
Drafter invented_drafter(const Supply& supply, const View& view, const SeatView& seen,
                         RandomStream& random) {
    Drafter drafter{seen.has_moved, seen.has_left};
    std::size_t pool =
        booster_size * (supply.options.is_sealed ? sealed_boosters : rounds_of_picks);
    if (view.stage == Stage::picking) {
        const auto round = static_cast<std::size_t>(round_of(view.turn));
        const auto taken = static_cast<std::size_t>(pick_of(view.turn) - 1);
        for (const Booster& booster : supply.boosters(rounds_of_picks - round, random))
            drafter.unopened.push_back(booster);
        drafter.booster = supply.boosters(1, random).front();
        drafter.booster.truncate(booster_size - taken);
        pool = (round - 1) * booster_size + taken;
    }
    while (drafter.pool.size() < pool) drafter.pool.push_back(random.pick(supply.cards));
    if (!seen.has_moved) return drafter;
    if (view.stage == Stage::picking) {
        drafter.pool.push_back(random.pick(drafter.booster));
        return drafter;
    }
    const Deck deck = plain_decks(supply, drafter.pool).front();
    drafter.hero = deck.hero;
    for (const CardId card : deck.cards) drafter.deck.push_back(card);
    return drafter;
}

void set_cards(auto& cards, const std::vector<CardId>& seen) {
    cards.clear();
    for (const CardId card : seen) cards.push_back(card);
}

}  // namespace

View Draft::view(const Supply&, const State& state, Viewer viewer) {
    View view{viewer, state.stage, state.turn};
    for (const Drafter& drafter : state.seats) {
        const bool is_seen = sees(viewer, seat_at(view.seats.size()));
        SeatView& seat = view.seats.emplace_back(SeatView{drafter.has_moved, drafter.has_left});
        if (!is_seen) continue;
        seat.booster.assign(drafter.booster.begin(), drafter.booster.end());
        seat.pool.assign(drafter.pool.begin(), drafter.pool.end());
        seat.deck = {drafter.hero, {drafter.deck.begin(), drafter.deck.end()}};
    }
    return view;
}

std::optional<Event> Draft::seen_by(const Event& event, Viewer viewer) {
    if (!event.seat || sees(viewer, *event.seat)) return event;
    if (event.kind == EventKind::booster || event.kind == EventKind::given) return std::nullopt;
    return Event{event.kind, event.seat};
}

bool Draft::shows_hidden(const Event& event, Seat seat) {
    return event.seat == seat &&
           (event.kind == EventKind::booster || event.kind == EventKind::given);
}

void Draft::follow(View& view, const Event& event) {
    if (event.kind == EventKind::began) {
        view.turn = event.turn;
        view.stage = event.stage.value_or(view.stage);
        for (SeatView& seat : view.seats) {
            seat.has_moved = false;
            seat.booster.clear();
        }
    }
    if (!event.seat || index_of(*event.seat) >= view.seats.size()) return;
    SeatView& seat = view.seats[index_of(*event.seat)];
    seat.has_moved |= event.kind == EventKind::picked || event.kind == EventKind::built;
    seat.has_left |= event.kind == EventKind::left;
    if (event.kind == EventKind::booster) seat.booster = event.cards;
    if (event.kind == EventKind::built) seat.deck = {event.hero, event.cards};
    if (event.kind == EventKind::picked || event.kind == EventKind::given)
        seat.pool.insert(seat.pool.end(), event.cards.begin(), event.cards.end());
}

State Draft::sample(const Supply& supply, const View& view, RandomStream& random) {
    State state{view.stage, view.turn};
    for (const SeatView& seen : view.seats) {
        Drafter drafter = invented_drafter(supply, view, seen, random);
        if (sees(view.viewer, seat_at(state.seats.size()))) {
            set_cards(drafter.booster, seen.booster);
            set_cards(drafter.pool, seen.pool);
            set_cards(drafter.deck, seen.deck.cards);
            drafter.hero = seen.deck.hero;
        }
        state.seats.push_back(drafter);
    }
    return state;
}

}  // namespace cardhall::duel::draft
