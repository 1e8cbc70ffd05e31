#pragma once

#include "engine/match/table.hpp"
#include "net/room/room_record.hpp"

namespace cardhall::net {

/// One of a room's tables: what is saved of it, and the table itself.
struct RoomTable : TableRecord {
    RoomTable(TableRecord record, const SharedRuleset& ruleset, const TableOptions& options)
        : TableRecord(std::move(record)), table(ruleset, plan.seats, options) {}

    Table table;

    /// Its journals show decks that a tournament is still to be played with.
    [[nodiscard]] bool has_secret_decks() const { return pairing || table.leads_to_tournament(); }
};

}  // namespace cardhall::net
