#pragma once

#include <cstdint>

namespace cardhall {

/// A room counts its people from 1, and never uses a number twice.
enum class PersonId : std::uint32_t {};

}  // namespace cardhall
