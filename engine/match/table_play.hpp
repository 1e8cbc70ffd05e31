#pragma once

#include "engine/match/table_bots.hpp"
#include "engine/match/table_undo.hpp"
#include "engine/match/turn_timer.hpp"

namespace cardhall {

/// Runs a table's match from one decision to the next: takes moves and undos, has each step told,
/// and sets the timer and the bots going.
class TablePlay {
public:
    /// The references must outlive this.
    TablePlay(const TableOptions& options, const TablePolicy& policy, TableSeats& seats,
              TableMatches& matches, TableNotices& notices);

    /// For a match that has just been dealt.
    void begin();
    /// For one that has just been restored.
    void start_timer();

    /// These are as in `Table`.
    bool submit(Seat seat, const Intent& intent);
    void concede(Seat seat);
    void undo(Seat seat, DecisionId decision);
    void answer_undo(Seat seat, bool agrees);
    void hear_bots();
    [[nodiscard]] std::vector<Notice> catch_up(Viewer viewer, Progress progress) const;
    [[nodiscard]] bool waits_for_bot() const { return bots_.is_busy() || awaits_preparation_; }

    void rewind(std::size_t steps);
    /// These two tell the viewers of a change to the match, and go on from there.
    void announce_step();
    void show_afresh();
    /// Starts the search that is wanted now, if any is, and cancels any other.
    void ask_bot();

    /// Time passes for the match, a bot's pass and a vote.
    void tick(Millis elapsed);
    /// Time passes for the seat that is awaited.
    void run_timer(Millis elapsed);
    void leave_time(Millis least) { timer_.leave_at_least(least); }
    /// Where several seats are awaited they share it, and each is told it as its own.
    [[nodiscard]] Countdown countdown(Viewer viewer = Viewer::spectator()) const;
    void tell_countdown();

private:
    [[nodiscard]] Match& match() const { return *matches_.last(); }
    [[nodiscard]] std::optional<Message> try_undo(Seat seat, DecisionId decision);
    [[nodiscard]] bool is_moved_for(Seat seat) const;
    [[nodiscard]] std::vector<Seat> awaited_people() const;
    void go_on();

    const TablePolicy& policy_;
    TableSeats& seats_;
    TableMatches& matches_;
    TableNotices& notices_;
    TurnTimer timer_;
    TableUndoVote undo_vote_;
    TableBots bots_;
    bool awaits_preparation_ = false;
};

}  // namespace cardhall
