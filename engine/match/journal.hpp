#pragma once

// A match's append-only record: one JSON object a line, a header first. It holds actions and the
// events that they caused, never the state, whose layout stays free to change.

#include <future>
#include <string>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/system.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall {

inline constexpr int journal_version = 1;
inline constexpr std::size_t max_journal_bytes = 256 * mebibyte;

struct JournalHeader {
    int version = 0;
    std::string game;
    RawJson options;
    std::string pool;  ///< the hash that names its file in `pools/`, beside the journals
    std::vector<Player> players;
    std::vector<RawJson> entries;
    RandomKey key;

    bool operator==(const JournalHeader&) const = default;
    static void fields(auto&& field) {
        field("cardhall_journal", &JournalHeader::version);
        field("game", &JournalHeader::game);
        field("options", &JournalHeader::options);
        field("pool", &JournalHeader::pool);
        field("players", &JournalHeader::players);
        field("entries", &JournalHeader::entries);
        field("key", &JournalHeader::key);
    }
};

NAMED_ENUM(RecordType, start, action, concession, undo, definitions, views);

struct Record {
    RecordType type = RecordType::start;
    std::optional<Seat> seat;
    DecisionId decision{};
    RawJson action;
    Telling events;
    std::map<std::string, RawJson> definitions;
    std::vector<RawJson> views;  ///< at a turn's start: each seat's, then the all-seeing one

    bool operator==(const Record&) const = default;
    static void fields(auto&& field) {
        field("type", &Record::type);
        field("seat", &Record::seat);
        field("decision", &Record::decision);
        field("action", &Record::action);
        field("events", &Record::events);
        field("definitions", &Record::definitions);
        field("views", &Record::views);
    }
};

/// After the first failure it writes nothing more, and `failure()` says why.
class JournalWriter {
public:
    /// Starts a new file in `folder`, and stores `pool` there if it is not stored yet.
    JournalWriter(const Path& folder, const JournalHeader& header, std::string_view pool);

    /// The line has reached the operating system when this returns.
    void append(const Record& record);
    /// Starts pushing what was written to the disk, on another thread.
    void sync();

    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

private:
    void write_line(const RawJson& json);

    Path path_;
    File file_;
    std::optional<Error> failure_;
    std::future<bool> syncing_;  // after the file, so that it is waited for before that closes
};

struct Journal {
    JournalHeader header;
    std::vector<Record> records;
};

/// A last line that was cut off is left out. A journal of a newer version is refused.
[[nodiscard]] Result<Journal> read_journal(const Path& path);

}  // namespace cardhall
