#pragma once

// Finds the changes that would make a deck win more. docs/rating.md has the method.

#include "engine/games/duel/rating/paired_games.hpp"
#include "engine/games/duel/rating/rating.hpp"

namespace cardhall::duel::rating {

struct Suggestion {
    Swap swap;  ///< of one copy
    Estimate gain;

    bool operator==(const Suggestion&) const = default;
};

struct DeckAdvice {
    /// Those that surely gain, the best first. The deck is legal with any or all of them.
    std::vector<Suggestion> suggestions;
    double deck_wins = 0;  ///< the share that it wins against the rivals as it is

    bool operator==(const DeckAdvice&) const = default;
};

/// The advice depends on `seed`, and not on the threads.
struct DeckSearch {
    Deck deck;  ///< a legal one
    std::vector<Deck> rivals;
    std::vector<std::string> banned;
    std::uint64_t seed = 0;
    /// The part of the usual number of games that it plays.
    double share = 1;
    std::size_t threads = 1;
    std::stop_token stop;
    /// Is given a part from 0 to 1, on the caller's thread.
    std::function<void(double done)> on_progress;
};

/// After a stop it suggests nothing.
[[nodiscard]] DeckAdvice suggest_changes(const Pool& pool, const DeckSearch& search);

/// The starter decks that are legal with the library's cards.
[[nodiscard]] std::vector<Deck> legal_starters(const Library& library);

void make_swap(Deck& deck, const Swap& swap);

}  // namespace cardhall::duel::rating
