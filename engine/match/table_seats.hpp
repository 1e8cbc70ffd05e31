#pragma once

#include <functional>

#include "engine/match/ruleset.hpp"
#include "engine/match/table_record.hpp"

namespace cardhall {

struct TableSeat : SavedSeat {
    Absence absence = Absence::unexplained;
    Millis lost_for{};               ///< while someone was waiting
    bool has_asked_to_undo = false;  ///< since their last move of their own

    [[nodiscard]] bool has_connected_person() const {
        return player.presence == Presence::here && !player.bot;
    }
};

/// Who sits where at a table, and the entries and rules that they bring to its next match. It tells
/// nobody of a change.
class TableSeats {
public:
    /// `starters` is the key from which starter entries are picked.
    TableSeats(SharedRuleset ruleset, std::size_t count, const RandomKey& starters);

    /// These three are as in `Table`.
    [[nodiscard]] tl::expected<Seat, Message> sit(Entrant entrant, std::optional<Seat> wanted);
    [[nodiscard]] std::optional<Message> set_ready(Seat seat, bool is_ready, RawJson entry);
    [[nodiscard]] std::optional<Message> resize(std::size_t count);
    void vacate(Seat seat);
    void set_rules(SharedRuleset ruleset, CardChoice cards);
    /// Only bots stay ready.
    void reset_readiness();
    void give_starter_entries();
    /// The cards may have changed since a bot picked its deck.
    void replace_illegal_bot_entries();

    [[nodiscard]] TableSeat& operator[](Seat seat) { return seats_.at(index_of(seat)); }
    [[nodiscard]] const TableSeat& operator[](Seat seat) const { return seats_.at(index_of(seat)); }
    [[nodiscard]] auto begin() { return seats_.begin(); }
    [[nodiscard]] auto end() { return seats_.end(); }
    [[nodiscard]] std::size_t size() const { return seats_.size(); }

    [[nodiscard]] const SharedRuleset& ruleset() const { return ruleset_; }
    [[nodiscard]] HouseRules rules() const;
    [[nodiscard]] Roster roster() const;
    [[nodiscard]] std::vector<RawJson> entries() const;
    [[nodiscard]] std::vector<SavedSeat> save() const { return {seats_.begin(), seats_.end()}; }
    [[nodiscard]] std::size_t connected_people() const;
    [[nodiscard]] bool is_anyone_here() const { return connected_people() > 0; }
    [[nodiscard]] bool are_all_ready() const;
    [[nodiscard]] std::optional<Seat> first_vacant() const;

private:
    SharedRuleset ruleset_;
    CardChoice cards_;
    RandomStream starter_random_;
    std::vector<TableSeat> seats_;
};

/// `wanted`, cleaned, and with a number after it if `is_taken`: two people called Ana could not be
/// told apart in the log, so the second is "Ana 2".
[[nodiscard]] std::string distinct_name(std::string_view wanted,
                                        const std::function<bool(const std::string&)>& is_taken);

}  // namespace cardhall
