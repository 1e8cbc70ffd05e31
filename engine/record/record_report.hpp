#pragma once

#include <array>
#include <chrono>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/record/next_level.hpp"
#include "engine/text/catalogue.hpp"

namespace cardhall {

// The sums of a record, for its screen and for the command line.

struct Score {
    int played = 0;
    int won = 0;
    int lost = 0;
    int drawn = 0;
    int with_undos = 0;
    int with_hints = 0;
    int won_unaided = 0;  ///< with neither

    void add(const PlayedMatch& match);
    Score& operator+=(const Score& more);
    /// From 0 to 100.
    [[nodiscard]] int percent_won() const {
        return played == 0 ? 0 : (200 * won + played) / (2 * played);
    }
    bool operator==(const Score&) const = default;
};

NAMED_ENUM(Breakdown, games, decks, opposing_decks, bots, people);

struct ScoreLine {
    std::string id;
    std::string name;  ///< in the catalogue's language
    Score score;
    std::string game;                     ///< of its latest match
    DeckLabel deck;                       ///< likewise, on a line for a deck
    std::optional<BotLevel> best_beaten;  ///< with no undo or hint
};

struct RecordFilter {
    std::string game;  ///< any, if empty
    bool only_unaided = false;

    bool operator==(const RecordFilter&) const = default;
};

struct RecordReport {
    Score score;
    /// Wins in a row up to the latest match, or below 0 losses. A draw ends either.
    int streak = 0;
    int best_streak = 0;
    std::vector<const PlayedMatch*> matches;  ///< those that count, the oldest first
    /// Bots are by level, and the others from the most played.
    std::array<std::vector<ScoreLine>, enum_count<Breakdown>> lines;
    std::map<std::chrono::sys_days, Score> days;  ///< by the local date
    std::optional<LevelAdvice> advice;            ///< for the game of the latest match

    [[nodiscard]] const std::vector<ScoreLine>& by(Breakdown breakdown) const {
        return lines.at(index_of(breakdown));
    }
};

/// It points into `matches`.
[[nodiscard]] RecordReport report_on(std::span<const PlayedMatch> matches,
                                     const RecordFilter& filter, const Games& games,
                                     const Catalogue& catalogue);

/// The strongest bot that was beaten with no undo or hint, by the deck with that id or that list.
[[nodiscard]] std::optional<BotLevel> best_bot_beaten(std::span<const PlayedMatch> matches,
                                                      const DeckLabel& deck);

/// Won and lost, and drawn if any was: "12–7".
[[nodiscard]] std::string score_text(const Score& score);
[[nodiscard]] std::string streak_text(int streak, const Catalogue& catalogue);
[[nodiscard]] std::chrono::sys_days local_day(std::time_t date);
/// As in "2026-12-31".
[[nodiscard]] std::string day_text(std::chrono::sys_days day);

NAMED_ENUM(PeriodLength, day, week, month, year);

struct Periods {
    PeriodLength length = PeriodLength::day;
    /// By their first days, with no gaps, up to that of the latest match.
    std::vector<std::pair<std::chrono::sys_days, Score>> scores;
};

/// The shortest periods of which `most` hold every day, or else the latest years.
[[nodiscard]] Periods periods_of(const RecordReport& report, std::size_t most);

}  // namespace cardhall
