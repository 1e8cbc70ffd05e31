#include "ui/scene/sketch.hpp"

#include "ui/gfx/text_layout.hpp"

namespace cardhall::ui {
namespace {

/// From -1 to 1: how squarely the edge nearest to `point` faces the light.
float facing_light(const Figure& figure, Point point) {
    constexpr Point step{-0.25F, -0.43F};
    return figure.outside(point + step) - figure.outside(point - step);
}

float part_down(const Figure& figure, Point point) {
    return clamp_unit((point.y - figure.bounds.y) / figure.bounds.height);
}

}  // namespace

Figure Figure::rounded(Rect rect, float radius) {
    return arch(rect, radius, radius);
}

Figure Figure::arch(Rect rect, float upper, float lower) {
    return {rect, [=](Point point) {
                return distance_outside(rect, point.y < rect.centre().y ? upper : lower, point);
            }};
}

Figure Figure::chamfered(Rect rect, float across, float down) {
    const Point normal = Point{down, across} * (1 / length({down, across}));
    return {rect, [=](Point point) {
                const Point past{std::abs(point.x - rect.centre().x) - rect.width / 2,
                                 std::abs(point.y - rect.centre().y) - rect.height / 2};
                return std::max({past.x, past.y, dot(past + Point{across, 0}, normal)});
            }};
}

Figure Figure::polygon(const std::vector<Point>& corners) {
    std::vector<std::pair<Point, Point>> sides;  // a corner, and the outward normal after it
    Point low = corners.front();
    Point high = low;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point side = corners[(i + 1) % corners.size()] - corners[i];
        sides.emplace_back(corners[i], Point{side.y, -side.x} * (1 / length(side)));
        low = {std::min(low.x, corners[i].x), std::min(low.y, corners[i].y)};
        high = {std::max(high.x, corners[i].x), std::max(high.y, corners[i].y)};
    }
    return {{low.x, low.y, high.x - low.x, high.y - low.y}, [sides](Point point) {
                float farthest = -1e9F;
                for (const auto& [corner, normal] : sides) {
                    farthest = std::max(farthest, dot(point - corner, normal));
                }
                return farthest;
            }};
}

Figure Figure::regular(Point centre, float radius, int sides, float degrees) {
    std::vector<Point> corners(static_cast<std::size_t>(sides));
    for (Point& corner : corners) {
        corner = centre + rotated({0, -radius}, degrees);
        degrees += 360 / static_cast<float>(sides);
    }
    return polygon(corners);
}

Figure Figure::circle(Point centre, float radius) {
    return {Rect::around(centre, {2 * radius, 2 * radius}),
            [=](Point point) { return length(point - centre) - radius; }};
}

Figure Figure::line(Point from, Point to, float half) {
    const Point way = to - from;
    return {Rect::around(mix(from, to, 0.5F), {std::abs(way.x), std::abs(way.y)}).inset(-half),
            [=](Point point) {
                const float part = clamp_unit(dot(point - from, way) / dot(way, way));
                return length(point - mix(from, to, part)) - half;
            }};
}

Figure Figure::inset(float by) const {
    // A sharp corner grows by more than its sides do.
    return {bounds.inset(by < 0 ? by * 1.5F : by),
            [by, whole = outside](Point point) { return whole(point) + by; }};
}

float chance(std::uint32_t seed, int x, int y) {
    std::uint32_t bits = seed * 0x9e3779b1U + static_cast<std::uint32_t>(x) * 0x85ebca6bU +
                         static_cast<std::uint32_t>(y) * 0xc2b2ae35U;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13U) * 0x297a2d39U;
    return static_cast<float>(bits >> 8U) / 16777216;
}

float noise(Point point, std::uint32_t seed, int octaves) {
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        const int x = nearest_int(point.x - 0.5F);
        const int y = nearest_int(point.y - 0.5F);
        const float across = smooth_step(0, 1, point.x - static_cast<float>(x));
        sum += weight * mix(mix(chance(seed, x, y), chance(seed, x + 1, y), across),
                            mix(chance(seed, x, y + 1), chance(seed, x + 1, y + 1), across),
                            smooth_step(0, 1, point.y - static_cast<float>(y)));
        total += weight;
        weight /= 2;
        point = point * 2.03F + Point{17.3F, 5.7F};
    }
    return sum / total;
}

