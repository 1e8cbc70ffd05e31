#pragma once

#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

/// Whether anyone at the table can see that the seat which may respond loses if both seats pass.
/// No hidden card counts, not even one that the viewer knows: secrets are taken not to be there.
[[nodiscard]] bool is_plainly_lethal(const Pool& pool, const View& view);

}  // namespace cardhall::duel
