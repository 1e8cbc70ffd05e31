#pragma once

// Runs effects one node at a time. All that it knows between two nodes is in `State::effect`, so a
// state can be copied, stored or sampled in the middle of a choice.

#include "engine/games/duel/rules/referee.hpp"
#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

/// Clears the effect, and returns its scope for the caller to fill in.
Scope& new_effect(State& state);
/// Starts on the ability of that scope's trigger.
void start_effect(Referee& referee);

/// Runs the top node. If it has a question, the stage becomes `choice`.
void step(Referee& referee);
/// Takes the pick, or nothing for Done, and goes on with the node that asked.
void answer(Referee& referee, std::optional<std::size_t> pick);

struct ChoiceOptions {
    std::size_t count = 0;
    bool may_finish = false;
};

[[nodiscard]] ChoiceOptions choice_options(const Pool& pool, const State& state);
/// The options of a choice among cards. Their order does not tell the order of a deck, unless the
/// choice is to put it in order.
[[nodiscard]] Selection choice_cards(const Pool& pool, const State& state);

/// The cards that a seat can neither target nor choose.
[[nodiscard]] inline SlotSet out_of_reach(const State& state, Seat chooser) {
    return (state.masks.having[Keyword::stealth] | state.under(CardRule::cannot_be_targeted)) &
           state.masks.of(other(chooser));
}

}  // namespace cardhall::duel
