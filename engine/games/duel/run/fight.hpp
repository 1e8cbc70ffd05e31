#pragma once

// A run's duels, and what is left of it afterwards.

#include "engine/games/duel/library/library.hpp"
#include "engine/games/duel/run/run.hpp"
#include "engine/record/series_result.hpp"
#include "engine/replays/series_match.hpp"

namespace cardhall::duel::run {

/// The player's, with the improved cards.
[[nodiscard]] Deck deck_of(const Course& course, const Run& run);
/// What that opponent has at the run's difficulty.
[[nodiscard]] HeroGifts gifts_of(const Course& course, const Run& run, const Opponent& opponent);

/// The fight in hand. The opponent is named in `language`.
[[nodiscard]] SeriesMatch fight_in(const Course& course, const Run& run, std::string player,
                                   Language language);

/// For the record, dated now.
[[nodiscard]] SeriesResult result_of(const Run& run);
/// How many of a course's difficulties are open, after those results.
[[nodiscard]] std::size_t open_difficulties(const Course& course,
                                            std::span<const SeriesResult> results);

/// The run's deck as one for ordinary duels: with plain cards, as many copies as are allowed, and
/// others added to fill it.
[[nodiscard]] Deck deck_to_keep(const Course& course, const Run& run, const Library& library);

}  // namespace cardhall::duel::run
