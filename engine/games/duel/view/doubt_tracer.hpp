#pragma once

#include <optional>
#include <vector>

#include "engine/games/duel/rules/tracer.hpp"
#include "engine/games/duel/view/hidden_reads.hpp"
#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

/// Follows a move in a world that was sampled from a seat's view, and finds the first point from
/// which another such world could go otherwise on the table: by chance, a hidden card or a choice.
class DoubtTracer final : public Tracer {
public:
    /// `view` is a seat's. `events` is where the move's events go. All must outlive this.
    DoubtTracer(const Pool& pool, const View& view, const State& state,
                const std::vector<Event>& events);

    /// Call each time that the rules have stopped for a decision.
    void at_decision();
    /// From the last step that was looked at.
    void doubt();
    /// How many of the events happen in every world; nothing if the whole move goes the same way.
    [[nodiscard]] std::optional<std::size_t> sure_events() const { return doubt_from_; }

    void go_on() override;
    void overlook(const Trigger& trigger) override { examine(trigger); }
    void check(const Evaluator& evaluate, bool holds) override;
    void queue(const Trigger& trigger) override { examine(trigger); }
    void begin(const Trigger& trigger) override { examine(trigger); }
    void visit(const Run& run) override;
    void lapse(const Trigger&) override {}
    void act(const Run&) override {}
    void shuffle(Seat) override { doubt(); }

private:
    [[nodiscard]] HiddenReads reads_of(Seat you) const {
        return {you == seat_, has_unknown_moved_};
    }
    void examine(const Trigger& trigger);
    /// Those that act with no word to a tracer: auras, before-abilities and the targets of links.
    void examine_silent_abilities();
    /// Looks at what has happened since it last did.
    void catch_up();
    void follow_move(const Event& event);
    /// Whether an ability could answer that move of an unknown card, its own included.
    [[nodiscard]] bool may_be_answered(const Event& event) const;

    const Pool& pool_;
    const View& view_;
    const State& state_;
    const std::vector<Event>& events_;
    Seat seat_;
    std::size_t events_seen_ = 0;
    std::uint64_t draws_seen_;
    bool makes_card_in_hand_ = false;  ///< the running node does, and its chance decides no more
    bool has_unknown_moved_ = false;
    std::optional<std::size_t> doubt_from_;
};

}  // namespace cardhall::duel
