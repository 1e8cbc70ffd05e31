#include "engine/games/duel/draft/draft.hpp"

#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/draft/building.hpp"

namespace cardhall::duel::draft {
namespace {

/// With a table's usual 90 s, a first pick has 56 s and a last one 16 s.
constexpr double time_for_a_pick = 8.0 / 90;
constexpr double time_for_a_card = 4.0 / 90;
constexpr double time_to_build = 4;

/// Moves a state on, and tells of it.
struct Dealer {
    State& state;
    EventSink<Event> sink;

    void tell(EventKind kind, std::size_t seat, std::span<const CardId> cards,
              CardId hero = {}) const {
        if (sink != nullptr)
            sink->push_back(
                {kind, seat_at(seat), 0, std::nullopt, {cards.begin(), cards.end()}, hero});
    }

    void give(std::size_t seat, const Booster& cards) const {
        for (const CardId card : cards) state.seats[seat].pool.push_back(card);
        tell(EventKind::given, seat, cards);
    }

    void take(std::size_t seat, CardId card) const {
        state.seats[seat].pool.push_back(card);
        state.seats[seat].has_moved = true;
        tell(EventKind::picked, seat, {&card, 1});
    }

    void begin(Stage stage) const {
        state.stage = stage;
        ++state.turn;
        if (sink != nullptr) sink->push_back({.turn = state.turn, .stage = stage});
        for (std::size_t i = 0; i < state.seats.size(); ++i) {
            Drafter& drafter = state.seats[i];
            drafter.has_moved = false;
            if (stage != Stage::picking) {
                drafter.booster.clear();
                continue;
            }
            if (drafter.booster.empty()) {
                drafter.booster = drafter.unopened.back();
                drafter.unopened.pop_back();
            }
            tell(EventKind::booster, i, drafter.booster);
        }
    }

    void pass_boosters() const {
        const std::size_t count = state.seats.size();
        std::array<Booster, max_seats> passed;
        for (std::size_t i = 0; i < count; ++i) {
            Drafter& drafter = state.seats[i];
            if (!drafter.has_moved) take(i, drafter.booster[0]);
            drafter.booster.erase(drafter.booster.find(drafter.pool.back()));
            passed[(i + (passes_left(state.turn) ? 1 : count - 1)) % count] = drafter.booster;
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (passed[i].size() == 1) give(i, std::exchange(passed[i], {}));
            state.seats[i].booster = passed[i];
        }
        const Drafter& any = state.seats[0];
        begin(any.booster.empty() && any.unopened.empty() ? Stage::building : Stage::picking);
    }

