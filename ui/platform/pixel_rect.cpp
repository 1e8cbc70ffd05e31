#include "ui/platform/pixel_rect.hpp"

#include <algorithm>

namespace cardhall::ui {

PixelRect PixelRect::operator&(PixelRect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::min(x + width, other.x + other.width) - left,
            std::min(y + height, other.y + other.height) - top};
}

PixelRect PixelRect::operator|(PixelRect other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    const int left = std::min(x, other.x);
    const int top = std::min(y, other.y);
    return {left, top, std::max(x + width, other.x + other.width) - left,
            std::max(y + height, other.y + other.height) - top};
}

}  // namespace cardhall::ui
