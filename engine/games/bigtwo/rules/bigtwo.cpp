// The course of a match: dealing, turns, scoring and conceding.

#include "engine/games/bigtwo/rules/bigtwo.hpp"

#include "engine/games/standard/deck.hpp"

namespace cardhall::bigtwo {
namespace {

void emit(EventSink<Event> sink, const Event& event) {
    if (sink != nullptr) sink->push_back(event);
}

void begin_turn(State& state, Seat seat, EventSink<Event> sink) {
    state.active = seat;
    ++state.turn;
    emit(sink, {.kind = EventKind::turn, .seat = seat});
}

/// Gives the lead to the holder of the lowest card.
void open_deal(const Options& options, State& state, EventSink<Event> sink) {
    const standard::RankRule rule = options.rank_rule();
    CardSet held;
    for (const Player& player : state.players) held |= player.hand;
    state.lowest =
        *std::ranges::min_element(held, {}, [&](Card card) { return rule.height(card); });
    std::size_t holder = 0;
    while (!state.players[holder].hand.has(state.lowest)) ++holder;
    emit(sink, {.kind = EventKind::opens, .seat = seat_at(holder), .cards = {state.lowest}});
    begin_turn(state, seat_at(holder), sink);
}

void clear_table(State& state) {
    state.to_beat = {};
    state.played_by = {};
    state.passed.clear();
}

void begin_deal(const Options& options, State& state, std::span<const Card> preset,
                EventSink<Event> sink) {
    clear_table(state);
    state.played = {};
    state.aside = CardSet::whole_deck();
    ++state.deal;
    emit(sink, {.kind = EventKind::deal,
                .amount = state.deal,
                .seats = static_cast<std::uint8_t>(state.players.size())});
    standard::Pile deck = standard::shuffled_deck(state.random, preset);
    for (std::size_t i = 0; i < state.players.size(); ++i) {
        Player& player = state.players[i];
        if (player.has_conceded) continue;
        player.hand = {};
        for (std::size_t dealt = 0; dealt < hand_size; ++dealt) {
            player.hand.push_back(deck.back());
            deck.pop_back();
        }
        state.aside -= player.hand;
        emit(sink, {EventKind::dealt, seat_at(i), player.hand, hand_size});
    }
    open_deal(options, state, sink);
}

std::vector<Seat> leaders(const State& state) {
    const auto standing = [](const Player& player) {
        return player.has_conceded ? -1 : player.score;
    };
    const int best = standing(std::ranges::max(state.players, {}, standing));
    std::vector<Seat> seats;
    for (std::size_t i = 0; i < state.players.size(); ++i) {
        if (standing(state.players[i]) == best) seats.push_back(seat_at(i));
    }
    return seats;
}

void end_match(State& state, EventSink<Event> sink) {
    state.is_over = true;
    if (sink != nullptr) emit(sink, {.kind = EventKind::ended, .winners = leaders(state)});
}

/// The active seat has played its last card.
void end_deal(const Options& options, State& state, EventSink<Event> sink) {
    int total = 0;
    for (std::size_t i = 0; i < state.players.size(); ++i) {
        const CardSet hand = state.players[i].hand;
        if (hand.empty()) continue;
        const int points = points_for(hand.size());
        total += points;
        emit(sink, {EventKind::revealed, seat_at(i), hand, points});
    }
    state.at(state.active).score += total;
    state.sheet.push_back({state.active, total});
    emit(sink, {.kind = EventKind::scored, .seat = state.active, .amount = total});
    if (state.deal >= options.deals || state.sheet.full()) return end_match(state, sink);
    begin_deal(options, state, {}, sink);
}

void pass_turn_on(State& state, EventSink<Event> sink) {
    Seat next = state.active;
    do {
        next = seat_at((index_of(next) + 1) % state.players.size());
    } while (state.at(next).has_conceded);
    // The turn comes back to a seat that has passed only if the last play's maker has conceded.
    if (!state.to_beat.empty() && (next == state.played_by || state.passed.contains(next))) {
        clear_table(state);
        emit(sink, {.kind = EventKind::cleared, .seat = next});
    }
    begin_turn(state, next, sink);
}

}  // namespace

State BigTwo::start(const Rules& rules, std::span<const Entry> entries, const RandomKey& key,
                    EventSink<Event> sink) {
    State state{.random = RandomStream(key)};
    while (state.players.size() < entries.size()) state.players.push_back({});
    begin_deal(rules.options, state, rules.preset, sink);
    return state;
}

std::optional<Seat> BigTwo::to_act(const Rules&, const State& state) {
    return state.is_over ? std::nullopt : std::optional(state.active);
}

void BigTwo::apply(const Rules& rules, State& state, const Action& action, EventSink<Event> sink) {
    if (action.kind == Move::pass) {
        state.passed.push_back(state.active);
        emit(sink, {.kind = EventKind::passed, .seat = state.active});
        return pass_turn_on(state, sink);
    }
    CardSet& hand = state.at(state.active).hand;
    hand -= action.cards;
    state.played |= action.cards;
    state.to_beat = action.cards;
    state.played_by = state.active;
    state.passed.clear();
    emit(sink, {.kind = EventKind::played, .seat = state.active, .cards = action.cards});
    if (hand.empty()) return end_deal(rules.options, state, sink);
    pass_turn_on(state, sink);
}

void BigTwo::concede(const Rules& rules, State& state, Seat seat, EventSink<Event> sink) {
    Player& player = state.at(seat);
    if (state.is_over || player.has_conceded) return;
    player.has_conceded = true;
    state.aside |= player.hand;
    player.hand = {};
    emit(sink, {.kind = EventKind::conceded, .seat = seat});
    if (std::ranges::count(state.players, false, &Player::has_conceded) == 1)
        return end_match(state, sink);
    if (seat != state.active) return;
    if (state.played.empty()) return open_deal(rules.options, state, sink);
    pass_turn_on(state, sink);
}

std::optional<Outcome> BigTwo::outcome(const Rules&, const State& state) {
    return state.is_over ? std::optional(Outcome{leaders(state)}) : std::nullopt;
}

}  // namespace cardhall::bigtwo
