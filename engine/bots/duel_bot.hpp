#pragma once

#include <span>

#include "engine/duel/view/view.hpp"

namespace cardhall::duel {

/// The `normal` bot. It invents one world that fits its view, tries each move there until the
/// chain has resolved, and takes the one that leaves the best board. Returns an index of `actions`.
[[nodiscard]] std::size_t weigh_moves(const Pool& pool, const View& view,
                                      std::span<const Action> actions, RandomStream& random);

/// The `easy` bot. It weighs moves in the same way, but keeps any opening hand, often overlooks a
/// response or a power, misjudges which of its useful moves is best, and would rather hit the hero
/// than trade. It makes no move that it thinks worse than doing nothing.
[[nodiscard]] std::size_t weigh_moves_loosely(const Pool& pool, const View& view,
                                              std::span<const Action> actions,
                                              RandomStream& random);

}  // namespace cardhall::duel
