#pragma once

#include <vector>

#include "engine/games/duel/text/writer.hpp"

namespace cardhall::duel::phrasing {

/// What leads in to an effect, such as "when this dies": a pattern that still lacks its `{effect}`.
struct LeadIn {
    std::string key;
    Values values;
};
using LeadIns = std::vector<LeadIn>;

/// Moments in words: what a trigger or a before-ability waits for, and what the second changes.
class EventWriter : public Writer {
public:
    using Writer::Writer;

    /// The filter of an event's card, with what the moment itself tells of that card.
    [[nodiscard]] static Part<Selector> participant(Moment moment, const Part<Selector>& filter);
    /// What comes before a triggered effect: its moment, and then its check.
    [[nodiscard]] LeadIns trigger_lead_ins() const;
    /// The same for a before-ability: "if this would die".
    [[nodiscard]] LeadIns before_lead_ins() const;
    /// What a before-ability makes of its event.
    [[nodiscard]] std::string replacement() const;

private:
    [[nodiscard]] std::string event_clause(std::string_view group) const;
    [[nodiscard]] LeadIn phase_lead_in() const;
};

}  // namespace cardhall::duel::phrasing
