#pragma once

#include "engine/match/match.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {

/// A short seeded match of a shipped game, in which every seat moves at random.
struct RandomMatch {
    RandomMatch(GameId game, std::uint64_t seed, std::optional<Path> journal_folder = {});
    RandomMatch(SharedRuleset rules, const MatchSetup& setup);

    /// The move that the seat to act would make.
    [[nodiscard]] Intent pick();
    /// Stops at the result.
    void play(std::size_t most_moves);
    /// The seats, the spectator and the all-seeing one.
    [[nodiscard]] std::vector<Viewer> viewers() const;

    SharedRuleset ruleset;
    RandomStream random;
    Match match;
};

}  // namespace cardhall::test