Sketch::Sketch(Size design, PixelSize size, int margin)
    : image({size.width + 2 * margin, size.height + 2 * margin}),
      scale_{static_cast<float>(size.width) / design.width,
             static_cast<float>(size.height) / design.height},
      origin_{static_cast<float>(margin), static_cast<float>(margin)},
      margin_(margin) {}

Sketch::Sketch(Rect area, PixelSize size) : Sketch(area.size(), size, 0) {
    origin_ = {-area.x * scale_.x, -area.y * scale_.y};
}

Rect Sketch::to_pixels(Rect rect) const {
    return {rect.x * scale_.x + origin_.x, rect.y * scale_.y + origin_.y, rect.width * scale_.x,
            rect.height * scale_.y};
}

void Sketch::fill(const Figure& figure, Paint paint, float sunk) {
    fill_with(figure, [&](Point point, float depth) {
        const float grain =
            0.955F + 0.05F * noise(point * 0.9F, 1) + 0.04F * noise(point * 0.07F, 2);
        const float shadow = sunk > 0 ? mix(0.62F, 1, smooth_step(-sunk / 2, sunk, depth)) : 1;
        return mix(paint.top, paint.bottom, part_down(figure, point)).lit(grain * shadow);
    });
}

void Sketch::rim(const Figure& figure, float width, Metal metal) {
    width = std::max(width, 1 / scale());
    shade(figure, 0, [&](Point point, float outside) {
        const float part = cover(outside) * cover(-outside - width);
        if (part == 0) return Colour{.alpha = 0};
        const float slope = std::clamp(1 + 2 * outside / width, -1.F, 1.F);
        const float sheen = 0.16F * std::sin((point.x + point.y * 0.8F) * 0.035F);
        const float light = 0.74F - 0.2F * part_down(figure, point) + sheen +
                            0.45F * slope * facing_light(figure, point) - 0.18F * slope * slope;
        return mix(metal.dark, metal.bright, clamp_unit(light)).faded(part);
    });
}

void Sketch::glow(const Figure& figure, float spread, Colour colour) {
    shade(figure, spread * 1.5F, [&](Point, float outside) {
        const float near = clamp_unit(1 - outside / spread);
        return colour.faded(near * near);
    });
}

void Sketch::glow_outside(const Figure& figure, float spread, Colour colour) {
    shade(figure, spread * 1.5F, [&](Point, float outside) {
        const float near = clamp_unit(1 - outside / spread);
        return colour.faded(near * near * cover(-outside - 1 / scale()));
    });
}

void Sketch::jewel(const Figure& figure, Colour colour, float width, Metal metal) {
    glow(figure, width * 1.6F, colours::black.faded(0.8F));
    const float facet = width + figure.bounds.height * 0.11F;
    fill_with(figure, [&](Point point, float depth) {
        const float down = part_down(figure, point);
        const Colour table = mix(mix(colour, colours::white, 0.3F * smooth_step(0.55F, 0.1F, down)),
                                 colour.lit(0.55F), smooth_step(0.4F, 1, down));
        const float light = facing_light(figure, point);
        const Colour side = light > 0 ? mix(colour, colours::white, 0.55F * light)
                                      : colour.lit(0.8F + 0.42F * light);
        return mix(side, table, cover(facet - depth));
    });
    rim(figure.inset(width * 0.5F), width * 0.9F, {colour.lit(0.15F), colour.lit(0.3F)});
    rim(figure, width, metal);
}

void Sketch::text(const Fonts& fonts, const Spans& spans, Rect box, const TextStyle& style) {
    const TextStyle sharp = style.scaled(scale());
    const Rect room = to_pixels(box);
    paint_text(image, fonts, lay_out(fonts, spans, sharp, room.size()), sharp, room);
}

}  // namespace cardhall::ui
