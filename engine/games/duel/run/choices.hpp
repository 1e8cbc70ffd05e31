#pragma once

// How a run begins, what its player can do between fights, and what follows from it and from a
// fight.

#include "engine/core/seat.hpp"
#include "engine/games/duel/run/run.hpp"

namespace cardhall::duel::run {

NAMED_ENUM(ChoiceKind, go, answer, take, remove, improve, copy, rest, skip);

struct Choice {
    ChoiceKind kind = ChoiceKind::skip;
    std::size_t index = 0;  ///< of the stop to go to, or of an answer
    CardId card{};

    bool operator==(const Choice&) const = default;
};

/// `hero` and `difficulty` are places in the course's lists.
[[nodiscard]] Run begin_run(const Course& course, std::size_t hero, std::size_t difficulty,
                            std::uint32_t seed);

/// None during a fight, or once the run is over.
[[nodiscard]] std::vector<Choice> choices_in(const Course& course, const Run& run);
/// `choice` is one of those.
void choose(const Course& course, Run& run, const Choice& choice);

/// The player was seat 0. A drawn fight is played again.
void finish_fight(const Course& course, Run& run, const Outcome& outcome);

}  // namespace cardhall::duel::run
