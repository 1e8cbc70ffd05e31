#pragma once

#include <variant>

#include "engine/core/edit.hpp"
#include "engine/core/game.hpp"
#include "engine/core/json.hpp"

namespace cardhall {

struct Concession {
    Seat seat{};
};

/// Anything that changes a game after its start.
template <class Action>
using StepInput = std::variant<Action, Concession, Edit>;

/// A game with a sandbox. A refused edit may leave the state and the events half changed.
template <class G>
concept HasEdits = requires(const typename G::Rules& rules, typename G::State& state,
                            const Edit& edit, EventSink<typename G::Event> sink) {
    { G::edit(rules, state, edit, sink) } -> std::same_as<std::optional<Message>>;
};

/// A game with scenarios. `position` reads one and makes its moves. `scenario` is the text of a
/// file that starts from a state which `is_at_rest`, and reaches the moment after those deeds.
template <class G>
concept HasScenarios =
    requires(const typename G::Rules& rules, const typename G::State& state, const RawJson& json,
             std::span<const StepInput<typename G::Action>> inputs) {
        { G::position(rules, json) } -> std::same_as<Result<typename G::State>>;
        { G::is_at_rest(state) } -> std::same_as<bool>;
        { G::scenario(rules, state, inputs) } -> std::same_as<Result<std::string>>;
    };

template <Game G>
[[nodiscard]] Result<typename G::State> position_in(const typename G::Rules& rules,
                                                    const RawJson& scenario) {
    if constexpr (HasScenarios<G>) return G::position(rules, scenario);
    return fail(error_of("error.scenario.none_for_game"));
}

/// Gives the reason if it is not allowed, and then changes nothing.
template <Game G>
[[nodiscard]] std::optional<Message> attempt(const typename G::Rules& rules,
                                             typename G::State& state,
                                             const StepInput<typename G::Action>& input,
                                             EventSink<typename G::Event> sink) {
    if (!G::to_act(rules, state)) return Message{"refusal.match_over"};
    if (const auto* action = std::get_if<typename G::Action>(&input)) {
        if (auto refusal = G::why_not(rules, state, *action)) return refusal;
        G::apply(rules, state, *action, sink);
    } else if (const auto* concession = std::get_if<Concession>(&input)) {
        G::concede(rules, state, concession->seat, sink);
    } else if constexpr (HasEdits<G>) {
        typename G::State edited = state;
        if (auto refusal = G::edit(rules, edited, std::get<Edit>(input), sink)) return refusal;
        state = edited;
    } else {
        return Message{"refusal.no_sandbox"};
    }
    return std::nullopt;
}

}  // namespace cardhall
