#include "ui/games/duel/art/landscape.hpp"

#include "ui/games/duel/art/backdrops.hpp"
#include "ui/games/duel/art/tones.hpp"
#include "ui/gfx/cache.hpp"
#include "ui/scene/sketch.hpp"

namespace cardhall::ui {
namespace {

constexpr Size wrapper_size{100, 160};
constexpr float crimp_height = 13;

void paint_wrapper(Sketch& sketch, const Tones& tones) {
    const Rect whole{0, 0, wrapper_size.width, wrapper_size.height};
    const Figure outline{whole, [=](Point point) {
                             // The ends are cut with pinking shears.
                             const float tooth = std::abs(std::fmod(std::abs(point.x), 5.F) - 2.5F);
                             return std::max(
                                 std::abs(point.x - whole.width / 2) - whole.width / 2,
                                 std::abs(point.y - whole.height / 2) - whole.height / 2 + tooth);
                         }};
    sketch.glow_outside(outline, 7, colours::black.faded(0.7F));
    sketch.fill_with(outline, [&](Point point, float depth) {
        const Point from_middle = point - whole.centre();
        if (std::abs(from_middle.y) > whole.height / 2 - crimp_height)
            return tones.at(0.55F + 0.16F * std::sin(point.x * 2.5F));
        const float rays = 0.07F * std::sin(14 * std::atan2(from_middle.y, from_middle.x));
        const float sheen = 0.22F * smooth_step(16, 0, std::abs(point.x + point.y * 0.4F - 52));
        return tones.at(0.66F - length(from_middle) / 190 + rays + sheen -
                        0.2F * smooth_step(7, 0, depth) + 0.06F * noise(point * 0.12F, 7, 2));
    });
    for (const float y : {crimp_height, whole.height - crimp_height})
        sketch.fill(Figure::line({1, y}, {whole.width - 1, y}, 0.9F), gilt.bright);
    const Figure seal = Figure::circle(whole.centre(), 29);
    sketch.glow_outside(seal, 5, colours::black.faded(0.6F));
    sketch.fill(seal, {tones.at(0.2F), tones.at(0.04F)}, 5);
    sketch.rim(seal, 3.5F, gilt);
    sketch.jewel(Figure::regular(whole.centre(), 18, 4), tones.at(0.7F), 2, gilt);
}

}  // namespace

Ornament landscape(Backdrop backdrop, Light light, Size size, float brightness) {
    return {cache_key("landscape", backdrop, light, size, brightness), size, 0,
            [=](Sketch& sketch) {
                const Rect whole{0, 0, size.width, size.height};
                const Rect area = sketch.to_pixels(whole);
                Mask scene = render_backdrop(
                    backdrop, 1, {nearest_int(area.width) + 1, nearest_int(area.height) + 1});
                const Tones tones = tones_of(light);
                sketch.fill_with(Figure::rounded(whole, 9), [&](Point point, float depth) {
                    const Rect pixel = sketch.to_pixels({point.x, point.y, 0, 0});
                    const float shade =
                        scene.at(std::clamp(nearest_int(pixel.x - area.x), 0, scene.width - 1),
                                 std::clamp(nearest_int(pixel.y - area.y), 0, scene.height - 1));
                    const Colour sky = mix(tones.at(shade), tones.accent.lit(shade * 1.4F),
                                           0.35F * smooth_step(size.height / 2, 0, point.y));
                    return sky.lit(brightness * mix(0.55F, 1, smooth_step(0, 60, depth)));
                });
            }};
}

Ornament booster_wrapper(Light light) {
    return {cache_key("booster", light), wrapper_size, 8,
            [=](Sketch& sketch) { paint_wrapper(sketch, tones_of(light)); }};
}

Ornament medallion(Light light) {
    return {cache_key("medallion", light), {100, 100}, 10, [=](Sketch& sketch) {
                const Figure disc = Figure::circle({50, 50}, 50);
                const Tones tones = tones_of(light);
                sketch.glow_outside(disc, 9, colours::black.faded(0.8F));
                sketch.fill_with(disc, [&](Point point, float) {
                    return tones.at(0.52F - length(point - Point{44, 36}) / 150);
                });
                sketch.rim(disc, 8, gilt);
            }};
}

}  // namespace cardhall::ui
