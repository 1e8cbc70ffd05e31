#pragma once

#include <memory>

#include "engine/match/recording.hpp"
#include "engine/rummy/rummy.hpp"
#include "engine/study/study.hpp"

namespace cardhall::rummy {

[[nodiscard]] std::unique_ptr<Study> make_study(const Rules& rules, const Recording& recording,
                                                Viewer viewer, const Voice& voice);

}  // namespace cardhall::rummy
