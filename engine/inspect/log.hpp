#pragma once

// What happened in a match and why, in words, as an inspector shows it for any game.

#include <limits>

#include "engine/inspect/snapshot.hpp"
#include "engine/match/notice.hpp"

namespace cardhall {

/// Each has the catalogue key `entry.NAME`.
NAMED_ENUM(EntryKind, move, ability, node, check, damage, buff, shuffle, event);

struct Mention {
    CardKey key{};
    std::string id;  ///< empty if it is hidden
    bool operator==(const Mention&) const = default;
};

/// Of a card or, with no `card`, of a seat.
struct ValueChange {
    CardKey card{};
    std::optional<Seat> seat;
    std::string name;
    int from = 0;
    int to = 0;
    bool operator==(const ValueChange&) const = default;
};

/// Fisher-Yates. The cards are by name, with the top of the pile last.
struct Shuffle {
    std::vector<std::string> before;
    std::vector<std::pair<std::size_t, std::size_t>> swaps;

    /// After the first `count` swaps.
    [[nodiscard]] std::vector<std::string> after(std::size_t count) const;
};

struct LogEntry {
    EntryKind kind = EntryKind::event;
    std::optional<std::size_t> parent;  ///< its cause: an earlier entry of the same step
    std::string name;                   ///< the kind of event or node, such as "damaged"
    std::string text;
    std::string source;
    std::string target;
    std::string parameters;
    std::string result;
    bool has_failed = false;
    bool is_minor = false;  ///< bookkeeping, such as a phase or a pass
    /// The moment that it is, or answers, for its subjects; empty if it is no hook.
    std::string hook;
    std::vector<Mention> cards;  ///< whom it happened to, and then the others
    std::size_t subjects = 1;    ///< how many of them it happened to
    CardKey was{};               ///< the first card's key before this, if it has changed
    std::vector<ValueChange> changes;
    std::optional<Shuffle> shuffle;  ///< only for a viewer who sees all
};

/// One step of the recording. Its entries are in the order that they happened. The first is the
/// move, and the only one with no parent.
struct LoggedStep {
    std::optional<Seat> seat;
    int turn = 0;  ///< after it
    Millis at{};
    /// It was run again with tracing. Otherwise there are only its events, with no nodes or checks.
    bool is_traced = false;
    std::vector<LogEntry> entries;
};

/// A moment of a match: just after an event, as a node or ability begins, or at the step's end.
struct Instant {
    static constexpr std::size_t end = std::numeric_limits<std::size_t>::max();

    std::size_t step = 0;
    std::size_t entry = end;
    auto operator<=>(const Instant&) const = default;
};

}  // namespace cardhall
