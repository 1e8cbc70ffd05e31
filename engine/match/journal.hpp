#pragma once

// A match's append-only record: one JSON object a line, a header first. It holds actions and the
// events that they caused, never the state, whose layout stays free to change.

#include <string>
#include <vector>

#include "engine/core/line_file.hpp"
#include "engine/match/deal.hpp"
#include "engine/match/ruleset.hpp"

namespace cardhall {

inline constexpr int journal_version = 1;
/// The one member of the first line of a journal that its room has not released.
inline constexpr std::string_view sealed_journal_format = "cardhall_sealed_journal";
inline constexpr int sealed_journal_version = 1;
inline constexpr std::size_t max_journal_bytes = 256 * mebibyte;

struct JournalHeader {
    int version = 0;
    std::string game;
    RawJson options;
    std::string pool;            ///< the hash that names its file in `pools/`, beside the journals
    std::vector<Hash256> packs;  ///< those of a room, which make up the pool
    std::vector<std::string> banned;  ///< in that room
    std::vector<Player> players;
    std::vector<RawJson> entries;
    RandomKey key;
    std::optional<DealProof> deal;  ///< none in practice, and with a seed
    RawJson position;               ///< the scenario that it began from, in place of a deal
    bool is_practice = false;
    bool is_branch = false;  ///< it took up another match part of the way through
    /// Set if this holds only what that viewer was told: no key, no decks and no moves.
    std::optional<Viewer> viewer;
    /// In a room, a random name that every journal of this match has.
    std::string id;
    /// It is practice that counts towards a run or a tournament, and has no undo.
    bool is_in_series = false;

    bool operator==(const JournalHeader&) const = default;
    static void fields(auto&& field) {
        field("cardhall_journal", &JournalHeader::version);
        field("game", &JournalHeader::game);
        field("options", &JournalHeader::options);
        field("pool", &JournalHeader::pool);
        field("packs", &JournalHeader::packs);
        field("banned", &JournalHeader::banned);
        field("players", &JournalHeader::players);
        field("entries", &JournalHeader::entries);
        field("key", &JournalHeader::key);
        field("deal", &JournalHeader::deal);
        field("position", &JournalHeader::position);
        field("is_practice", &JournalHeader::is_practice);
        field("is_branch", &JournalHeader::is_branch);
        field("viewer", &JournalHeader::viewer);
        field("id", &JournalHeader::id);
        field("is_in_series", &JournalHeader::is_in_series);
    }
};

NAMED_ENUM(RecordType, start, action, concession, undo, definitions, views, seat_change, resumption,
           rewind, edit, sandbox, result);

struct Record {
    RecordType type = RecordType::start;
    std::optional<Seat> seat;
    DecisionId decision{};
    Millis at{};  ///< since the match began, not counting the time between sittings
    RawJson action;
    bool is_automatic = false;  ///< the move was made for the seat, by its client or by a bot
    /// On each step after a `sandbox` record, so that a journal's last lines tell of that too.
    bool is_sandbox = false;
    bool is_hinted = false;  ///< on each step after the player first asked for a hint
    std::optional<Edit> edit;
    std::size_t steps = 0;  ///< how many a rewind takes back
    int turn = 0;
    std::optional<Outcome> outcome;
    std::optional<SeatChange> change;
    StepEvents events;
    std::string_view unread_events;  ///< their JSON, in place of `events`: see `skim_journal`
    std::map<std::string, RawJson> definitions;
    std::vector<RawJson> views;  ///< at a turn's start: each seat's, then the all-seeing one

    bool operator==(const Record&) const = default;
    static void fields(auto&& field) {
        field("type", &Record::type);
        field("seat", &Record::seat);
        field("decision", &Record::decision);
        field("at", &Record::at);
        field("action", &Record::action);
        field("is_automatic", &Record::is_automatic);
        field("is_sandbox", &Record::is_sandbox);
        field("is_hinted", &Record::is_hinted);
        field("edit", &Record::edit);
        field("steps", &Record::steps);
        field("turn", &Record::turn);
        field("outcome", &Record::outcome);
        field("change", &Record::change);
        field("events", &Record::events);
        field("definitions", &Record::definitions);
        field("views", &Record::views);
    }
};

struct Journal {
    JournalHeader header;
    std::vector<Record> records;
};

/// A last line that was cut off is left out. A journal of a newer version is refused.
[[nodiscard]] Result<Journal> parse_journal(std::string_view bytes);
/// The same, for `rerun` alone, which makes the events afresh and needs no views. Those are nearly
/// all of a journal, so views are dropped, and events are left unread in `bytes`.
[[nodiscard]] Result<Journal> skim_journal(std::string_view bytes);

[[nodiscard]] Path new_journal_path(const Path& folder, std::string_view game);
[[nodiscard]] Path pool_path(const Path& folder, std::string_view hash);
/// Stores the ruleset's cards beside the journals in `folder`, if they are not there yet.
[[nodiscard]] Result<> keep_pool(const Path& folder, const Ruleset& ruleset);

}  // namespace cardhall
