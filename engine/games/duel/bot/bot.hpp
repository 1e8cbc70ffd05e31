#pragma once

#include <span>

#include "engine/bots/bot_level.hpp"
#include "engine/bots/decision.hpp"
#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

/// A bot's move among `actions`, the legal moves of the viewing seat, of which there must be one.
///
/// `normal` invents one world that fits its view, plans its turn there by the worth of the board,
/// and takes a lethal that a short search finds. `easy` weighs one move at a time, keeps any
/// opening hand, often overlooks a response, a power or a second card, misjudges which of its
/// useful moves is best, and would rather hit the hero than trade; it makes no move that it thinks
/// worse than doing nothing. `hard` and `master` are in search.hpp.
[[nodiscard]] BotDecision think_as(BotLevel level, const Pool& pool, const View& view,
                                   std::span<const Action> actions, RandomStream& random,
                                   const SearchBudget& budget = {});

}  // namespace cardhall::duel
