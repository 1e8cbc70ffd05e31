#pragma once

#include "engine/duel/cards/pack.hpp"

namespace cardhall::duel {

/// A check that each card has an installed glyph or a sound picture file, and names only art that
/// exists.
[[nodiscard]] Result<ArtCheck> load_art_check(const Path& assets);

}  // namespace cardhall::duel
