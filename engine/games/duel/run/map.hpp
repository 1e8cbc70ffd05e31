#pragma once

#include "engine/games/duel/run/run.hpp"

namespace cardhall::duel::run {

/// One for each act. Every stop can be reached, no two ways cross, and no opponent or event comes
/// twice while there are others.
[[nodiscard]] std::vector<Map> maps_for(const Course& course, std::uint32_t seed);

}  // namespace cardhall::duel::run
