#pragma once

#include <array>
#include <chrono>
#include <optional>

#include "engine/core/named_enum.hpp"

namespace cardhall {

/// How a table's clients wait when their player may respond. A fuse passes after the same time
/// whatever the seat holds. `when_able` stops only for a seat with an answer, and so shows it.
NAMED_ENUM(ResponseWindow, short_fuse, middle_fuse, long_fuse, when_able);

[[nodiscard]] constexpr std::optional<std::chrono::milliseconds> fuse_of(ResponseWindow window) {
    if (window == ResponseWindow::when_able) return std::nullopt;
    return std::chrono::milliseconds(std::array{1'500, 2'500, 4'000}.at(index_of(window)));
}

}  // namespace cardhall
