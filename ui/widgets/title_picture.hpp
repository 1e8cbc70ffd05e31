#pragma once

#include "ui/scene/painter.hpp"

namespace cardhall::ui {

/// The picture behind the menus: a hall with arches that lead to a rose window, right of the
/// middle.
[[nodiscard]] Scenery title_picture();

}  // namespace cardhall::ui
