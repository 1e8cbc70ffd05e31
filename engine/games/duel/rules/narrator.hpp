#pragma once

#include <span>
#include <vector>

#include "engine/games/duel/rules/stats.hpp"
#include "engine/games/duel/state/event.hpp"

namespace cardhall::duel {

/// A card face up, with its buffs and its shares of `auras`.
[[nodiscard]] CardView describe(const State& state, const Card& card,
                                std::span<const AuraOnCard> auras);

/// Turns what the rules do into events, for one action. It remembers what it last said of each
/// card and seat, and reports any difference, so no rule can forget to tell of a change.
///
/// When an action has taken more words or work than any but a runaway one does, it turns brief: it
/// leaves the buffs and auras out of events, and tells what has changed only at the end.
class Narrator {
public:
    Narrator(const Pool& pool, const State& state, std::vector<Event>& events);

    void tell(Event event);
    /// The card as it stands, for an event about it.
    [[nodiscard]] CardView describe(const Card& card) const;
    /// An event for each card and seat that differs from what was last told. Needs fresh stats.
    void tell_changes(const Event& blank);
    /// At the end of the action, tells the changes that it has held back.
    void catch_up(const Event& blank);

private:
    [[nodiscard]] bool is_brief() const { return details_left_ < 0 || work_left_ < 0; }
    void record(Event event);
    void record_changes(const Event& blank);
    void look_at_auras();
    [[nodiscard]] CardView& last_told(const Card& card);

    const Pool& pool_;
    const State& state_;
    std::vector<Event>& events_;
    std::vector<AuraOnCard> auras_;
    std::array<CardView, State::slot_count> cards_;
    std::array<Resources, 2> resources_;
    int details_left_;
    int work_left_;
};

}  // namespace cardhall::duel
