#pragma once

#include "tests/rig/room_scenes.hpp"

namespace cardhall::test {

/// Goes through the worked example of docs/inspector.md, each of the inspector's pages and an
/// undo's vote, and calls `snap` wherever there is something to see.
void stage_inspector_scenes(const Rig::Options& options, const Snap& snap);

}  // namespace cardhall::test
