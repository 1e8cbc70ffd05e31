#pragma once

#include "ui/scene/painter.hpp"

namespace cardhall::ui {

/// Duel's table with nothing on it: the cloth, and a place for each thing in the layout.
[[nodiscard]] Scenery duel_mat();

}  // namespace cardhall::ui