    /// Once nobody is awaited.
    void go_on() const {
        const auto is_awaited = [](const Drafter& one) { return !one.has_moved && !one.has_left; };
        if (std::ranges::count(state.seats, false, &Drafter::has_left) < 2)
            return begin(Stage::over);
        if (std::ranges::any_of(state.seats, is_awaited)) return;
        state.stage == Stage::picking ? pass_boosters() : begin(Stage::over);
    }
};

}  // namespace

State Draft::start(const Supply& supply, std::span<const Entry> entries, const RandomKey& key,
                   EventSink<Event> sink) {
    State state;
    for (std::size_t i = 0; i < entries.size(); ++i) state.seats.push_back({});
    const Dealer dealer{state, sink};
    const bool is_sealed = supply.options.is_sealed;
    RandomStream random(key);
    std::size_t dealt = 0;
    for (const Booster& booster : supply.boosters(
             entries.size() * (is_sealed ? sealed_boosters : rounds_of_picks), random)) {
        const std::size_t seat = dealt++ % entries.size();
        is_sealed ? dealer.give(seat, booster) : state.seats[seat].unopened.push_back(booster);
    }
    dealer.begin(is_sealed ? Stage::building : Stage::picking);
    return state;
}

bool Draft::awaits(const State& state, Seat seat) {
    return state.stage != Stage::over && index_of(seat) < state.seats.size() &&
           !state.seats[index_of(seat)].has_moved && !state.seats[index_of(seat)].has_left;
}

std::optional<Seat> Draft::to_act(const Supply&, const State& state) {
    for (std::size_t i = 0; i < state.seats.size(); ++i) {
        if (awaits(state, seat_at(i))) return seat_at(i);
    }
    return std::nullopt;
}

void Draft::legal_for(const Supply& supply, const State& state, Seat seat,
                      std::vector<Action>& actions) {
    actions.clear();
    const Drafter& drafter = state.seats[index_of(seat)];
    for (const CardId card : drafter.booster) {
        if (std::ranges::count(actions, card, &Action::card) == 0) actions.push_back({seat, card});
    }
    if (state.stage != Stage::building) return;
    for (Deck& deck : plain_decks(supply, drafter.pool))
        actions.push_back({seat, {}, std::move(deck)});
}

void Draft::legal(const Supply& supply, const State& state, std::vector<Action>& actions) {
    actions.clear();
    if (const std::optional<Seat> seat = to_act(supply, state))
        legal_for(supply, state, *seat, actions);
}

std::optional<Message> Draft::why_not(const Supply& supply, const State& state,
                                      const Action& action) {
    if (!awaits(state, action.seat)) return Message{"refusal.not_to_act"};
    const Drafter& drafter = state.seats[index_of(action.seat)];
    if (state.stage == Stage::building) {
        if (action.card != CardId::none) return Message{"draft.refusal.not_in_booster"};
        return why_not_build(supply, drafter.pool, action.deck);
    }
    if (action.deck != Deck{}) return Message{"draft.refusal.still_picking"};
    if (!drafter.booster.contains(action.card)) return Message{"draft.refusal.not_in_booster"};
    return std::nullopt;
}

void Draft::apply(const Supply&, State& state, const Action& action, EventSink<Event> sink) {
    const Dealer dealer{state, sink};
    const std::size_t seat = index_of(action.seat);
    if (state.stage == Stage::picking) {
        dealer.take(seat, action.card);
    } else {
        Drafter& drafter = state.seats[seat];
        drafter.has_moved = true;
        drafter.hero = action.deck.hero;
        for (const CardId card : action.deck.cards) drafter.deck.push_back(card);
        dealer.tell(EventKind::built, seat, drafter.deck, drafter.hero);
    }
    dealer.go_on();
}

void Draft::concede(const Supply&, State& state, Seat seat, EventSink<Event> sink) {
    const Dealer dealer{state, sink};
    state.seats[index_of(seat)].has_left = true;
    dealer.tell(EventKind::left, index_of(seat), {});
    dealer.go_on();
}

std::optional<Outcome> Draft::outcome(const Supply&, const State& state) {
    return state.stage == Stage::over ? std::optional(Outcome{}) : std::nullopt;
}

double Draft::turn_length(const State& state) {
    if (state.stage != Stage::picking) return time_to_build;
    return time_for_a_pick + time_for_a_card * static_cast<double>(state.seats[0].booster.size());
}

Result<> Draft::check(const Supply& supply, const State& state) {
    for (const Drafter& drafter : state.seats) {
        const std::size_t taken = state.stage == Stage::picking && drafter.has_moved ? 1 : 0;
        const std::size_t cards = drafter.pool.size() + drafter.booster.size() - taken +
                                  booster_size * drafter.unopened.size();
        if (state.stage != Stage::over &&
            cards != booster_size * (supply.options.is_sealed ? sealed_boosters : rounds_of_picks))
            return fail("a seat has the wrong number of cards");
        if (taken > 0 && !drafter.booster.contains(drafter.pool.back()))
            return fail("a seat took a card that was not in its booster");
        if (drafter.hero != CardId::none &&
            why_not_build(supply, drafter.pool,
                          {drafter.hero, {drafter.deck.begin(), drafter.deck.end()}}))
            return fail("a deck is not legal");
    }
    if (state.stage != Stage::over && !to_act(supply, state)) return fail("nobody is awaited");
    return {};
}

std::map<std::string, RawJson> definitions_named_in(const Supply& supply, const RawJson& json,
                                                    std::set<std::string>& known) {
    return duel::definitions_named_in(*supply.pool, json, known);
}

}  // namespace cardhall::duel::draft
