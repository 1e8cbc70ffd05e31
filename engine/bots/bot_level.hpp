#pragma once

#include "engine/core/named_enum.hpp"

namespace cardhall {

NAMED_ENUM(BotLevel, random, easy, normal, hard, master);

/// Whether it searches for as long as it is allowed to.
[[nodiscard]] constexpr bool searches(BotLevel level) {
    return level >= BotLevel::hard;
}

}  // namespace cardhall
