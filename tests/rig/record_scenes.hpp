#pragma once

#include <functional>
#include <string_view>

#include "tests/rig/rig.hpp"

namespace cardhall::test {

/// A lethal preview, the history of a busy turn, the result, the record, a review, and what leads
/// from them.
void stage_record_scenes(const Rig::Options& options,
                         const std::function<void(Rig&, std::string_view)>& snap);

}  // namespace cardhall::test
