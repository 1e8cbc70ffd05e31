#pragma once

// Pixels in memory. Nothing here needs the window, so any thread may use it.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "ui/platform/colour.hpp"
#include "ui/platform/sdl_handles.hpp"

namespace cardhall::ui {

template <class Cell>
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<Cell> cells;

    Grid() = default;
    explicit Grid(PixelSize size)
        : width(std::max(size.width, 0)),
          height(std::max(size.height, 0)),
          cells(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    [[nodiscard]] PixelSize size() const { return {width, height}; }
    [[nodiscard]] std::size_t bytes() const { return cells.size() * sizeof(Cell); }
    [[nodiscard]] bool has(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height;
    }
    [[nodiscard]] Cell& at(int x, int y) { return cells[index(x, y)]; }
    /// Zero outside the grid.
    [[nodiscard]] Cell get(int x, int y) const { return has(x, y) ? cells[index(x, y)] : Cell{}; }

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(x);
    }
};

/// Pixels as 0xAARRGGBB, not premultiplied, which every SDL renderer can blend.
using Image = Grid<std::uint32_t>;
/// How much of each pixel is covered, from 0 to 1.
using Mask = Grid<float>;

[[nodiscard]] constexpr float clamp_unit(float value) {
    return std::clamp(value, 0.F, 1.F);
}

/// Rises gently from 0 at `from` to 1 at `to`, which may be the smaller.
[[nodiscard]] constexpr float smooth_step(float from, float to, float value) {
    const float part = clamp_unit((value - from) / (to - from));
    return part * part * (3 - 2 * part);
}

[[nodiscard]] inline std::uint32_t pack(Colour colour) {
    const auto byte = [](float part) {
        return static_cast<std::uint32_t>(clamp_unit(part) * 255.99F);
    };
    return byte(colour.alpha) << 24U | byte(colour.red) << 16U | byte(colour.green) << 8U |
           byte(colour.blue);
}

[[nodiscard]] constexpr Colour unpack(std::uint32_t pixel) {
    return rgb(pixel, static_cast<float>(pixel >> 24U) / 255);
}

/// Lays `colour` over one pixel.
void blend(std::uint32_t& pixel, Colour colour);
/// Lays `paint` over `image` through `mask`, whose corner goes at `left`, `top`.
void stamp(Image& image, const Mask& mask, int left, int top, Paint paint);

/// The alpha of a 32-bit surface; empty if that is null.
[[nodiscard]] Mask alpha_of(SDL_Surface* surface);
/// Adds `mask` to `onto`, with its corner at `left`, `top`.
void add_mask(Mask& onto, const Mask& mask, int left, int top);
[[nodiscard]] Mask blurred(Mask mask, float radius);
/// Grown by `radius` pixels in every direction, for outlines.
[[nodiscard]] Mask thickened(const Mask& mask, float radius);
[[nodiscard]] Image greyed(Image image);
/// An image of `size` with `image` in its middle, turned clockwise and made `shrink` times smaller.
[[nodiscard]] Image turned(const Image& image, float degrees, float shrink, PixelSize size);

/// How far `point` is outside a rounded rectangle; negative inside.
[[nodiscard]] inline float distance_outside(Rect rect, float radius, Point point) {
    radius = std::min({radius, rect.width / 2, rect.height / 2});
    const float x = std::abs(point.x - rect.centre().x) - rect.width / 2 + radius;
    const float y = std::abs(point.y - rect.centre().y) - rect.height / 2 + radius;
    return (x > 0 && y > 0 ? length({x, y}) : std::max(x, y)) - radius;
}

}  // namespace cardhall::ui
