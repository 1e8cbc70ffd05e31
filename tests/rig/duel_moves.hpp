#pragma once

#include "tests/rig/hands.hpp"

namespace cardhall::test {

/// Makes any move but a mulligan, by the gestures that a player would use.
void make_duel_move(Rig& rig, Hand& hand, const duel::Action& move,
                    const std::function<bool()>& wants_to_drag);

/// Does what the screen says and lights, until the lesson's verdict.
void follow_lesson(Rig& rig, Hand& hand, const std::function<void()>& at_each_step);

}  // namespace cardhall::test
