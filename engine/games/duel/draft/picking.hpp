#pragma once

#include "engine/bots/bot_level.hpp"
#include "engine/games/duel/draft/ratings.hpp"

namespace cardhall::duel::draft {

/// A bot's pick from `booster`, as an index. It takes strong cards at first, settles into two
/// factions, and minds its curve. `easy` misjudges cards; the levels above it pick alike.
[[nodiscard]] std::size_t pick_for(BotLevel level, const Supply& supply, const Ratings& ratings,
                                   std::span<const CardId> pool, std::span<const CardId> booster,
                                   RandomStream& random);

}  // namespace cardhall::duel::draft
