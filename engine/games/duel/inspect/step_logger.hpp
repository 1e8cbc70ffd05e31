#pragma once

#include "engine/games/duel/inspect/trace_text.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "engine/inspect/match_trace_of.hpp"

namespace cardhall::duel {

/// Writes one step's log. It turns events into entries, and finds their causes as far as events
/// tell them; a trace adds the entries between them.
class StepLogger {
public:
    StepLogger(const TraceText& words, const StepFacts<Duel>& facts);

    /// The next event that the viewer was told, under `cause` unless it shows a nearer one.
    /// Returns the entry that the events after it belong under.
    std::size_t add(const Event& event, std::size_t cause);
    /// Returns its index.
    std::size_t add(LogEntry entry);
    /// For the entries from here on.
    void set_touch_up(std::function<void(View&)> touch_up) { touch_up_ = std::move(touch_up); }

    [[nodiscard]] LogEntry& operator[](std::size_t index) { return account_.entries.at(index); }
    /// The newest entry that `is_wanted`, or else `otherwise`.
    [[nodiscard]] std::size_t newest(auto&& is_wanted, std::size_t otherwise) const {
        for (std::size_t i = account_.entries.size(); i-- > 1;) {
            if (is_wanted(account_.entries[i])) return i;
        }
        return otherwise;
    }
    /// Gives each node that has no result the gist of what came of it.
    [[nodiscard]] StepAccount<Duel> finish() &&;

private:
    void add_cards(const Event& event, LogEntry& entry) const;
    void add_changes(const Event& event, LogEntry& entry) const;
    void add_buffs(const Event& event, const CardView* was, std::size_t cause);

    const TraceText& words_;
    Board board_;
    std::size_t events_ = 0;
    std::function<void(View&)> touch_up_;
    StepAccount<Duel> account_;
};

/// From the events alone.
[[nodiscard]] StepAccount<Duel> account_by_events(const TraceText& words,
                                                  const StepFacts<Duel>& facts);
/// By running a move or the deal again. It needs `facts.can_rerun`.
[[nodiscard]] StepAccount<Duel> account_by_trace(const TraceText& words,
                                                 const StepFacts<Duel>& facts);

}  // namespace cardhall::duel
