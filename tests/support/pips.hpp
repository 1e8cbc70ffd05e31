#pragma once

// Pips is a game for three that exists to show that nothing shared assumes Duel.
//
// The pack has three cards of each rank from 1 to 8. Each seat is dealt three, face down. A turn is
// one move: play a card and score its rank, draw from the stock, snatch a card at random from
// another hand, or pass. A hand holds five cards at most. The highest score after the last turn
// wins, or the last seat that has not conceded.

#include "engine/core/fixed_vector.hpp"
#include "engine/core/game.hpp"
#include "engine/module/option_spec.hpp"

namespace cardhall::test {

enum class PipCard : std::uint8_t {};
NAMED_ENUM(PipVerb, pass, play, draw, snatch);
NAMED_ENUM(PipNews, opened, drew, played, snatched, passed, conceded, ended);

struct Pips {
    static constexpr std::string_view id = "pips";
    static constexpr std::size_t fewest_seats = 3;
    static constexpr std::size_t most_seats = 3;
    static constexpr std::size_t pack_size = 24;
    static constexpr int last_turn = 30;
    static constexpr int most_head_start = 3;

    using Cards = FixedVector<PipCard, pack_size>;
    using Hand = FixedVector<PipCard, 5>;

    struct Options {
        int turns = last_turn;

        bool operator==(const Options&) const = default;
        static void declare(auto&& option) {
            option("turns", &Options::turns, NumberOption{.least = 3, .most = 60, .step = 3});
        }
        static void fields(auto&& field) { option_fields<Options>(field); }
    };

    struct Rules {
        /// A seat that passes calls a number below this, which makes the list of moves any length.
        int calls = 1;
        /// Whether a seat moves again after playing a card, which it may then take back.
        bool plays_on = false;
        Options options;
    };

    struct Entry {
        int head_start = 0;

        static void fields(auto&& field) { field("head_start", &Entry::head_start); }
    };

    struct Side {
        Hand hand;
        int score = 0;
        bool conceded = false;
    };

    struct State {
        std::array<Side, most_seats> sides;
        Cards stock;
        Cards played;
        int turn = 1;
        Seat mover{};
        RandomStream random;
    };

    struct Action {
        PipVerb verb = PipVerb::pass;
        PipCard card{};
        Seat from{};
        int call = 0;

        bool operator==(const Action&) const = default;
        static void fields(auto&& field) {
            field("verb", &Action::verb);
            field("card", &Action::card);
            field("from", &Action::from);
            field("call", &Action::call);
        }
    };

    struct Event {
        PipNews news = PipNews::opened;
        std::optional<Seat> seat;
        std::optional<Seat> from;
        std::optional<PipCard> card;
        int number = 0;  ///< the cards in the pack, the score after a play, or the call

        static void fields(auto&& field) {
            field("news", &Event::news);
            field("seat", &Event::seat);
            field("from", &Event::from);
            field("card", &Event::card);
            field("number", &Event::number);
        }
    };

    struct SideView {
        Hand hand;  ///< empty if hidden
        std::size_t held = 0;
        int score = 0;
        bool conceded = false;

        bool operator==(const SideView&) const = default;
        static void fields(auto&& field) {
            field("hand", &SideView::hand);
            field("held", &SideView::held);
            field("score", &SideView::score);
            field("conceded", &SideView::conceded);
        }
    };

    struct View {
        std::array<SideView, most_seats> sides;
        Cards played;
        int turn = 0;
        Seat mover{};

        bool operator==(const View&) const = default;
        static void fields(auto&& field) {
            field("sides", &View::sides);
            field("played", &View::played);
            field("turn", &View::turn);
            field("mover", &View::mover);
        }
    };

    static int rank(PipCard card) { return static_cast<int>(card) / 3 + 1; }

    static std::optional<Message> why_not_enter(const Rules& rules, const Entry& entry);
    static State start(const Rules& rules, std::span<const Entry> entries, const RandomKey& key,
                       EventSink<Event> sink);
    static std::optional<Seat> to_act(const Rules& rules, const State& state);
    static void legal(const Rules& rules, const State& state, std::vector<Action>& actions);
    static std::optional<Message> why_not(const Rules& rules, const State& state,
                                          const Action& action);
    static void apply(const Rules& rules, State& state, const Action& action,
                      EventSink<Event> sink);
    static bool can_take_back(const Action& action, std::span<const Event>) {
        return action.verb == PipVerb::play;
    }
    static void concede(const Rules& rules, State& state, Seat seat, EventSink<Event> sink);
    static std::optional<Outcome> outcome(const Rules& rules, const State& state);
    static int turn(const State& state) { return state.turn; }
    static View view(const Rules& rules, const State& state, Viewer viewer);
    static std::optional<Event> seen_by(const Event& event, Viewer viewer);
    static bool shows_hidden(const Event& event, Seat seat) {
        return event.news == PipNews::drew && event.seat == seat;
    }
    static State sample(const Rules& rules, const View& view, RandomStream& random);
    static Result<> check(const Rules& rules, const State& state);
};

static_assert(Game<Pips> && HasUndo<Pips>);

}  // namespace cardhall::test
