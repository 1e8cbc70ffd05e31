#pragma once

#include <ctime>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/record/journal_facts.hpp"

namespace cardhall {

NAMED_ENUM(MatchResult, won, lost, drawn);

/// A finished match, from the side of the player whose record it is in.
struct PlayedMatch {
    std::time_t date = 0;
    std::string game;
    MatchResult result = MatchResult::drawn;
    std::optional<BotLevel> bot;      ///< the strongest at the table
    std::vector<std::string> people;  ///< the others there
    DeckLabel deck;
    DeckLabel opposing_deck;  ///< in a match of two
    bool has_undo = false;
    bool has_hint = false;

    [[nodiscard]] bool is_aided() const { return has_undo || has_hint; }
    bool operator==(const PlayedMatch&) const = default;
};

/// Each match that the player finished outside the sandbox, once, and the oldest first. A result
/// that was taken back stands until the match has another. `facts` are in the order written.
[[nodiscard]] std::vector<PlayedMatch> matches_in(std::span<const JournalFacts> facts);

}  // namespace cardhall
