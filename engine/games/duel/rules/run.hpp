#pragma once

#include "engine/games/duel/rules/referee.hpp"
#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

/// What a node's behaviour works with, for one visit. A node is finished when its function
/// returns, unless it has called `enter`, `run_body` or `ask`.
class Run {
public:
    explicit Run(Referee& acting);

    Referee& referee;
    State& state;
    Frame& frame;
    Scope& scope;
    const Node& node;
    const Evaluator evaluate;
    const Seat you;

    Selection targets;  ///< what the node's `target` came to, on its first visit
    bool is_answered = false;
    std::optional<std::size_t> pick;  ///< the answer; nothing for Done

    [[nodiscard]] int amount() const { return evaluate.amount(node.amount); }
    /// The node's count, 1 by default, and no more than any zone could take.
    [[nodiscard]] std::size_t count() const;
    /// Whether the link is about to be cut. A node that does much stops then.
    [[nodiscard]] bool is_overspent() const { return referee.meter.is_overspent(); }
    /// The seats that the node's `who` names, yours first.
    [[nodiscard]] FixedVector<Seat, 2> seats() const;
    /// Visits the targets that are still in one of `zones`, until the link has overspent.
    void for_each_target(Zones zones, auto&& visit) {
        for (const CardRef& target : targets) {
            if (is_overspent()) return;
            Card* card = state.find(target.handle);
            if (card != nullptr && zones.has(card->zone)) visit(*card);
        }
    }

    /// Makes "it" mean the cards given here, in place of the targets. An empty one is passed over.
    void produce(const CardRef& card);

    /// Goes on with another node in this one's place; `none` just finishes.
    void enter(NodeId next);
    /// Runs the node's body, and then visits the node again.
    void run_body();
    /// Visits the node again with the answer.
    void ask(ChoiceKind kind, Seat seat);

    /// For the interpreter: records "it", and drops the frame if the node is finished.
    void close();

private:
    decltype(Scope::it) produced_;
    bool has_produced_ = false;
    bool continues_ = false;
};

}  // namespace cardhall::duel
