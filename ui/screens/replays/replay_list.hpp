#pragma once

#include <atomic>
#include <mutex>
#include <span>
#include <thread>

#include "engine/replays/archive.hpp"
#include "ui/context/app_context.hpp"

namespace cardhall::ui::replays {

/// Where the player is in the browser, which is kept while a replay is watched.
struct BrowserState {
    std::string game;  ///< any, if empty
    std::string search;
    Path picked;

    bool operator==(const BrowserState&) const = default;
};

/// The matches in the data folder that the browser asks for. They arrive from another thread, the
/// newest first.
class ReplayList {
public:
    explicit ReplayList(const AppContext& app) : app_(app) {}

    /// Takes what has been read since, and applies the game and the search. Returns whether
    /// anything has changed.
    bool follow(const BrowserState& state);
    [[nodiscard]] bool is_whole() const { return is_whole_; }
    /// Whether there is none at all, whatever is asked for.
    [[nodiscard]] bool has_no_matches() const { return archive_.entries().empty(); }

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] const Archive::Entry& operator[](std::size_t row) const {
        return archive_.entries()[rows_[row]];
    }
    [[nodiscard]] std::optional<std::size_t> row_of(const Path& file) const;
    [[nodiscard]] Result<> erase(std::span<const std::size_t> rows);
    /// Of the matches that are asked for.
    [[nodiscard]] std::uintmax_t bytes() const { return bytes_; }

private:
    void start_reading();
    void apply_search();

    const AppContext& app_;
    Archive archive_;
    std::vector<std::string> texts_;  ///< by entry, what a search looks in; empty until it does
    std::vector<std::size_t> rows_;
    std::uintmax_t bytes_ = 0;
    BrowserState asked_;
    bool is_whole_ = false;

    std::mutex mutex_;
    std::vector<JournalSummary> arrived_;
    std::atomic<bool> has_read_all_ = false;
    std::jthread reader_;  // last, so that it stops first
};

}  // namespace cardhall::ui::replays
