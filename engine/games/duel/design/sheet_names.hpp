#pragma once

// A sheet may call what packs define by its name, in any language.

#include <string>
#include <vector>

#include "engine/games/duel/model/pool.hpp"

namespace cardhall::duel::design {

/// The names in a cell that lists several.
[[nodiscard]] std::vector<std::string> names_in(const std::string& cell);
/// The ids of the tribes that a name fits best.
[[nodiscard]] std::vector<std::string> tribes_called(const Pool& pool, std::string_view name);

// What these two do not know stays as it is, for the compiler to name the nearest.
void settle_faction(Json& card, const Pool& pool);
/// The card's `keywords` are single words, of which several may make a name and its number.
void settle_keywords(Json& card, const Pool& pool, std::string_view pack);

}  // namespace cardhall::duel::design
