#pragma once

#include <set>
#include <span>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/event.hpp"

namespace cardhall::duel {

/// The cards that a stretch of play puts to the test. One with abilities counts only if one of them
/// ran or, for an aura, reached a card. Any other counts once it is played, attacks or is aimed at.
[[nodiscard]] std::set<CardId> cards_at_work(const Pool& pool, const State& start,
                                             std::span<const Event> events);

}  // namespace cardhall::duel
