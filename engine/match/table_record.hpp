#pragma once

// What outlives a connection to a table, or the program that runs it.

#include "engine/match/notice.hpp"

namespace cardhall {

/// How much a returning client has had already.
struct Progress {
    MatchId match;          ///< the default for none
    DecisionId decision{};  ///< of its last update

    bool operator==(const Progress&) const = default;
    static void fields(auto&& field) {
        field("match", &Progress::match);
        field("decision", &Progress::decision);
    }
};

/// A seat, as it is kept across a restart.
struct SavedSeat {
    Player player;
    RawJson entry;
    bool was_dealt = false;  ///< the table's last match is this person's to see
    bool is_lent = false;    ///< by their own wish, so coming back does not end it

    bool operator==(const SavedSeat&) const = default;
    static void fields(auto&& field) {
        field("player", &SavedSeat::player);
        field("entry", &SavedSeat::entry);
        field("was_dealt", &SavedSeat::was_dealt);
        field("is_lent", &SavedSeat::is_lent);
    }
};

struct SavedTable {
    std::vector<SavedSeat> seats;
    std::uint32_t matches = 0;
    HouseRules played;     ///< those of the last match
    std::string journal;   ///< the name of its file; empty if there is none
    bool is_held = false;  ///< see `Table::restore`

    bool operator==(const SavedTable&) const = default;
    static void fields(auto&& field) {
        field("seats", &SavedTable::seats);
        field("matches", &SavedTable::matches);
        field("played", &SavedTable::played);
        field("journal", &SavedTable::journal);
        field("is_held", &SavedTable::is_held);
    }
};

/// An absence that the host's own stop may have caused is never settled unasked.
enum class Absence : std::uint8_t { unexplained, excused };

}  // namespace cardhall
