#pragma once

#include "engine/games/duel/cards/pack.hpp"

namespace cardhall::duel {

/// A check that each card has an installed glyph or a valid picture file, and names only art that
/// exists.
[[nodiscard]] Result<ArtCheck> load_art_check(const Path& assets);

}  // namespace cardhall::duel
