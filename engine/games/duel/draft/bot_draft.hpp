#pragma once

#include "engine/bots/bot_level.hpp"
#include "engine/games/duel/draft/draft.hpp"
#include "engine/games/duel/draft/ratings.hpp"

namespace cardhall::duel::draft {

/// A whole draft between bots, with no table around it. It ends with a deck in each seat. `random`
/// takes any card, but builds as well as the others do.
[[nodiscard]] View bot_draft(const Supply& supply, const Ratings& ratings,
                             std::span<const BotLevel> bots, std::uint64_t seed);

}  // namespace cardhall::duel::draft
