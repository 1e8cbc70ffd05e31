#pragma once

#include "engine/games.hpp"
#include "engine/match/match.hpp"

namespace cardhall::test {

/// A short seeded match of a shipped game, in which every seat moves at random.
struct RandomMatch {
    RandomMatch(GameId game, std::uint64_t seed, std::optional<Path> journal_folder = {});
    RandomMatch(std::shared_ptr<const Ruleset> rules, const MatchSetup& setup);

    /// The move that the seat to act would make.
    [[nodiscard]] Intent pick();
    /// Stops at the result.
    void play(std::size_t most_moves);
    /// The seats, the spectator and the all-seeing one.
    [[nodiscard]] std::vector<Viewer> viewers() const;

    std::shared_ptr<const Ruleset> ruleset;
    RandomStream random;
    Match match;
};

}  // namespace cardhall::test
