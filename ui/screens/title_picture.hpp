#pragma once

#include "ui/scene/painter.hpp"

namespace cardhall::ui {

/// The hall that the menus stand in: arches that lead to a rose window, right of the middle.
[[nodiscard]] Scenery title_picture();

}  // namespace cardhall::ui
