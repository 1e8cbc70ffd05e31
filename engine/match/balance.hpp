#pragma once

// What many games say of decks, cards and length. It holds only counts, so that runs add up.

#include <map>
#include <span>
#include <string>

#include "engine/match/ruleset.hpp"

namespace cardhall {

/// In how many games something came about, out of those in which it could have.
struct Frequency {
    struct Interval {
        double low = 0;
        double high = 1;
    };

    std::uint64_t games = 0;
    std::uint64_t count = 0;

    void add(bool came_about) { *this += {1, came_about ? 1U : 0U}; }
    Frequency& operator+=(const Frequency& other);
    /// 0 if there are no games.
    [[nodiscard]] double rate() const;
    /// Wilson's score interval, at 95%.
    [[nodiscard]] Interval interval() const;

    bool operator==(const Frequency&) const = default;
    static void fields(auto&& field) {
        field("games", &Frequency::games);
        field("count", &Frequency::count);
    }
};

using Frequencies = std::map<std::string, Frequency>;

/// How many games lasted each number of turns.
struct Lengths {
    std::map<int, std::uint64_t> games;

    /// The least length that this part of the games did not exceed; 0 if there are no games.
    [[nodiscard]] int quantile(double part) const;
    bool operator==(const Lengths&) const = default;
};

/// A draw counts as a game that was not won.
struct Balance {
    Lengths lengths;
    /// Games in which a player added to a chain that had links already.
    Frequency responses;
    /// The wins of each deck against each other one. Mirror matches are left out.
    std::map<std::string, Frequencies> matchups;
    /// By id, the wins of the seats that drew a card or kept it in their opening hands.
    Frequencies cards;

    /// `decks` names each seat's. It is empty for a game without decks, which has only its length.
    void add(const PlayoutResult& game, std::span<const std::string> decks);
    Balance& operator+=(const Balance& other);
    /// The wins of each deck against all others.
    [[nodiscard]] Frequencies decks() const;

    bool operator==(const Balance&) const = default;
};

}  // namespace cardhall
