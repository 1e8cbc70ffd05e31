#pragma once

// The inspector's panes. Each fills the ImGui window that is open, and needs a log that has steps.

#include "ui/inspector/event_choices.hpp"
#include "ui/inspector/inspector_context.hpp"

namespace cardhall::ui::inspect {

/// The phase and priority, the chain, and the triggers that wait.
void draw_flow(const InspectorContext& context);
/// The picked card or seat.
void draw_card(InspectorContext& context);
/// The buttons that step, and the bar that scrubs.
void draw_timeline(InspectorContext& context);
void draw_figures(const InspectorContext& context);

/// Every card, by seat and zone.
class TreePane {
public:
    void draw(InspectorContext& context);

private:
    void draw_seat(InspectorContext& context, const SeatList& seat) const;
    void draw_zone(InspectorContext& context, const ZoneList& zone) const;
    [[nodiscard]] bool is_wanted(const InspectorContext& context, const CardRow& card) const;

    std::string search_;
    std::string folded_;
    std::optional<CardPlace> picked_;
    bool reveals_picked_ = false;
};

/// What happened, as a tree of causes.
class LogPane {
public:
    void draw(InspectorContext& context);

private:
    struct Filter {
        std::string text;      ///< folded
        std::size_t kind = 0;  ///< any, what failed, and then each `EntryKind`
        std::optional<Breakpoint> card;
        bool shows_minor = false;
        bool operator==(const Filter&) const = default;
    };
    struct Line {
        Instant at;
        std::size_t depth = 0;
        bool has_children = false;
        bool is_context = false;  ///< it is there only as the cause of a match
        bool is_reason = false;   ///< the second line of a check that failed
    };

    void draw_filters(InspectorContext& context);
    void list(const InspectorContext& context);
    [[nodiscard]] bool matches(const InspectorContext& context, Instant at);
    void list_step(const InspectorContext& context, std::size_t step);
    /// Returns the line that the pointer is on.
    std::optional<Instant> draw_lines(InspectorContext& context);
    [[nodiscard]] InspectorWidgets::Row row_for(const InspectorContext& context,
                                                const Line& line) const;
    bool draw_line(InspectorContext& context, std::size_t index);
    [[nodiscard]] std::string text_of_lines(const InspectorContext& context) const;

    std::string search_;
    bool only_picked_ = false;
    Filter filter_;
    std::set<Instant> closed_;

    std::optional<Filter> listed_with_;
    std::size_t edition_ = 0;
    std::size_t listed_steps_ = 0;
    std::vector<Line> lines_;
    std::vector<Instant> card_hits_;
    std::map<Instant, std::string> folded_;  ///< the words of each entry that was searched
    std::optional<Instant> revealed_;
    std::optional<Instant> forced_;  ///< the cursor's line, which no filter hides
};

class BreakpointsPane {
public:
    void draw(InspectorContext& context);

private:
    void draw_event_choice(const InspectorContext& context);
    void draw_form(InspectorContext& context);
    void list_hit(const InspectorContext& context, const Watch& watch, Instant hit);
    void draw_hits(InspectorContext& context);

    std::string event_;  ///< empty for any
    std::string event_search_;
    std::vector<EventChoice> events_;  ///< those that the search finds
    std::optional<std::size_t> events_revision_;
    std::size_t scope_ = 0;
    std::string hit_search_;
    /// With the log's revision, the search and the column's width.
    std::tuple<Breakpoint, std::size_t, std::string, float> listed_for_;
    std::vector<std::pair<Instant, InspectorWidgets::Row>> lines_;
    std::optional<Instant> revealed_;
};

/// The differences between two instants.
class ChangesPane {
public:
    void draw(InspectorContext& context);

private:
    std::tuple<Instant, Instant, std::size_t> compared_;  ///< and the log's revision
    std::vector<std::string> lines_;
};

class ShufflesPane {
public:
    void draw(InspectorContext& context);

private:
    void draw_shuffle(const InspectorContext& context, const Shuffle& shuffle);

    std::size_t revision_ = 0;
    std::vector<Instant> shuffles_;
    std::size_t shown_ = 0;
    int swaps_ = 0;
};

/// What `hard` makes of the decision in view.
class CandidatesPane {
public:
    /// Thinks only while it `is_shown`. Returns whether there is anything new.
    bool tick(const InspectorContext& context, bool is_shown);
    void draw(InspectorContext& context) const;

private:
    struct Decision {
        Update update;
        std::vector<std::string> words;  ///< one for each move
        BotTask task;
        bool is_answered = false;
    };

    void open(const InspectorContext& context, std::size_t step);
    void explain_absence(const InspectorContext& context) const;
    void draw_candidates(const InspectorContext& context, const BotDecision& answer) const;

    std::optional<std::pair<std::size_t, std::size_t>> opened_for_;  ///< a step, and the edition
    std::optional<Decision> decision_;
    std::optional<RawJson> played_;  ///< the move that was then made
    bool is_over_ = false;
};

class SandboxPane {
public:
    void draw(InspectorContext& context);

private:
    void draw_offers(InspectorContext& context, const SeatList& seat);
    void find_offers(const InspectorContext& context);

    std::size_t seat_ = 0;
    std::string zone_ = "hand";
    std::string search_;
    /// Whose cards these are, and in which language.
    std::pair<SharedRuleset, Language> offered_by_;
    std::vector<CardOffer> offers_;
    std::vector<std::string> folded_;  ///< one for each offer, from the first search
    std::optional<std::string> searched_;
    std::vector<std::size_t> found_;
};

}  // namespace cardhall::ui::inspect
