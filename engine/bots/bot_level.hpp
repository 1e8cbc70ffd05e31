#pragma once

#include "engine/core/named_enum.hpp"

namespace cardhall {

NAMED_ENUM(BotLevel, random, easy, normal, hard);

}  // namespace cardhall
