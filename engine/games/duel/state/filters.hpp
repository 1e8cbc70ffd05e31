#pragma once

// A selector's tests of one card. Only the parts of the Evaluator use them.

#include <limits>

#include "engine/games/duel/state/evaluator.hpp"

namespace cardhall::duel {

[[nodiscard]] inline bool is_on_side(const Selector& selector, Seat seat, Seat you) {
    return !selector.side || (seat == you) == (selector.side == Allegiance::friendly);
}

[[nodiscard]] inline bool is_of_kind(const Selector& selector, const Definition& card) {
    return (selector.types.empty() || selector.types.has(card.type)) &&
           (selector.tribe == TribeId::none || card.tribes.contains(selector.tribe));
}

[[nodiscard]] int stat_of(const Evaluator& evaluate, const CardRef& card, Stat stat);

struct Bounds {
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();

    [[nodiscard]] bool hold(int value) const { return value >= least && value <= most; }
};

/// They do not depend on the card that is tested, so they are worked out once for all cards:
/// otherwise each selector within another would multiply the work.
[[nodiscard]] Bounds bounds_of(const Evaluator& evaluate, const Range& range);

/// The filters that a simple selector does not have, but for those of stats.
[[nodiscard]] bool passes_details(const Evaluator& evaluate, const Selector& selector,
                                  const CardRef& card);
[[nodiscard]] bool passes_but_for_stats(const Evaluator& evaluate, const Selector& selector,
                                        const CardRef& card, bool either_side);

}  // namespace cardhall::duel
