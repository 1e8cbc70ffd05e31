#pragma once

#include "engine/match/authority.hpp"
#include "engine/match/table.hpp"

namespace cardhall {

/// A table in this process: one person, in seat 0, and bots in the other seats.
class OfflineAuthority final : public Authority {
public:
    OfflineAuthority(std::shared_ptr<const Ruleset> ruleset, const std::vector<Entrant>& entrants,
                     const TableOptions& options);

    void submit(const Intent& intent) override { table_.submit(person, intent); }
    void undo(DecisionId decision) override { table_.undo(person, decision); }
    void concede() override { table_.concede(person); }
    void ask_rematch() override { static_cast<void>(table_.set_ready(person, true)); }
    void set_watching(bool is_watching) override { is_watching_ = is_watching; }
    std::vector<Notice> poll() override;

private:
    static constexpr Seat person{0};

    Table table_;
    bool is_watching_ = false;
    std::optional<Message> failure_;
};

}  // namespace cardhall
