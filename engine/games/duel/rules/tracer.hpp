#pragma once

#include "engine/games/duel/state/pending.hpp"

namespace cardhall::duel {

struct Evaluator;
class Run;

/// Hears what the rules do that no event tells, as they do it. Only an inspector has one.
class Tracer {
public:
    virtual ~Tracer() = default;

    /// No effect is running, and the rules take their next step.
    virtual void go_on() = 0;
    /// An ability waits for this moment, but for another card, phase or turn.
    virtual void overlook(const Trigger& trigger) = 0;
    /// The check of the ability in the evaluator's scope, which has one.
    virtual void check(const Evaluator& evaluate, bool holds) = 0;
    virtual void queue(const Trigger& trigger) = 0;
    /// A waiting trigger is dropped, because its card has left.
    virtual void lapse(const Trigger& trigger) = 0;
    virtual void begin(const Trigger& trigger) = 0;
    /// The top frame is visited, before its targets are picked.
    virtual void visit(const Run& run) = 0;
    /// Its targets are picked, and it is about to act.
    virtual void act(const Run& run) = 0;
    /// That seat's deck is about to be shuffled.
    virtual void shuffle(Seat seat) = 0;
};

}  // namespace cardhall::duel
