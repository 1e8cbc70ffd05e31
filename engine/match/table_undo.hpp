#pragma once

#include "engine/match/table_notices.hpp"

namespace cardhall {

/// The vote on an undo that other people must agree to. It takes nothing back itself.
class TableUndoVote {
public:
    /// The references must outlive this.
    TableUndoVote(TableSeats& seats, const TableMatches& matches, TableNotices& notices)
        : seats_(seats), matches_(matches), notices_(notices) {}

    /// Asks the others to let that seat take back `count` steps. If there is nobody to ask, no vote
    /// opens and no reason is returned.
    [[nodiscard]] std::optional<Message> open(Seat asker, std::size_t count);
    /// How many steps to take back, once the last of them has agreed.
    [[nodiscard]] std::optional<std::size_t> answer(Seat seat, bool agrees);
    /// A seat that moves by its own choice withdraws its question, and may ask again.
    void note_own_move(Seat seat);
    /// After each step, which may have ended the question or changed what it means. Returns the
    /// asker if the question has to be put again.
    [[nodiscard]] std::optional<Seat> note_step();
    void tick(Millis elapsed, Millis limit);

    [[nodiscard]] bool is_open() const { return vote_.asker.has_value(); }
    [[nodiscard]] const UndoVote& vote() const { return vote_; }

private:
    void close();
    /// With a remark that names that seat's player.
    void close(std::string remark, Seat about);
    [[nodiscard]] std::span<const RecordedStep> steps() const {
        return matches_.last()->recording().steps();
    }

    TableSeats& seats_;
    const TableMatches& matches_;
    TableNotices& notices_;
    UndoVote vote_;
    std::size_t steps_kept_ = 0;  ///< how many of the match's steps would stand
    Millis waited_{};
};

}  // namespace cardhall
