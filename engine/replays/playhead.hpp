#pragma once

#include "engine/match/recording.hpp"

namespace cardhall {

/// A place in a recording, and the updates that show a table the way to it. It needs no rules.
class Playhead {
public:
    /// Both must outlive this. It starts at the deal, from the first person's seat.
    Playhead(const Recording& recording, const Ruleset& ruleset);

    [[nodiscard]] std::size_t step() const { return step_; }
    [[nodiscard]] std::size_t last_step() const { return turns_.size() - 1; }
    [[nodiscard]] bool is_at_end() const { return step_ == last_step(); }
    [[nodiscard]] int turn() const { return turns_[step_]; }
    [[nodiscard]] int first_turn() const { return turns_.front(); }
    [[nodiscard]] int last_turn() const { return turns_.back(); }
    /// Of the whole recording.
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }

    /// Those whose views the recording holds: each seat and then all, or else its one viewer.
    [[nodiscard]] std::vector<Viewer> viewers() const;
    [[nodiscard]] Viewer viewer() const { return viewer_; }
    void look_as(Viewer viewer) { viewer_ = viewer; }

    /// These two go past steps in which nothing is to be seen, such as passing priority.
    [[nodiscard]] std::size_t next_move() const;
    [[nodiscard]] std::size_t previous_move() const;
    /// The step that begins that turn, or the last one if it never came.
    [[nodiscard]] std::size_t start_of_turn(int turn) const;
    /// The start of this turn or, from there, of the one before.
    [[nodiscard]] std::size_t previous_turn() const;

    /// Goes there, and gives what a new table needs. Its log has the latest turns only, so that a
    /// seek takes no longer in a long match.
    [[nodiscard]] Result<Update> seek(std::size_t step);
    /// Goes one step on, for a table that shows this one. It must not be at the end.
    [[nodiscard]] Result<Update> advance();

private:
    [[nodiscard]] bool has_news(std::size_t step) const;
    /// With the events of the steps from `first` to this one.
    [[nodiscard]] Result<Update> update_since(std::size_t first) const;

    const Recording& recording_;
    const Ruleset& ruleset_;
    std::vector<int> turns_;  ///< after each step; they never fall
    std::optional<Outcome> outcome_;
    Viewer viewer_;
    std::size_t step_ = 0;
};

}  // namespace cardhall
