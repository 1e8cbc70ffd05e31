#pragma once

#include <stop_token>

#include "engine/core/named_enum.hpp"
#include "ui/audio/synth.hpp"

namespace cardhall::ui {

NAMED_ENUM(Piece, menu, table, danger, result);

/// A loop, whose last notes ring on into its start. It takes up to a second to make, and is empty
/// if that is stopped.
[[nodiscard]] Samples compose(Piece piece, const std::stop_token& stop = {});

}  // namespace cardhall::ui
