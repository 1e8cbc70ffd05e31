#pragma once

#include <memory>

#include "engine/bigtwo/bigtwo.hpp"
#include "engine/match/recording.hpp"
#include "engine/study/study.hpp"

namespace cardhall::bigtwo {

[[nodiscard]] std::unique_ptr<Study> make_study(const Rules& rules, const Recording& recording,
                                                Viewer viewer, const Voice& voice);

}  // namespace cardhall::bigtwo
