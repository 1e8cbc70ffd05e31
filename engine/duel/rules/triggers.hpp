#pragma once

#include "engine/duel/rules/referee.hpp"

namespace cardhall::duel {

/// The abilities that a card had as it left play, when it no longer has them to ask.
struct Departed {
    FixedVector<AbilityId, 24> abilities;
    std::uint16_t arrival = 0;
    std::uint8_t place = 0;
    Keywords keywords;
};

/// A moment as abilities see it. Its cause is the referee's origin.
struct Happening {
    Moment moment = Moment::played;
    CardRef subject;
    CardRef source;
    int amount = 0;
    const Departed* departed = nullptr;
};

/// Gathers the triggers of things that happen at once, and queues them in the order of the rules:
/// by priority number, then the active seat's first, then by their cards' arrival.
class TriggerBatch {
public:
    explicit TriggerBatch(Referee& referee) : referee_(referee) {}

    void add(const Happening& happening);
    void queue();

private:
    struct Entry {
        Trigger trigger;
        int rank = 0;
    };

    /// Keeps the trigger if it answers the happening, and returns whether it does.
    bool consider(const Happening& happening, Trigger trigger, std::uint16_t arrival);

    Referee& referee_;
    FixedVector<Entry, max_waiting + 1> entries_;
    bool numbered_ = false;
};

void raise(Referee& referee, const Happening& happening);

/// What is left of a move or of damage once the before-abilities have had their say.
struct Verdict {
    CardRef subject;
    int amount = 0;
    bool prevented = false;
    std::optional<Zone> instead;
};

[[nodiscard]] Verdict intercept(Referee& referee, Happening happening);

/// Starts the oldest waiting trigger's effect, unless its card has left.
void start_next_trigger(Referee& referee);

}  // namespace cardhall::duel
