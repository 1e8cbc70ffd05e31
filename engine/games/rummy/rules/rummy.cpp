#include "engine/games/rummy/rules/rummy.hpp"

#include "engine/games/rummy/rules/melds.hpp"
#include "engine/games/rummy/rules/moves.hpp"

namespace cardhall::rummy {
namespace {

std::size_t players_left(const State& state) {
    return static_cast<std::size_t>(std::ranges::count(state.sides, false, &Side::has_conceded));
}

Seat player_after(const State& state, Seat seat) {
    do {
        seat = seat_at((index_of(seat) + 1) % state.sides.size());
    } while (state.sides[index_of(seat)].has_conceded);
    return seat;
}

std::vector<Seat> leaders(const State& state) {
    const auto standing = [](const Side& side) { return side.has_conceded ? -1 : side.score; };
    const int best = standing(std::ranges::max(state.sides, {}, standing));
    std::vector<Seat> seats;
    for (std::size_t i = 0; i < state.sides.size(); ++i) {
        if (standing(state.sides[i]) == best) seats.push_back(seat_at(i));
    }
    return seats;
}

Position position_of(const Rules& rules, const State& state) {
    return {.options = rules.options,
            .hand = state.sides[index_of(state.active)].hand,
            .melds = {state.melds.begin(), state.melds.size()},
            .has_discards = !state.discards.empty(),
            .has_drawn = state.has_drawn,
            .taken = state.taken};
}

/// Changes the state, and tells of each change.
class Dealer {
public:
    Dealer(const Rules& rules, State& state, EventSink<Event> sink)
        : rules_(rules), state_(state), sink_(sink) {}

    void deal(Seat first, std::span<const Card> preset = {}) {
        state_.stock = standard::shuffled_deck(state_.random, preset);
        state_.discards.clear();
        state_.melds.clear();
        state_.exposed = {};
        state_.restocked = {};
        state_.progress = {.turn = state_.progress.turn, .first = first};
        emit({.kind = EventKind::deal,
              .amount = ++state_.deal,
              .seats = static_cast<std::uint8_t>(state_.sides.size())});
        const std::size_t size = hand_size(players_left(state_));
        for (std::size_t i = 0; i < state_.sides.size(); ++i) {
            Side& side = state_.sides[i];
            side.hand = {};
            side.has_opened = false;
            if (side.has_conceded) continue;
            while (side.hand.size() < size) side.hand.push_back(take_top(state_.stock));
            emit({EventKind::dealt, seat_at(i), side.hand, static_cast<int>(size)});
        }
        state_.discards.push_back(take_top(state_.stock));
        emit({.kind = EventKind::turned_up, .cards = {state_.discards.back()}});
        begin_turn(first);
    }

    void play(const Action& action) {
        switch (action.kind) {
            case Move::draw: pick_up(state_.stock, EventKind::drew); return;
            case Move::take:
                state_.taken = state_.discards.back();
                state_.exposed.push_back(*state_.taken);
                pick_up(state_.discards, EventKind::took);
                return;
            case Move::meld:
                state_.melds.push_back({state_.active, action.cards});
                put_down(action, EventKind::melded);
                break;
            case Move::lay_off:
                state_.melds[action.meld].cards |= action.cards;
                put_down(action, EventKind::laid_off);
                break;
            case Move::discard:
                state_.discards.push_back(*action.cards.begin());
                put_down(action, EventKind::discarded);
                break;
        }
        if (mover().hand.empty()) {
            end_deal(state_.active);
        } else if (action.kind == Move::discard) {
            end_turn();
        }
    }

    void concede(Seat seat) {
        Side& side = state_.sides[index_of(seat)];
        if (side.has_conceded || state_.progress.is_over) return;
        // Shuffled, or the order in which they are drawn would tell what lies between them.
        standard::Pile buried;
        for (const Card card : side.hand) buried.push_back(card);
        state_.random.shuffle(buried);
        for (const Card card : buried) state_.stock.insert(0, card);
        state_.exposed -= side.hand;
        side.hand = {};
        side.has_conceded = true;
        emit({EventKind::conceded, seat});
        if (players_left(state_) == 1) {
            end_match();
        } else if (seat == state_.active) {
            end_turn();
        }
    }

private:
    static Card take_top(standard::Pile& pile) {
        const Card card = pile.back();
        pile.pop_back();
        return card;
    }

    Side& mover() { return state_.sides[index_of(state_.active)]; }

    void emit(Event event) {
        if (sink_ != nullptr) sink_->push_back(std::move(event));
    }

