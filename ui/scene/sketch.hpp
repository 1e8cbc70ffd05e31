#pragma once

// Paints shapes into an image by their distance fields, which gives smooth edges, bevels and
// shadows at any size in one pass.

#include <functional>
#include <vector>

#include "ui/gfx/fonts.hpp"

namespace cardhall::ui {

struct Figure {
    Rect bounds;
    std::function<float(Point)> outside;  ///< the distance from the edge; negative inside

    [[nodiscard]] static Figure rounded(Rect rect, float radius);
    /// With one radius for the upper corners and another for the lower.
    [[nodiscard]] static Figure arch(Rect rect, float upper, float lower);
    /// With its corners cut off. A cut of half the height makes a pointed ribbon.
    [[nodiscard]] static Figure chamfered(Rect rect, float across, float down);
    /// Convex, with its corners in clockwise order.
    [[nodiscard]] static Figure polygon(const std::vector<Point>& corners);
    [[nodiscard]] static Figure regular(Point centre, float radius, int sides, float degrees = 0);
    [[nodiscard]] static Figure circle(Point centre, float radius);
    /// With round ends, `half` wide to either side.
    [[nodiscard]] static Figure line(Point from, Point to, float half);
    [[nodiscard]] Figure inset(float by) const;
};

struct Metal {
    Colour dark;
    Colour bright;
};

inline constexpr Metal gilt{rgb(0x6b4514), rgb(0xffe9a6)};
inline constexpr Metal steel{rgb(0x39424f), rgb(0xeef4fb)};
inline constexpr Metal bronze{rgb(0x4d2a14), rgb(0xeab485)};

/// Smooth noise from 0 to 1 that changes over about one unit, with `octaves` of detail.
[[nodiscard]] float noise(Point point, std::uint32_t seed, int octaves = 1);
/// A repeatable number from 0 to 1.
[[nodiscard]] float chance(std::uint32_t seed, int x, int y = 0);

/// An image, and the units in which its design is measured.
class Sketch {
public:
    /// `design` is stretched over `size` pixels, with `margin` more on every side.
    Sketch(Size design, PixelSize size, int margin);
    /// `area` of a larger design fills the `size` pixels.
    Sketch(Rect area, PixelSize size);

    /// Sets every pixel to `colour_at(point, the colour that it has)`.
    void recolour(const auto& colour_at) {
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x)
                image.at(x, y) = pack(colour_at(point_at(x, y), unpack(image.at(x, y))));
        }
    }

    /// Lays `colour_at(point, outside)` over all pixels within `reach` of the figure's bounds.
    void shade(const Figure& figure, float reach, const auto& colour_at) {
        const Rect area = to_pixels(figure.bounds.inset(-reach)).inset(-1);
        for (int y = std::max(0, nearest_int(area.y));
             y < std::min(image.height, nearest_int(area.bottom())); ++y) {
            for (int x = std::max(0, nearest_int(area.x));
                 x < std::min(image.width, nearest_int(area.right())); ++x) {
                const Point point = point_at(x, y);
                blend(image.at(x, y), colour_at(point, figure.outside(point)));
            }
        }
    }
    /// Fills the figure with `colour_at(point, depth inside the edge)`.
    void fill_with(const Figure& figure, const auto& colour_at) {
        shade(figure, 0, [&](Point point, float outside) {
            const float part = cover(outside);
            return part > 0 ? colour_at(point, -outside).faded(part) : Colour{.alpha = 0};
        });
    }
    /// A gradient with a little grain, darker for `sunk` inside the edge.
    void fill(const Figure& figure, Paint paint, float sunk = 0);
    /// A raised band just inside the edge, lit from the upper left.
    void rim(const Figure& figure, float width, Metal metal);
    void glow(const Figure& figure, float spread, Colour colour);
    /// The same, but it leaves the inside as it is.
    void glow_outside(const Figure& figure, float spread, Colour colour);
    /// A cut stone in a setting of `width`.
    void jewel(const Figure& figure, Colour colour, float width, Metal metal);
    void text(const Fonts& fonts, const Spans& spans, Rect box, const TextStyle& style);

    /// Pixels to one unit.
    [[nodiscard]] float scale() const { return scale_.y; }
    [[nodiscard]] int margin() const { return margin_; }
    [[nodiscard]] Rect to_pixels(Rect rect) const;
    [[nodiscard]] std::size_t bytes() const { return image.bytes(); }

    Image image;

private:
    [[nodiscard]] float cover(float outside) const { return clamp_unit(0.5F - outside * scale()); }

    [[nodiscard]] Point point_at(int x, int y) const {
        return {(static_cast<float>(x) + 0.5F - origin_.x) / scale_.x,
                (static_cast<float>(y) + 0.5F - origin_.y) / scale_.y};
    }

    Point scale_;
    Point origin_;  ///< the design's, in pixels
    int margin_;
};

}  // namespace cardhall::ui
