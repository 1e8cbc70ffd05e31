#pragma once

#include "tests/rig/rig.hpp"

namespace cardhall::test {

/// Fourteen creatures, with every condition among them, and two hands of ten. It is the player's
/// turn.
[[nodiscard]] std::unique_ptr<Rig> full_board(Rig::Options options = {});

/// Ends the turn on a `full_board`. The other seat casts a spell, the player counters it, and is
/// asked to answer the other seat's own counter.
void open_a_chain(Rig& rig);

}  // namespace cardhall::test
