#pragma once

#include <set>

#include "engine/inspect/match_trace.hpp"
#include "engine/inspect/queries.hpp"
#include "ui/inspector/inspector.hpp"

namespace cardhall::ui::inspect {

/// A breakpoint, with every place in the log at which it holds.
struct Watch {
    Breakpoint point;
    std::string label;
    bool is_on = true;
    std::vector<Instant> hits;
};

/// Where the inspector stands in a match, and what it is looking at there. It draws nothing. What
/// it returns stays as it is until the next `follow` or `refresh`, so a pane may go elsewhere or
/// pick another card in the middle of listing it.
class Inspection {
public:
    /// The card that is looked at.
    struct Picked {
        CardRow row;  ///< as it was last seen
        bool is_in_sight = false;
        std::optional<CardDetails> details;
        std::vector<Instant> hooks;
        CardKey lineage{};  ///< a key that it has had, even if it now lies in a pile
    };

    explicit Inspection(const Catalogue& catalogue) : catalogue_(catalogue) {}

    /// Catches up with the match, and stops at the first breakpoint that it has since passed.
    /// Returns whether there is anything new.
    bool follow(const InspectedMatch& subject);
    /// Works out what is at `at()`, if that or the picked card has changed.
    void refresh();
    void reread() { is_read_ = false; }
    /// What happens until the next `follow` stops nothing.
    void look_away();

    [[nodiscard]] const InspectedMatch& subject() const { return subject_; }
    /// Empty if there is nothing to inspect. Then there is no `trace` and no `at`.
    [[nodiscard]] Log log() const { return trace_ ? trace_->steps() : Log(); }
    [[nodiscard]] const MatchTrace& trace() const { return *trace_; }
    [[nodiscard]] const LogEntry& entry(Instant at) const;
    /// Whether it is a record of only what one viewer was told, with nothing to change or export.
    [[nodiscard]] bool is_one_seats() const { return is_one_seats_; }
    /// Bookkeeping, or an event that only says its move again.
    [[nodiscard]] bool is_minor(Instant at) const;
    /// Rises whenever the log changes, and `edition` whenever it does more than grow.
    [[nodiscard]] std::size_t revision() const { return revision_; }
    [[nodiscard]] std::size_t edition() const { return edition_; }
    /// Whether the log can tell of a change to that value.
    [[nodiscard]] bool can_watch(const Reading& value) const;
    /// Those of the game's events, and of whatever else the log has had.
    [[nodiscard]] const std::set<std::string>& entry_names() const { return entry_names_; }

    [[nodiscard]] Instant now() const { return {std::min(subject_.now, log().size() - 1)}; }
    [[nodiscard]] const std::optional<Instant>& cursor() const { return cursor_; }
    [[nodiscard]] Instant at() const { return cursor_.value_or(now()); }
    /// The instant whose table and values are shown. At a breakpoint, that is once its event or
    /// node has had its effect.
    [[nodiscard]] Instant shown() const { return cursor_ ? aftermath_.value_or(*cursor_) : now(); }
    /// The last step that is complete at `at()`.
    [[nodiscard]] std::size_t resting_step() const;
    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }

    void go_to(Instant to);
    /// The same, and picks the card that acts or is acted on there, unless one is pinned.
    void go_to_entry(Instant to);
    /// To a hit of that breakpoint.
    void go_to_hit(const Watch& watch, Instant hit);
    void step_back();
    /// From the newest instant, it lets play go on, and stops as the next move begins.
    void step_on();
    void move_back();
    void move_on();
    /// To the next breakpoint, or else to the present.
    void run_on();
    void resume();
    [[nodiscard]] bool awaits_next_move() const { return awaits_next_move_; }
    /// The breakpoint that holds at the cursor; null if none does.
    [[nodiscard]] const Watch* stopped_by() const;

    /// Returns its place among `watches`, where it may have been already.
    std::size_t watch(Breakpoint point, std::string label);
    void unwatch(std::size_t index);
    [[nodiscard]] std::span<Watch> watches() { return watches_; }

    void pick(const CardRow& row);
    void pick(Seat seat);
    [[nodiscard]] const std::optional<Picked>& picked() const { return picked_; }
    [[nodiscard]] std::optional<Seat> picked_seat() const { return picked_seat_; }

    bool is_pinned = false;  ///< only a click in the tree picks another card
    bool shows_minor = false;
    std::optional<Instant> mark;  ///< the point that changes are counted from

private:
    /// Where a card was picked, from which it is followed to any other instant.
    struct Anchor {
        CardRow row;
        Instant at;
        CardKey lineage{};
    };

    void forget_match();
    void read_anew(const InspectedMatch& subject);
    void forget_from(std::size_t step);
    void take_in(std::size_t first_step);
    void stop_if_due();
    [[nodiscard]] std::optional<Instant> next_entry(Instant after) const;
    [[nodiscard]] std::optional<Instant> next_hit(Instant after) const;
    [[nodiscard]] CardKey lineage_of(const CardRow& row) const;
    [[nodiscard]] const CardRow* find(const Anchor& anchor) const;
    void pick_from_entry();
    void pick_affected();
    void stop_at(Instant hit);

    const Catalogue& catalogue_;
    Language language_ = Language::english;
    InspectedMatch subject_;
    std::unique_ptr<MatchTrace> trace_;  ///< after `subject_`, which keeps its ruleset alive
    bool is_read_ = false;
    // The recording may be gone between two calls of `follow`.
    bool is_one_seats_ = false;
    bool is_over_ = false;
    std::size_t revision_ = 0;
    std::size_t edition_ = 0;
    std::set<std::string> entry_names_;
    std::set<std::string> changed_values_;

    std::optional<Instant> cursor_;
    std::optional<Instant> aftermath_;   ///< of the cursor, if a breakpoint put it there
    std::optional<std::size_t> passed_;  ///< the last step that was searched for breakpoints
    bool awaits_next_move_ = false;
    std::vector<Watch> watches_;

    std::optional<Anchor> anchor_;
    std::optional<Seat> picked_seat_;
    bool picks_from_entry_ = false;
    bool picks_affected_ = false;
    std::optional<Instant> refreshed_at_;
    Snapshot snapshot_;
    std::optional<Picked> picked_;
};

/// Every card of a snapshot, seat by seat and zone by zone.
[[nodiscard]] std::vector<const CardRow*> cards_of(const Snapshot& snapshot);

}  // namespace cardhall::ui::inspect
