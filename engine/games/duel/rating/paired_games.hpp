#pragma once

#include <cstdint>
#include <stop_token>

#include "engine/games/duel/rating/lineup.hpp"
#include "engine/games/duel/rating/player.hpp"

namespace cardhall::duel::rating {

/// What one deal showed. A win counts 1 and a draw a half.
struct DealResult {
    double gain = 0;      ///< from the card, as a mean over the places that it could have taken
    double drawn = 0;     ///< the share of those places that the game reached
    double host_won = 0;  ///< without the card
    std::uint64_t games = 0;
    std::int64_t work = 0;
};

/// One card of a deck, and another in its place.
struct Swap {
    CardId out{};
    CardId in{};

    bool operator==(const Swap&) const = default;
};

/// One deal, in which each swap is tried on its own in the first deck. A card is taken out by no
/// more swaps than the deck has copies of it.
struct SwapTrial {
    std::array<Deck, 2> decks;
    RandomKey key;
    std::vector<Swap> swaps;
};

struct SwapResults {
    double host_won = 0;
    std::vector<double> gains;  ///< by swap; 0 where its card was never drawn
};

[[nodiscard]] SwapResults play_swaps(const Pool& pool, const SwapTrial& trial, Player& player,
                                     const std::stop_token& stop);

/// Plays deal number `deal` without the card, and again with it in place of each comparable card
/// that was drawn. The result depends on nothing that `player` has played before, and means nothing
/// after a stop.
[[nodiscard]] DealResult play_deal(const Pool& pool, const Lineup& lineup, Player& player,
                                   std::uint64_t seed, std::uint64_t deal,
                                   const std::stop_token& stop);

}  // namespace cardhall::duel::rating
