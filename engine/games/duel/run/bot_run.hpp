#pragma once

#include "engine/bots/decision.hpp"
#include "engine/games/duel/draft/ratings.hpp"
#include "engine/games/duel/run/choices.hpp"

namespace cardhall::duel::run {

/// A bot's choice between fights. It takes, improves and removes cards by their `ratings`. Its way,
/// its answers and its treasures are random, so that many runs show what each of those is worth.
[[nodiscard]] Choice bot_choice(const Course& course, const Run& run, const draft::Ratings& ratings,
                                RandomStream& random);

/// Plays a run on to its end, with a bot of that level in the player's seat.
[[nodiscard]] Run bot_run(const Course& course, Run run, BotLevel level,
                          const draft::Ratings& ratings, const SearchBudget& budget);

}  // namespace cardhall::duel::run
