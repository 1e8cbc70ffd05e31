#pragma once

#include "tests/rig/rig.hpp"

namespace cardhall::test {

using Snap = std::function<void(Rig&, std::string_view name)>;

/// Takes a client through the screens of rooms, among real guests, and calls `snap` at each.
void stage_room_scenes(const Rig::Options& options, const Snap& snap);

}  // namespace cardhall::test
