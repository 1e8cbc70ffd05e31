#pragma once

// What a seat of a draft does, what happens, and what a viewer may know.

#include "engine/core/seat.hpp"
#include "engine/games/duel/draft/supply.hpp"
#include "engine/games/duel/model/deck.hpp"

namespace cardhall::duel::draft {

NAMED_ENUM(Stage, picking, building, over);

/// The last card of a booster needs no pick.
inline constexpr int picks_in_a_round = booster_size - 1;

/// Counted from 1. In each turn of picking, every seat takes one card.
[[nodiscard]] constexpr int round_of(int turn) {
    return (turn - 1) / picks_in_a_round + 1;
}
[[nodiscard]] constexpr int pick_of(int turn) {
    return (turn - 1) % picks_in_a_round + 1;
}
/// To the left is to the next seat.
[[nodiscard]] constexpr bool passes_left(int turn) {
    return round_of(turn) % 2 == 1;
}

/// A card to take, or else the deck to play.
struct Action {
    Seat seat{};
    CardId card{};
    Deck deck;

    bool operator==(const Action&) const = default;
    static void fields(auto&& field) {
        field("seat", &Action::seat);
        field("card", &Action::card);
        field("deck", &Action::deck);
    }
};

/// `began` starts a turn. `given` adds to a pool with no pick: sealed boosters, or a last card.
NAMED_ENUM(EventKind, began, booster, picked, given, built, left);

/// Only its own seat is told the `cards` and the `hero`.
struct Event {
    EventKind kind = EventKind::began;
    std::optional<Seat> seat;
    int turn = 0;
    std::optional<Stage> stage;
    std::vector<CardId> cards;
    CardId hero{};

    bool operator==(const Event&) const = default;
    static void fields(auto&& field) {
        field("kind", &Event::kind);
        field("seat", &Event::seat);
        field("turn", &Event::turn);
        field("stage", &Event::stage);
        field("cards", &Event::cards);
        field("hero", &Event::hero);
    }
};

/// Only the first two are public.
struct SeatView {
    bool has_moved = false;  ///< in this turn
    bool has_left = false;
    /// As it came. Once the seat has moved, the last of its `pool` is the card that it took.
    std::vector<CardId> booster;
    std::vector<CardId> pool;  ///< in the order taken
    Deck deck;

    bool operator==(const SeatView&) const = default;
    static void fields(auto&& field) {
        field("has_moved", &SeatView::has_moved);
        field("has_left", &SeatView::has_left);
        field("booster", &SeatView::booster);
        field("pool", &SeatView::pool);
        field("deck", &SeatView::deck);
    }
};

struct View {
    Viewer viewer;
    Stage stage = Stage::picking;
    int turn = 0;
    std::vector<SeatView> seats;

    [[nodiscard]] bool awaits(Seat seat) const {
        const SeatView& own = seats.at(index_of(seat));
        return stage != Stage::over && !own.has_moved && !own.has_left;
    }

    bool operator==(const View&) const = default;
    static void fields(auto&& field) {
        field("viewer", &View::viewer);
        field("stage", &View::stage);
        field("turn", &View::turn);
        field("seats", &View::seats);
    }
};

}  // namespace cardhall::duel::draft
