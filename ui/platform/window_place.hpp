#pragma once

#include <span>

#include "ui/platform/pixel_rect.hpp"

namespace cardhall::ui {

/// Where a window is on the desktop. The area is the one that it has when it is not maximised.
struct WindowPlace {
    PixelRect area;
    bool is_maximised = false;
};

/// `area`, moved and shrunk to fit the screen that has most of it. If no screen has any, as when
/// one has been unplugged, it goes to the middle of the first.
[[nodiscard]] PixelRect fitted_to_screens(PixelRect area, std::span<const PixelRect> screens);

}  // namespace cardhall::ui