    void pick_up(standard::Pile& pile, EventKind kind) {
        const Card card = take_top(pile);
        mover().hand.push_back(card);
        state_.has_drawn = true;
        emit({kind, state_.active, {card}});
    }

    void put_down(const Action& action, EventKind kind) {
        mover().hand -= action.cards;
        state_.exposed -= action.cards;
        if (action.kind != Move::discard) state_.progress.has_laid = true;
        emit({.kind = kind, .seat = state_.active, .cards = action.cards, .meld = action.meld});
    }

    void forget_turn() {
        state_.has_drawn = false;
        state_.taken.reset();
        state_.progress.has_laid = false;
    }

    void begin_turn(Seat seat) {
        forget_turn();
        state_.active = seat;
        ++state_.progress.turn;
        ++state_.progress.deal_turn;
        emit({EventKind::turn, seat});
    }

    void end_turn() {
        if (state_.progress.has_laid) mover().has_opened = true;
        const bool is_spent = state_.stock.empty() && (state_.progress.restocks == most_restocks ||
                                                       state_.discards.size() < 2);
        if (is_spent || state_.progress.deal_turn == most_turns) return end_deal(std::nullopt);
        if (state_.stock.empty()) restock();
        begin_turn(player_after(state_, state_.active));
    }

    void restock() {
        const Card top = take_top(state_.discards);
        state_.stock = state_.discards;
        state_.discards = {top};
        state_.restocked = {};
        for (const Card card : state_.stock) state_.restocked.push_back(card);
        state_.random.shuffle(state_.stock);
        ++state_.progress.restocks;
        emit({.kind = EventKind::restocked, .amount = static_cast<int>(state_.stock.size())});
    }

    void end_deal(std::optional<Seat> winner) {
        int held = 0;
        for (std::size_t i = 0; i < state_.sides.size(); ++i) {
            const CardSet hand = state_.sides[i].hand;
            if (hand.empty()) continue;
            held += points_of(hand);
            state_.exposed |= hand;
            emit({EventKind::revealed, seat_at(i), hand, points_of(hand)});
        }
        const bool doubled = winner && !mover().has_opened;
        const int points = winner ? held * (doubled ? 2 : 1) : 0;
        mover().score += points;
        state_.sheet.push_back({winner, points});
        emit({.kind = EventKind::scored, .seat = winner, .amount = points, .doubled = doubled});
        if (mover().score >= rules_.options.target || state_.deal == most_deals) return end_match();
        deal(player_after(state_, state_.progress.first));
    }

    void end_match() {
        forget_turn();
        state_.progress.is_over = true;
        emit({.kind = EventKind::ended, .winners = leaders(state_)});
    }

    const Rules& rules_;
    State& state_;
    EventSink<Event> sink_;
};

}  // namespace

State Rummy::start(const Rules& rules, std::span<const Entry> entries, const RandomKey& key,
                   EventSink<Event> sink) {
    State state{.random = RandomStream(key)};
    while (state.sides.size() < entries.size()) state.sides.push_back({});
    Dealer(rules, state, sink).deal(seat_at(0), rules.preset);
    return state;
}

std::optional<Seat> Rummy::to_act(const Rules&, const State& state) {
    return state.progress.is_over ? std::nullopt : std::optional(state.active);
}

void Rummy::legal(const Rules& rules, const State& state, std::vector<Action>& actions) {
    actions.clear();
    if (!state.progress.is_over) add_moves(position_of(rules, state), actions);
}

std::optional<Message> Rummy::why_not(const Rules& rules, const State& state,
                                      const Action& action) {
    if (state.progress.is_over) return Message{"refusal.match_over"};
    return rummy::why_not(position_of(rules, state), action);
}

void Rummy::apply(const Rules& rules, State& state, const Action& action, EventSink<Event> sink) {
    Dealer(rules, state, sink).play(action);
}

void Rummy::concede(const Rules& rules, State& state, Seat seat, EventSink<Event> sink) {
    Dealer(rules, state, sink).concede(seat);
}

std::optional<Outcome> Rummy::outcome(const Rules&, const State& state) {
    if (!state.progress.is_over) return std::nullopt;
    return Outcome{leaders(state)};
}

bool Rummy::can_take_back(const Action& action, std::span<const Event> events) {
    return (action.kind == Move::meld || action.kind == Move::lay_off) &&
           std::ranges::count(events, EventKind::scored, &Event::kind) == 0;
}

}  // namespace cardhall::rummy
