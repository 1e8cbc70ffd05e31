#pragma once

#include <vector>

#include "engine/core/json_reader.hpp"
#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel {

[[nodiscard]] FactionDefinition read_faction_definition(const JsonAt& at);
/// Ember, Tide, Grove and Shade, as the core set defines them.
[[nodiscard]] std::vector<FactionDefinition> first_factions();

/// `id` has its pack. The cards and factions that it names are looked up in `pool`.
[[nodiscard]] GameFormat read_format(const JsonAt& at, const std::string& id, const Pool& pool,
                                     std::span<const std::string> pack_ids);

}  // namespace cardhall::duel
