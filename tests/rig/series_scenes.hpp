#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "tests/rig/rig.hpp"

namespace cardhall::test {

/// The first thing on a draft's table that can be used now, and whose focus stop's id starts so.
[[nodiscard]] std::optional<ui::Point> live_spot(const Rig& rig, std::string_view start);

/// Each screen of a draft and of a run.
void stage_series_scenes(const Rig::Options& options,
                         const std::function<void(Rig&, std::string_view)>& snap);

}  // namespace cardhall::test
