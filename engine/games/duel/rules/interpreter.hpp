#pragma once

// Runs effects one node at a time. All that it knows between two nodes is in `State::effect`, so a
// state can be copied, stored or sampled in the middle of a choice.

#include "engine/games/duel/rules/referee.hpp"
#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

void start_effect(Referee& referee, const Trigger& trigger, const Targets& targets);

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

/// False for the other side's cards with Stealth.
[[nodiscard]] inline bool can_be_chosen(const Card& card, Seat chooser) {
    return !card.has(Keyword::stealth) || card.controller == chooser || !in_play.has(card.zone);
}
[[nodiscard]] bool can_be_chosen(const State& state, const CardRef& card, Seat chooser);

}  // namespace cardhall::duel
