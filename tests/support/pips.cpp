#include "tests/support/pips.hpp"

namespace cardhall::test {
namespace {

void emit(EventSink<Pips::Event> sink, const Pips::Event& event) {
    if (sink != nullptr) sink->push_back(event);
}

Pips::Cards whole_pack() {
    Pips::Cards pack;
    while (!pack.full()) pack.push_back(static_cast<PipCard>(pack.size()));
    return pack;
}

PipCard take_top(Pips::Cards& stock) {
    const PipCard card = stock.back();
    stock.pop_back();
    return card;
}

void draw(Pips::State& state, Seat seat, EventSink<Pips::Event> sink) {
    const PipCard card = take_top(state.stock);
    state.sides[index_of(seat)].hand.push_back(card);
    emit(sink, {.news = PipNews::drew, .seat = seat, .card = card});
}

bool is_over(const Pips::Rules& rules, const Pips::State& state) {
    return state.turn > rules.options.turns ||
           std::ranges::count(state.sides, false, &Pips::Side::conceded) == 1;
}

void end_turn(Pips::State& state) {
    ++state.turn;
    do {
        state.mover = seat_at((index_of(state.mover) + 1) % Pips::most_seats);
    } while (state.sides[index_of(state.mover)].conceded);
}

bool may_look(Viewer viewer, std::optional<Seat> owner) {
    return viewer.sees_all || (owner && viewer.seat == owner);
}

}  // namespace

std::optional<Message> Pips::why_not_enter(const Rules&, const Entry& entry) {
    if (entry.head_start >= 0 && entry.head_start <= most_head_start) return std::nullopt;
    return Message{"pips.head_start"};
}

Pips::State Pips::start(const Rules&, std::span<const Entry> entries, const RandomKey& key,
                        EventSink<Event> sink) {
    State state{.stock = whole_pack(), .random = RandomStream(key)};
    state.random.shuffle(state.stock);
    emit(sink, {.news = PipNews::opened, .number = pack_size});
    for (std::size_t i = 0; i < most_seats; ++i) {
        state.sides[i].score = entries[i].head_start;
        for (int dealt = 0; dealt < 3; ++dealt) draw(state, seat_at(i), sink);
    }
    return state;
}

std::optional<Seat> Pips::to_act(const Rules& rules, const State& state) {
    return is_over(rules, state) ? std::nullopt : std::optional(state.mover);
}

void Pips::legal(const Rules& rules, const State& state, std::vector<Action>& actions) {
    actions.clear();
    if (is_over(rules, state)) return;
    const Hand& hand = state.sides[index_of(state.mover)].hand;
    for (const PipCard card : hand) actions.push_back({.verb = PipVerb::play, .card = card});
    if (!hand.full()) {
        if (!state.stock.empty()) actions.push_back({.verb = PipVerb::draw});
        for (std::size_t i = 0; i < most_seats; ++i) {
            if (seat_at(i) == state.mover || state.sides[i].hand.empty()) continue;
            actions.push_back({.verb = PipVerb::snatch, .from = seat_at(i)});
        }
    }
    for (int call = 0; call < rules.calls; ++call) actions.push_back({.call = call});
}

std::optional<Message> Pips::why_not(const Rules& rules, const State& state, const Action& action) {
    const Hand& hand = state.sides[index_of(state.mover)].hand;
    Action plain{.verb = action.verb};
    bool allowed = false;
    switch (action.verb) {
        case PipVerb::pass:
            plain.call = action.call;
            allowed = action.call >= 0 && action.call < rules.calls;
            break;
        case PipVerb::play:
            plain.card = action.card;
            allowed = hand.contains(action.card);
            break;
        case PipVerb::draw: allowed = !hand.full() && !state.stock.empty(); break;
        case PipVerb::snatch:
            plain.from = action.from;
            allowed = !hand.full() && index_of(action.from) < most_seats &&
                      action.from != state.mover &&
                      !state.sides[index_of(action.from)].hand.empty();
            break;
    }
    if (allowed && action == plain && !is_over(rules, state)) return std::nullopt;
    return Message{"pips.cannot", {{"verb", std::string(name_of(action.verb))}}};
}

void Pips::apply(const Rules& rules, State& state, const Action& action, EventSink<Event> sink) {
    Side& side = state.sides[index_of(state.mover)];
    switch (action.verb) {
        case PipVerb::pass:
            emit(sink, {.news = PipNews::passed, .seat = state.mover, .number = action.call});
            break;
        case PipVerb::play:
            side.hand.erase(side.hand.find(action.card));
            state.played.push_back(action.card);
            side.score += rank(action.card);
            emit(sink, {PipNews::played, state.mover, std::nullopt, action.card, side.score});
            if (rules.plays_on) return;
            break;
        case PipVerb::draw: draw(state, state.mover, sink); break;
        case PipVerb::snatch: {
            Hand& other = state.sides[index_of(action.from)].hand;
            const PipCard card = state.random.pick(other);
            other.erase(other.find(card));
            side.hand.push_back(card);
            emit(sink, {PipNews::snatched, state.mover, action.from, card});
            break;
        }
    }
    end_turn(state);
    if (is_over(rules, state)) emit(sink, {.news = PipNews::ended});
}

void Pips::concede(const Rules& rules, State& state, Seat seat, EventSink<Event> sink) {
    state.sides[index_of(seat)].conceded = true;
    emit(sink, {.news = PipNews::conceded, .seat = seat});
    if (seat == state.mover) end_turn(state);
    if (is_over(rules, state)) emit(sink, {.news = PipNews::ended});
}

std::optional<Outcome> Pips::outcome(const Rules& rules, const State& state) {
    if (!is_over(rules, state)) return std::nullopt;
    const auto standing = [](const Side& side) { return side.conceded ? -1 : side.score; };
    const int best = standing(std::ranges::max(state.sides, {}, standing));
    Outcome outcome;
    for (std::size_t i = 0; i < most_seats; ++i) {
        if (standing(state.sides[i]) == best) outcome.winners.push_back(seat_at(i));
    }
    return outcome;
}

Pips::View Pips::view(const Rules&, const State& state, Viewer viewer) {
    View view{.played = state.played, .turn = state.turn, .mover = state.mover};
    for (std::size_t i = 0; i < most_seats; ++i) {
        const Side& side = state.sides[i];
        view.sides[i] = {may_look(viewer, seat_at(i)) ? side.hand : Hand(), side.hand.size(),
                         side.score, side.conceded};
    }
    return view;
}

std::optional<Pips::Event> Pips::seen_by(const Event& event, Viewer viewer) {
    Event seen{.news = event.news, .seat = event.seat, .from = event.from, .number = event.number};
    if (event.news == PipNews::played || may_look(viewer, event.seat) ||
        may_look(viewer, event.from)) {
        seen.card = event.card;
    }
    return seen;
}

Pips::State Pips::sample(const Rules&, const View& view, RandomStream& random) {
    State state{.stock = whole_pack(),
                .played = view.played,
                .turn = view.turn,
                .mover = view.mover,
                .random = RandomStream(random.next_key())};
    state.stock.erase_if([&](PipCard card) {
        return view.played.contains(card) ||
               std::ranges::any_of(view.sides,
                                   [&](const SideView& side) { return side.hand.contains(card); });
    });
    random.shuffle(state.stock);
    for (std::size_t i = 0; i < most_seats; ++i) {
        const SideView& seen = view.sides[i];
        Side& side = state.sides[i] = {seen.hand, seen.score, seen.conceded};
        while (side.hand.size() < seen.held) side.hand.push_back(take_top(state.stock));
    }
    return state;
}

Result<> Pips::check(const Rules&, const State& state) {
    std::vector<PipCard> cards(state.stock.begin(), state.stock.end());
    cards.insert(cards.end(), state.played.begin(), state.played.end());
    for (const Side& side : state.sides) {
        cards.insert(cards.end(), side.hand.begin(), side.hand.end());
    }
    std::ranges::sort(cards);
    if (!std::ranges::equal(cards, whole_pack())) return fail("a card is missing or doubled");
    if (state.sides[index_of(state.mover)].conceded) return fail("the mover has conceded");
    return {};
}

}  // namespace cardhall::test
