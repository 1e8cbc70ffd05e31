#pragma once

#include <chrono>

namespace cardhall::ui {

/// Time since the program started. It is always passed in, never read, so tests can fake it.
using Time = std::chrono::milliseconds;

}  // namespace cardhall::ui
