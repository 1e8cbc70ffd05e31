#pragma once

#include <algorithm>

#include "ui/platform/geometry.hpp"

namespace cardhall::ui {

/// Everything is laid out in this space.
inline constexpr Rect table_area{0, 0, 1280, 720};

/// The one mapping between a window and the table, which is centred in it and as large as fits.
/// SDL's events count in window units and drawing in pixels; they differ on a dense screen.
class Viewport {
public:
    Viewport() : Viewport(table_area.size(), table_area.size()) {}
    Viewport(Size window, Size pixels)
        : pixels_{std::max(pixels.width, 1.F), std::max(pixels.height, 1.F)},
          density_(pixels_.width / std::max(window.width, 1.F)),
          scale_(std::min(pixels_.width / table_area.width, pixels_.height / table_area.height)),
          origin_{std::round((pixels_.width - table_area.width * scale_) / 2),
                  std::round((pixels_.height - table_area.height * scale_) / 2)} {}

    /// Pixels to one table pixel.
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] Point to_table(Point window) const {
        return (window * density_ - origin_) * (1 / scale_);
    }
    /// From parts of the window's width and height, in which touches are given.
    [[nodiscard]] Point part_to_table(Point part) const {
        return (Point{part.x * pixels_.width, part.y * pixels_.height} - origin_) * (1 / scale_);
    }
    [[nodiscard]] Point to_window(Point table) const { return to_pixels(table) * (1 / density_); }
    [[nodiscard]] Point to_pixels(Point table) const { return table * scale_ + origin_; }
    [[nodiscard]] PixelSize to_pixels(Size table) const {
        return {nearest_int(table.width * scale_), nearest_int(table.height * scale_)};
    }
    /// The whole window in table coordinates: `table_area`, and more if the aspects differ.
    [[nodiscard]] Rect visible() const {
        return {-origin_.x / scale_, -origin_.y / scale_, pixels_.width / scale_,
                pixels_.height / scale_};
    }

private:
    Size pixels_;
    float density_;
    float scale_;
    Point origin_;
};

}  // namespace cardhall::ui
