#pragma once

#include <chrono>

#include "engine/match/authority.hpp"
#include "engine/match/table.hpp"

namespace cardhall {

/// A table in this process: one person, and bots in the other seats.
class OfflineAuthority final : public Authority, public Sandbox {
public:
    using Made = Result<std::unique_ptr<OfflineAuthority>>;

    /// A fresh deal, with the person in seat 0.
    OfflineAuthority(SharedRuleset ruleset, const std::vector<Entrant>& entrants,
                     const TableOptions& options);
    /// Goes on with the practice match that `journal` was read from, at `path`, and in that file.
    [[nodiscard]] static Made resume(SharedRuleset ruleset, const Journal& journal,
                                     const Path& path, const TableOptions& options);
    /// A new match that stands where `origin` did after `step`, as each rematch will. A recording
    /// with only a header, and a position in that, starts a scenario. `players` are by seat.
    [[nodiscard]] static Made branch(SharedRuleset ruleset, Recording origin, std::size_t step,
                                     std::vector<Player> players, const TableOptions& options);

    void submit(const Intent& intent) override { table_.submit(facing_, intent); }
    void undo(DecisionId decision) override { table_.undo(facing_, decision); }
    void concede() override { table_.concede(facing_); }
    void ask_rematch() override;
    void set_watching(bool is_watching) override { is_watching_ = is_watching; }
    Sandbox* sandbox() override { return table_.match() != nullptr ? this : nullptr; }
    std::vector<Notice> poll() override;

    const Recording& recording() const override { return table_.match()->recording(); }
    SharedRuleset ruleset() const override { return ruleset_; }
    Update own_decision() const override { return table_.match()->standing(Viewer::at(facing_)); }
    SandboxRights rights() const override { return table_.rights(); }
    void take(SandboxRights rights) override { table_.set_rights(facing_, rights); }
    void mark() override { table_.mark_sandbox(); }
    void note_hint() override { table_.note_hint(); }
    [[nodiscard]] std::optional<Path> journal() const override {
        return table_.match()->journal_path();
    }
    std::optional<TournamentField> field() const override { return table_.field(); }
    std::optional<Message> edit(const Edit& edit) override { return table_.edit(edit); }
    void return_to(std::size_t step) override { table_.return_to(step); }

private:
    struct Origin {
        Recording recording;
        std::size_t step = 0;
        std::vector<Player> players;
    };

    OfflineAuthority(SharedRuleset ruleset, std::size_t seats, Seat person,
                     const TableOptions& options);

    [[nodiscard]] Result<> start_from_origin();
    /// While the person plays every seat: passes for the one to act, or turns the table to it.
    void follow_seat_to_act();
    [[nodiscard]] std::vector<Notice> take_notices();

    SharedRuleset ruleset_;
    std::optional<Path> journal_folder_;
    Table table_;
    Seat person_{};
    Seat facing_{};  ///< the seat whose notices were last given out
    std::optional<Origin> origin_;
    std::chrono::steady_clock::time_point ticked_at_ = std::chrono::steady_clock::now();
    bool is_watching_ = false;
    std::optional<Message> failure_;
};

}  // namespace cardhall
