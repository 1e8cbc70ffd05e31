#pragma once

#include "engine/record/played_match.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall {

/// Advice to meet another bot than the one that the player met last in a game.
struct LevelAdvice {
    BotLevel played{};
    BotLevel suggested{};
    /// The latest matches against `played`, and how many of those were won.
    int matches = 0;
    int won = 0;
};

/// The next level after three unaided wins in the last four matches, and the one before after four
/// losses. `matches` are the oldest first.
[[nodiscard]] std::optional<LevelAdvice> level_advice(std::span<const PlayedMatch> matches,
                                                      std::string_view game);

[[nodiscard]] std::string advice_text(const LevelAdvice& advice, const Catalogue& catalogue);

}  // namespace cardhall
