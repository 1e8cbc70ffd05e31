#include "ui/platform/window_place.hpp"

#include <algorithm>

namespace cardhall::ui {

PixelRect fitted_to_screens(PixelRect area, std::span<const PixelRect> screens) {
    if (screens.empty()) return area;
    const auto shared = [&](PixelRect screen) {
        const PixelRect part = area & screen;
        return part.empty() ? 0 : part.width * part.height;
    };
    const PixelRect screen = *std::ranges::max_element(screens, {}, shared);
    const int width = std::min(area.width, screen.width);
    const int height = std::min(area.height, screen.height);
    const int spare_x = screen.width - width;
    const int spare_y = screen.height - height;
    if (shared(screen) == 0) return {screen.x + spare_x / 2, screen.y + spare_y / 2, width, height};
    return {std::clamp(area.x, screen.x, screen.x + spare_x),
            std::clamp(area.y, screen.y, screen.y + spare_y), width, height};
}

}  // namespace cardhall::ui
