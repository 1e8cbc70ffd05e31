#pragma once

#include <chrono>

#include <span>
#include <vector>

#include "engine/core/quick_random.hpp"
#include "engine/games/duel/library/library.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::bench {

using Seconds = std::chrono::duration<double>;

/// The frozen copy of the core set and its starter decks.
[[nodiscard]] Result<duel::Library> frozen_library(const Path& assets);

/// Plays random duels between some decks, with no events, one pairing after another. It picks a
/// card, then its targets, then its place, and ends a turn only when no card can act. The games are
/// the same on every run.
class RandomPlayouts {
public:
    /// `pool` must outlive it.
    RandomPlayouts(const duel::Pool& pool, std::span<const duel::DeckFile> decks);

    /// Plays the next game until it ends or reaches `last_turn`. It allocates nothing.
    duel::State play(int last_turn = duel::max_turns + 1);

    /// The same, from any position.
    void play_on(duel::State& state, int last_turn);

    [[nodiscard]] std::uint64_t games() const { return games_; }
    /// Cards played, powers and abilities used, attacks and turn ends. Passes, choices and
    /// mulligans are made, but not counted.
    [[nodiscard]] std::uint64_t actions() const { return actions_; }

private:
    const duel::Pool& pool_;
    std::vector<std::array<duel::Deck, 2>> pairings_;
    RandomStream keys_{RandomKey::from_seed(0, "bench")};
    QuickRandom picks_{1};
    std::uint64_t games_ = 0;
    std::uint64_t actions_ = 0;
};

}  // namespace cardhall::bench
