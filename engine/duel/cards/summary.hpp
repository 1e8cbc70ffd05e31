#pragma once

#include "engine/duel/cards/pool.hpp"

namespace cardhall::duel {

/// Notes on each card the moments that it waits for, and on each aura what it depends on.
void summarise_abilities(Pool& pool);

}  // namespace cardhall::duel
