#pragma once

#include "engine/games/duel/rules/referee.hpp"

namespace cardhall::duel {

/// The triggers that a card had for its leaving play, when it no longer has them to ask.
struct Departed {
    FixedVector<AbilityId, 24> abilities;
    std::uint16_t arrival = 0;
    std::uint8_t place = 0;
    Keywords keywords;
};

/// A moment as abilities see it. Its cause is the referee's origin.
struct TriggerEvent {
    Moment moment = Moment::played;
    CardRef subject;
    CardRef source;
    int amount = 0;
    const Departed* departed = nullptr;
    CounterId counter{};
};

/// The moments that any ability may answer, which are usually few. `subject` is the card that they
/// happen to, and may be left out if that is in play.
[[nodiscard]] inline Moments awaited(const Referee& referee, CardId subject) {
    return referee.state.masks.awaited | referee.pool[subject].awaits_own;
}
[[nodiscard]] inline Moments awaited(const Referee& referee) {
    return referee.state.masks.awaited;
}

void enqueue(Referee& referee, const Trigger& trigger);
/// For an ability that acts only the first time each turn: notes that it does now, or returns
/// false.
[[nodiscard]] bool take_first_time(Referee& referee, const Trigger& trigger);

/// Gathers the triggers of things that happen at once, and queues them in the order of the rules:
/// by priority number, then the active seat's first, then by their cards' arrival.
class TriggerBatch {
public:
    explicit TriggerBatch(Referee& referee) : referee_(referee) {}

    void add(const TriggerEvent& event);
    void queue() {
        for (const Entry& entry : entries_) {
            // Which were found before the work ran out depends on the order of the slots.
            if (referee_.meter.is_overspent()) break;
            if (take_first_time(referee_, entry.trigger)) enqueue(referee_, entry.trigger);
        }
        entries_.clear();
    }

private:
    struct Entry {
        Trigger trigger;
        int rank = 0;
    };

    /// Keeps the trigger if it answers the event, and returns whether it does.
    bool consider(const TriggerEvent& event, Trigger trigger, std::uint16_t arrival);
    void add_own(const TriggerEvent& event);
    void add_buried(const TriggerEvent& event);

    Referee& referee_;
    FixedVector<Entry, max_waiting + 1> entries_;
    bool numbered_ = false;
};

void queue_triggers_of(Referee& referee, const TriggerEvent& event);

inline void raise(Referee& referee, const TriggerEvent& event) {
    if (awaited(referee, in_play.has(event.subject.zone) ? CardId::none : event.subject.id)
            .has(event.moment))
        queue_triggers_of(referee, event);
}

/// For a moment that happens to no card.
inline void raise(Referee& referee, Moment moment) {
    if (awaited(referee).has(moment)) queue_triggers_of(referee, {moment});
}

/// What is left of a move or of damage once the before-abilities have had their say.
struct Interception {
    CardRef subject;
    int amount = 0;
    bool prevented = false;
    std::optional<Zone> instead;
};

/// They are judged on `position`. Once the link has overspent none is asked: a move then goes
/// ahead, and damage that one might have changed is not dealt.
[[nodiscard]] Interception ask_before_abilities(Referee& referee, TriggerEvent event,
                                                const State& position);

/// False only if no before-ability waits for this moment.
[[nodiscard]] inline bool has_before_abilities(const Referee& referee, Moment moment) {
    const Masks& masks = referee.state.masks;
    const SlotSet listeners = masks.listeners[moment];
    return listeners.meets((masks.granted | masks.keyworded).empty() ? masks.intercepting
                                                                     : SlotSet::all());
}

/// Starts the oldest waiting trigger's effect, unless its card has left.
void start_next_trigger(Referee& referee);

}  // namespace cardhall::duel
