#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/core/message.hpp"
#include "engine/core/random.hpp"
#include "engine/core/result.hpp"
#include "engine/core/seat.hpp"

namespace cardhall {

/// Where a game puts what happens, unfiltered. Search passes null, and then no event is built.
template <class Event>
using EventSink = std::vector<Event>*;

/// A game is value types and functions over them. One seat acts at a time, unless the game
/// `IsSimultaneous`.
///
/// - `Rules` is immutable and public: the options and the card pool. It also names ids in JSON.
/// - `Entry` is what a seat brings and the others may not see, such as its deck.
/// - `State` owns no memory, even in the middle of an effect, so a snapshot is a copy.
/// - `Action` is a whole move. `Event` holds the resulting values of one thing that happened.
/// - `View` is built by adding what a viewer may know.
template <class G>
concept Game =
    std::copyable<typename G::State> && std::is_trivially_destructible_v<typename G::State> &&
    std::equality_comparable<typename G::Action> && std::equality_comparable<typename G::View> &&
    requires(const typename G::Rules& rules, const typename G::Entry& entry,
             std::span<const typename G::Entry> entries, typename G::State& state,
             const typename G::State& seen, const typename G::Action& action,
             std::vector<typename G::Action>& actions, const typename G::Event& event,
             EventSink<typename G::Event> sink, const typename G::View& view, const RandomKey& key,
             RandomStream& random, Viewer viewer, Seat seat) {
        { G::id } -> std::convertible_to<std::string_view>;
        { G::fewest_seats } -> std::convertible_to<std::size_t>;
        { G::most_seats } -> std::convertible_to<std::size_t>;

        // Why a seat may not bring this, or nothing if it may.
        { G::why_not_enter(rules, entry) } -> std::same_as<std::optional<Message>>;
        // One entry a seat.
        { G::start(rules, entries, key, sink) } -> std::same_as<typename G::State>;
        // Nothing once the game is over.
        { G::to_act(rules, seen) } -> std::same_as<std::optional<Seat>>;
        // Replaces the contents of `actions`, in an order that tells no secret.
        { G::legal(rules, seen, actions) };
        // Why `action`, which may be any value at all, is not legal; nothing if it is.
        { G::why_not(rules, seen, action) } -> std::same_as<std::optional<Message>>;
        // Plays a legal action, up to the next decision.
        { G::apply(rules, state, action, sink) };
        // Any seat, at any time before the end.
        { G::concede(rules, state, seat, sink) };
        { G::outcome(rules, seen) } -> std::same_as<std::optional<Outcome>>;
        // A number that changes when a turn begins.
        { G::turn(seen) } -> std::same_as<int>;

        { G::view(rules, seen, viewer) } -> std::same_as<typename G::View>;
        // What `viewer` is told of an event, if anything.
        { G::seen_by(event, viewer) } -> std::same_as<std::optional<typename G::Event>>;
        // Whether an event shows `seat` a card that was hidden from it.
        { G::shows_hidden(event, seat) } -> std::same_as<bool>;
        // A state that gives this view, with all that the view hides invented.
        { G::sample(rules, view, random) } -> std::same_as<typename G::State>;
        // The first broken invariant, if any.
        { G::check(rules, seen) } -> std::same_as<Result<>>;
    };

/// A game whose seats each move once in a turn, in any order. An action names its seat, `to_act` is
/// the first seat that is awaited, and `legal` gives that seat's moves.
template <class G>
concept IsSimultaneous =
    requires(const typename G::Rules& rules, const typename G::State& state,
             typename G::Action action, std::vector<typename G::Action>& actions) {
        { G::awaits(state, action.seat) } -> std::same_as<bool>;
        { G::legal_for(rules, state, action.seat, actions) };
        // The time for this turn, as a multiple of a table's usual time.
        { G::turn_length(state) } -> std::same_as<double>;
    };

/// A game in which some moves can be taken back without asking. `can_take_back` is given an action
/// and its events, and must say no if they showed the seat anything that it did not know. A move
/// after which another seat is to act is final, whatever it says.
template <class G>
concept HasUndo =
    requires(const typename G::Action& action, std::span<const typename G::Event> events) {
        { G::can_take_back(action, events) } -> std::same_as<bool>;
    };

}  // namespace cardhall
