#pragma once

#include <memory>

#include "engine/core/result.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

/// By its id, with or without its pack, or by its name. Null for `standard_format` or an empty
/// name.
[[nodiscard]] Result<const GameFormat*> find_format(const Pool& pool, std::string_view name);

/// The cards of a pool, as they are in that format. Every id stays the same.
[[nodiscard]] Result<std::shared_ptr<const Pool>> in_format(const std::shared_ptr<const Pool>& pool,
                                                            std::string_view name);

inline constexpr std::size_t max_treasures = 16;

/// The same cards, for one duel of a run.
[[nodiscard]] Result<std::shared_ptr<const Pool>> with_gifts(const Pool& pool,
                                                             std::span<const HeroGifts> heroes);
/// A relic with only triggers, before-abilities and auras that work in play.
[[nodiscard]] bool can_be_a_treasure(const Pool& pool, CardId card);

}  // namespace cardhall::duel
