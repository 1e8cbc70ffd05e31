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

    /// The mapping for a table that is shrunk into `stage`, a part of this one of the same shape.
    [[nodiscard]] Viewport shrunk_to(Rect stage) const {
        Viewport shrunk = *this;
        const Point corner = to_pixels(Point{stage.x, stage.y});
        shrunk.origin_ = {std::round(corner.x), std::round(corner.y)};
        shrunk.scale_ *= stage.width / table_area.width;
        shrunk.is_shrunk_ = true;
        return shrunk;
    }
    [[nodiscard]] bool is_shrunk() const { return is_shrunk_; }
    [[nodiscard]] PixelSize window_pixels() const {
        return {nearest_int(pixels_.width), nearest_int(pixels_.height)};
    }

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
    /// What shows, in table coordinates: `table_area`, and more if it has a whole window of another
    /// aspect.
    [[nodiscard]] Rect visible() const {
        if (is_shrunk_) return table_area;
        return {-origin_.x / scale_, -origin_.y / scale_, pixels_.width / scale_,
                pixels_.height / scale_};
    }

private:
    Size pixels_;
    float density_;
    float scale_;
    Point origin_;
    bool is_shrunk_ = false;
};

}  // namespace cardhall::ui
