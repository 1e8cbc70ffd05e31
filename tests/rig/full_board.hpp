#pragma once

#include "tests/rig/rig.hpp"

namespace cardhall::test {

/// Fourteen creatures, with every condition among them, and two hands of ten. It is the player's
/// turn.
[[nodiscard]] std::unique_ptr<Rig> full_board(Rig::Options options = {});

/// Ends the turn on a `full_board`. The other seat casts a spell, the player counters it, and is
/// asked to answer the other seat's own counter.
void open_a_chain(Rig& rig);

/// As full, with no Guard or secret, a long deck, two equal heroes and the far one close to death.
[[nodiscard]] std::unique_ptr<Rig> crowded_board(Rig::Options options);
/// There: the player ends the turn, and the other seat plays two cards and makes four attacks.
void play_a_busy_turn(Rig& rig);

}  // namespace cardhall::test
