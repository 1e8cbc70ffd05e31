#pragma once

// A draft of Duel's cards, for 2 to 8 seats. Each opens a booster, takes a card and passes the
// rest, all at once, for three rounds: left, right and left. Then each builds a deck from its pool,
// with which it plays the tournament that follows. In a sealed draft, a seat's pool is five
// boosters. docs/draft.md has the rules and the options in full.

#include <set>

#include "engine/core/game.hpp"
#include "engine/games/duel/draft/view.hpp"

namespace cardhall::duel::draft {

using Cards = FixedVector<CardId, sealed_boosters * booster_size>;

struct Drafter {
    bool has_moved = false;
    bool has_left = false;
    FixedVector<Booster, rounds_of_picks> unopened;
    Booster booster;  ///< as in `SeatView`
    Cards pool;
    CardId hero{};
    Cards deck;
};

struct State {
    Stage stage = Stage::picking;
    int turn = 0;
    FixedVector<Drafter, max_seats> seats;
};

/// A seat brings nothing.
struct Entry {
    bool operator==(const Entry&) const = default;
    static void fields(auto&&) {}
};

struct Draft {
    using Rules = Supply;
    using Entry = draft::Entry;
    using State = draft::State;
    using Action = draft::Action;
    using Event = draft::Event;
    using View = draft::View;

    static constexpr std::string_view id = "draft";
    static constexpr std::size_t fewest_seats = 2;
    static constexpr std::size_t most_seats = 8;

    static std::optional<Message> why_not_enter(const Supply&, const Entry&) {
        return std::nullopt;
    }
    static State start(const Supply& supply, std::span<const Entry> entries, const RandomKey& key,
                       EventSink<Event> sink);

    static bool awaits(const State& state, Seat seat);
    static std::optional<Seat> to_act(const Supply& supply, const State& state);
    /// Of the decks that a seat may build, it lists one for each hero.
    static void legal_for(const Supply& supply, const State& state, Seat seat,
                          std::vector<Action>& actions);
    static void legal(const Supply& supply, const State& state, std::vector<Action>& actions);
    static std::optional<Message> why_not(const Supply& supply, const State& state,
                                          const Action& action);
    static void apply(const Supply& supply, State& state, const Action& action,
                      EventSink<Event> sink);
    /// The seat takes the first card of each booster from now on, and plays no tournament.
    static void concede(const Supply& supply, State& state, Seat seat, EventSink<Event> sink);
    static std::optional<Outcome> outcome(const Supply& supply, const State& state);
    static int turn(const State& state) { return state.turn; }
    static double turn_length(const State& state);

    static View view(const Supply& supply, const State& state, Viewer viewer);
    static std::optional<Event> seen_by(const Event& event, Viewer viewer);
    static bool shows_hidden(const Event& event, Seat seat);
    static void follow(View& view, const Event& event);
    static State sample(const Supply& supply, const View& view, RandomStream& random);
    static Result<> check(const Supply& supply, const State& state);
};
static_assert(Game<Draft> && IsSimultaneous<Draft> && Draft::most_seats <= max_seats);

/// For a journal, as for Duel.
[[nodiscard]] std::map<std::string, RawJson> definitions_named_in(const Supply& supply,
                                                                  const RawJson& json,
                                                                  std::set<std::string>& known);

}  // namespace cardhall::duel::draft
