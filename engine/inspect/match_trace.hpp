#pragma once

#include <span>

#include "engine/core/result.hpp"
#include "engine/inspect/log.hpp"

namespace cardhall {

/// All that an inspector can learn of a recording, for one viewer and in one language. Where the
/// recording has its key, each step is run again on a copy with tracing on, so a match itself never
/// traces or pauses. Where it has not, or the rules have changed, there are only the events.
class MatchTrace {
public:
    MatchTrace() = default;
    MatchTrace(const MatchTrace&) = delete;
    MatchTrace& operator=(const MatchTrace&) = delete;
    virtual ~MatchTrace() = default;

    /// Catches up with the recording, which may have grown or been undone. Returns how many of the
    /// steps that it had still stand.
    virtual std::size_t follow() = 0;
    /// None before `follow`. They end at the first step that cannot be read.
    [[nodiscard]] virtual std::span<const LoggedStep> steps() const = 0;
    /// Why steps are not traced or not there, if some are not; empty for a viewer's own recording.
    [[nodiscard]] virtual std::string trouble() const = 0;

    // An instant must be of one of `steps`.
    [[nodiscard]] virtual Snapshot snapshot(Instant at) const = 0;
    /// Nothing for a hidden card or an empty place.
    [[nodiscard]] virtual std::optional<CardDetails> details(Instant at,
                                                             const CardPlace& place) const = 0;
    /// Brings a new table to that instant. It has no moves, and the last two turns' events.
    [[nodiscard]] virtual Update update(Instant at) const = 0;

    /// The decision that followed a traced step, with its moves, as its own seat had it. Nothing
    /// if there was none, or if the viewer may not see that seat's cards.
    [[nodiscard]] virtual std::optional<Update> decision_after(std::size_t step) const = 0;

    [[nodiscard]] virtual std::vector<CardOffer> cards() const = 0;
    /// The names that this game's events have as log entries.
    [[nodiscard]] virtual std::vector<std::string> event_names() const = 0;
    /// The text of a scenario file for the moment after a traced step. It gives away every secret.
    [[nodiscard]] virtual Result<std::string> scenario(std::size_t step) const = 0;
};

}  // namespace cardhall
