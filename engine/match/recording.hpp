#pragma once

#include <span>

#include "engine/match/journal.hpp"

namespace cardhall {

/// The start, an action, a concession or an edit, with its turn and any views that follow it.
struct RecordedStep : Record {
    std::vector<SeatNote> notes;  ///< since the step before it

    /// The decision that followed it.
    [[nodiscard]] DecisionId led_to() const {
        return static_cast<DecisionId>(index_of(decision) + (type == RecordType::start ? 0 : 1));
    }
};

/// A match as it stands: its steps, less those that were taken back.
class Recording {
public:
    explicit Recording(JournalHeader header) : header_(std::move(header)) {}
    /// Fails, naming the line, if a record does not fit those before it or there is no deal.
    [[nodiscard]] static Result<Recording> of(Journal journal);

    /// A record that does not fit changes nothing.
    Result<> add(Record record);
    /// Frees the memory of a step's events.
    void forget_events(std::size_t step) {
        steps_.at(step).events = {.seats = std::vector<std::vector<RawJson>>(seats())};
    }

    [[nodiscard]] const JournalHeader& header() const { return header_; }
    [[nodiscard]] std::size_t seats() const;
    [[nodiscard]] std::span<const RecordedStep> steps() const { return steps_; }
    [[nodiscard]] const std::map<std::string, RawJson>& definitions() const { return definitions_; }
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
    /// Whether the sandbox was ever used, even in steps that were taken back.
    [[nodiscard]] bool is_sandbox() const { return is_sandbox_; }
    /// The view after that step; null if none was recorded.
    [[nodiscard]] const RawJson* view_of(std::size_t step, Viewer viewer) const;

private:
    [[nodiscard]] Result<> add_step(Record record);
    [[nodiscard]] Result<> take_back(std::size_t steps);

    JournalHeader header_;
    std::vector<RecordedStep> steps_;
    std::vector<SeatNote> notes_;  ///< since the last step
    std::map<std::string, RawJson> definitions_;
    std::optional<Outcome> outcome_;
    bool is_sandbox_ = false;
};

}  // namespace cardhall
