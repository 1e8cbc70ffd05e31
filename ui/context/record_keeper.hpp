#pragma once

#include <future>
#include <memory>
#include <optional>

#include "engine/record/record_file.hpp"

namespace cardhall::ui {

/// The player's record, which it brings up to date on another thread.
class RecordKeeper {
public:
    /// With no folder it stays empty. `games` must outlive this.
    RecordKeeper(std::optional<Path> data, const Games& games)
        : data_(std::move(data)), games_(games) {}
    ~RecordKeeper() { stop_.request_stop(); }
    RecordKeeper(const RecordKeeper&) = delete;
    RecordKeeper& operator=(const RecordKeeper&) = delete;

    /// Call when there may be new journals. It starts at the next tick.
    void refresh() { is_stale_ = true; }
    [[nodiscard]] Result<> add(const SeriesResult& result) {
        refresh();
        return data_ ? add_to_record(*data_, result) : Result<>();
    }
    /// Returns whether `record` is another.
    bool tick();
    [[nodiscard]] bool is_current() const { return !data_ || (!is_stale_ && !work_.valid()); }
    /// Never null.
    [[nodiscard]] const std::shared_ptr<const PlayerRecord>& record() const { return record_; }

private:
    std::optional<Path> data_;
    const Games& games_;
    std::shared_ptr<const PlayerRecord> record_ = std::make_shared<PlayerRecord>();
    bool is_stale_ = true;
    std::stop_source stop_;
    std::future<PlayerRecord> work_;
};

}  // namespace cardhall::ui
