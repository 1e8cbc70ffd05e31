#pragma once

// What every game's bots are given to think with, and what they come back with.

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/core/json.hpp"
#include "engine/core/message.hpp"

namespace cardhall {

/// How long a searching bot may think about one move. By default it does a fixed count of work,
/// so that its move depends on its view and its key alone.
struct SearchBudget {
    /// It thinks for up to this long, in place of the count.
    std::optional<std::chrono::milliseconds> time;
    /// It gives up the rest of the count when this much time has gone.
    std::optional<std::chrono::milliseconds> deadline;
    /// The part of the count that it does.
    double share = 1;
    /// It answers at once, with its best move so far.
    std::stop_token stop;
    /// Duel's `master` does its count on each of so many threads.
    std::size_t threads = 1;

    /// For one step of a search, which may take this fraction of it.
    [[nodiscard]] SearchBudget part(double fraction) const;
};

/// Measures one search against its budget, from the moment that it is made.
class Effort {
public:
    /// `count` is the bot's whole count, in the units that it passes to `add`.
    Effort(SearchBudget budget, std::uint64_t count);

    void add(std::uint64_t work) { done_ += work; }
    [[nodiscard]] std::uint64_t done() const { return done_; }
    /// From 0; the search must end at 1. It may read the clock, which takes some 30 ns.
    [[nodiscard]] double used() const;
    [[nodiscard]] bool is_spent() const { return used() >= 1; }

private:
    SearchBudget budget_;
    double count_;
    std::uint64_t done_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// A move that a bot has looked into.
struct Candidate {
    std::size_t action = 0;    ///< an index among the legal moves
    double value = 0;          ///< the bot's estimate of its chance to win with it, from 0 to 1
    std::uint32_t trials = 0;  ///< how many invented worlds that rests on
};

/// Asks a search how much better its pick is than another move.
struct Comparing {
    /// An index among the legal moves. Without one, the search takes an obvious alternative.
    std::optional<std::size_t> with;
};

/// How another move falls short of a bot's pick, in invented worlds that had no part in the pick.
struct MoveComparison {
    std::size_t other = 0;  ///< an index among the legal moves
    double loss = 0;        ///< in the chance to win
    double error = 0;       ///< the standard error of that
    /// What the search found to be the difference, for `Ruleset::word_reason`. It has no key if the
    /// search found nothing to name.
    Message reason;
    /// The moves that the bot means to make after its pick, as far as it can tell now.
    std::vector<RawJson> sequel;
};

struct BotDecision {
    std::size_t pick = 0;  ///< an index among the legal moves
    /// The pick first, then the others from best to worst. Only a search gives any.
    std::vector<Candidate> candidates;
    std::uint64_t positions = 0;  ///< that Duel's search reached by trying a move
    /// If one was asked for, and there was another move to compare.
    std::optional<MoveComparison> comparison;
    /// In place of the pick, where the list cannot hold every legal move, such as every deck.
    RawJson unlisted;

    [[nodiscard]] const RawJson& move_among(const std::vector<RawJson>& actions) const {
        return unlisted != RawJson{} ? unlisted : actions.at(pick);
    }
};

}  // namespace cardhall
