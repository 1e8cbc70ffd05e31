#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "engine/module/games.hpp"
#include "engine/record/played_match.hpp"
#include "engine/record/series_result.hpp"

namespace cardhall {

// The record is `record.jsonl` and `series.jsonl` in the data folder. docs/record.md has their
// format.

inline constexpr int record_version = 1;

struct PlayerRecord {
    std::vector<PlayedMatch> matches;  ///< the oldest first
    std::vector<SeriesResult> series;  ///< likewise
    /// Why it holds more than its file does. Deleting a journal could then lose its match.
    std::optional<Error> unsaved;
    std::optional<Error> damage;  ///< the first line of the file that was passed over
};

[[nodiscard]] Path record_path(const Path& data);

/// Reads the record, after adding to it the journals that it lacks. If it is stopped, it keeps
/// those that it has read so far. Any thread or program may call it.
[[nodiscard]] PlayerRecord update_record(const Path& data, const Games& games,
                                         const std::stop_token& stop = {});

/// Adding the same one again changes nothing in the record.
[[nodiscard]] Result<> add_to_record(const Path& data, const SeriesResult& result);

/// Adds one journal, with no look at the others.
[[nodiscard]] Result<> add_to_record(const Path& data, const Games& games, const Path& journal);

}  // namespace cardhall
