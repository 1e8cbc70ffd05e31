#pragma once

// Big Two's options and moves, and all that a viewer is told. docs/bigtwo.md has the rules.

#include "engine/games/standard/seats.hpp"
#include "engine/module/option_spec.hpp"

namespace cardhall::bigtwo {

using standard::Card;
using standard::CardSet;
using standard::Suit;

inline constexpr int most_deals = 50;
/// Those that are played in one place or another.
inline constexpr std::array<std::string_view, 4> usual_suit_orders{
    R"(["diamonds","clubs","hearts","spades"])", R"(["clubs","diamonds","hearts","spades"])",
    R"(["spades","clubs","diamonds","hearts"])", R"(["clubs","spades","hearts","diamonds"])"};

struct Options {
    bool ace_high = false;  ///< in place of the two
    std::array<Suit, 4> suits{Suit::diamonds, Suit::clubs, Suit::hearts, Suit::spades};  ///< rising
    bool any_five = false;
    int deals = 4;

    [[nodiscard]] standard::RankRule rank_rule() const { return {!ace_high, suits}; }

    bool operator==(const Options&) const = default;
    static void declare(auto&& option) {
        option("ace_high", &Options::ace_high, FlagOption{});
        option("suits", &Options::suits, OrderOption{enum_names<Suit>, usual_suit_orders});
        option("any_five", &Options::any_five, FlagOption{});
        option("deals", &Options::deals,
               NumberOption{.least = 1, .most = most_deals, .most_offered = 20});
    }
    static void fields(auto&& field) { option_fields<Options>(field); }
};

NAMED_ENUM(Move, pass, play);

struct Action {
    Move kind = Move::pass;
    CardSet cards;

    bool operator==(const Action&) const = default;
    static void fields(auto&& field) {
        field("kind", &Action::kind);
        field("cards", &Action::cards);
    }
};

/// The comments name the fields that each kind uses. `cards` is empty for those who may not see.
NAMED_ENUM(EventKind,
           deal,      // amount: its number; seats: how many there are. It clears the table
           dealt,     // seat, amount, cards
           opens,     // seat, cards: the lowest card, which it must play
           turn,      // seat
           played,    // seat, cards
           passed,    // seat
           cleared,   // seat: all the others passed, so it leads afresh
           revealed,  // seat, cards, amount: what they count, as a deal ends
           scored,    // seat, amount
           conceded,  // seat. Its cards are put away unseen
           edited,  // board, exposed; a move has cards, zone and seat, and a score seat and amount
           ended);  // winners

NAMED_ENUM(Zone, hand, table, played, aside);

struct Event;

/// What lies on the table. It is part of each view, and a client gets to it by events alone.
struct Board {
    standard::Circle circle;
    CardSet to_beat;             ///< empty when a seat leads afresh
    Seat played_by{};            ///< of `to_beat`
    CardSet played;              ///< all of this deal's plays, `to_beat` too
    std::vector<Seat> passed;    ///< since the last play
    std::optional<Card> opener;  ///< until the deal's first play

    /// An event that does not fit the board, as from a faulty host, is passed over.
    void advance(const Event& event);

    bool operator==(const Board&) const = default;
    static void fields(auto&& field) {
        field("circle", &Board::circle);
        field("to_beat", &Board::to_beat);
        field("played_by", &Board::played_by);
        field("played", &Board::played);
        field("passed", &Board::passed);
        field("opener", &Board::opener);
    }
};

struct Event {
    EventKind kind = EventKind::deal;
    std::optional<Seat> seat;
    CardSet cards;
    int amount = 0;
    std::uint8_t seats = 0;
    std::vector<Seat> winners;
    std::optional<Zone> zone;
    std::optional<Board> board;
    CardSet exposed;  ///< the cards in hands that everyone knows

    bool operator==(const Event&) const = default;
    static void fields(auto&& field) {
        field("kind", &Event::kind);
        field("seat", &Event::seat);
        field("cards", &Event::cards);
        field("amount", &Event::amount);
        field("seats", &Event::seats);
        field("winners", &Event::winners);
        field("zone", &Event::zone);
        field("board", &Event::board);
        field("exposed", &Event::exposed);
    }
};

struct View {
    Viewer viewer;
    Options options;
    Board board;
    std::optional<Card> lowest;  ///< the card that opens this deal: no hand holds a lower one
    int turn = 0;
    bool is_over = false;

    bool operator==(const View&) const = default;
    static void fields(auto&& field) {
        field("viewer", &View::viewer);
        field("options", &View::options);
        field("board", &View::board);
        field("lowest", &View::lowest);
        field("turn", &View::turn);
        field("is_over", &View::is_over);
    }
};

}  // namespace cardhall::bigtwo
