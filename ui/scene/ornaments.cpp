#include "ui/scene/ornaments.hpp"

#include "ui/gfx/cache.hpp"

namespace cardhall::ui::ornaments {
namespace {

constexpr Rect card_shape{0, 0, 300, 420};

void paint_back(Sketch& sketch) {
    const Figure body = Figure::rounded(card_shape, 18);
    sketch.glow_outside(body, 12, colours::black.faded(0.6F));
    sketch.fill(body, rgb(0x0d0a0c));
    const Point centre = card_shape.centre();
    const Figure face = body.inset(6);
    sketch.fill_with(face, [&](Point point, float depth) {
        const Point offset = point - centre;
        const float weave = std::sin((offset.x * 1.4F + offset.y) * 0.075F) *
                            std::sin((offset.x * 1.4F - offset.y) * 0.075F);
        const Colour cloth =
            mix(rgb(0x0e1636), rgb(0x2f4c9a), smooth_step(240, 20, length(offset)));
        const float thread = depth > 18 ? smooth_step(0.12F, 0, std::abs(weave)) : 0;
        return mix(cloth.lit(weave > 0 ? 1 : 0.86F), colours::gold, 0.17F * thread);
    });
    sketch.rim(face, 5, gilt);
    sketch.rim(Figure::chamfered(card_shape.inset(23), 24, 24), 3, gilt);
    const Figure seal = Figure::circle(centre, 84);
    sketch.glow(seal, 22, colours::black.faded(0.7F));
    sketch.fill(seal, {rgb(0x1a2758), rgb(0x0b1029)}, 16);
    sketch.rim(seal, 7, gilt);
    for (int ray = 0; ray < 8; ++ray) {
        // The four short rays go under the four long ones.
        const float angle = static_cast<float>(ray) * 90 + (ray < 4 ? 45.F : 0.F);
        const float reach = ray < 4 ? 70.F : (ray % 2 == 0 ? 150.F : 112.F);
        const Point tip = centre + rotated({0, -reach}, angle);
        sketch.fill(Figure::polygon({centre, centre + rotated({-19, -19}, angle), tip}),
                    gilt.bright.lit(0.95F));
        sketch.fill(Figure::polygon({centre, tip, centre + rotated({19, -19}, angle)}),
                    rgb(0xa6782c));
    }
    sketch.jewel(Figure::regular(centre, 32, 8, 22.5F), rgb(0x3c8cf0), 5, gilt);
}

}  // namespace

Ornament back() {
    return {"back", card_shape.size(), 12, paint_back};
}

Ornament card_halo(Colour colour) {
    return {cache_key("card halo", colour), card_shape.size(), 36, [=](Sketch& sketch) {
                sketch.glow(Figure::rounded(card_shape.inset(-3), 20), 30, colour);
            }};
}

Ornament stack(int layers) {
    const Size size = card_shape.size();
    return {cache_key("stack", layers), size, 70, [=](Sketch& sketch) {
                for (int layer = layers; layer > 0; --layer) {
                    const auto depth = static_cast<float>(layer);
                    const Figure card =
                        Figure::rounded({depth * 5, depth * 8, size.width, size.height}, 20);
                    if (layer == layers) sketch.glow(card, 24, colours::black.faded(0.7F));
                    sketch.fill(card, rgb(0x241a10));
                    sketch.fill(card.inset(3), rgb(0xd8c49a));
                }
            }};
}

Ornament splash(Colour colour) {
    return {cache_key("splash", colour), {100, 100}, 10, [=](Sketch& sketch) {
                const Figure blot{
                    {0, 0, 100, 100}, [](Point point) {
                        const Point offset = point - Point{50, 50};
                        const float turn = (std::atan2(offset.y, offset.x) / pi + 1) * 5.5F;
                        const float spike = std::abs(2 * (turn - std::floor(turn)) - 1);
                        const float tall = 11 + 6 * chance(2, nearest_int(turn) % 11);
                        return (length(offset) - 33 - tall * spike) * 0.7F;
                    }};
                sketch.glow(blot, 6, colours::black.faded(0.8F));
                sketch.fill(blot, mix(colour, rgb(0xffe9a0), 0.75F));
                sketch.fill(blot.inset(2.5F), {colour, colour.lit(0.5F)});
            }};
}

Ornament sunburst(Colour colour) {
    return {cache_key("sunburst", colour), {200, 200}, 0, [=](Sketch& sketch) {
                sketch.fill_with(Figure::circle({100, 100}, 100), [&](Point point, float depth) {
                    const Point offset = point - Point{100, 100};
                    const float ray =
                        smooth_step(-0.3F, 0.5F, std::cos(std::atan2(offset.y, offset.x) * 14));
                    const float near = depth / 100;
                    return mix(colour, colours::white, near * near * 0.6F)
                        .faded(clamp_unit(near * near * (0.7F + 0.9F * ray)));
                });
            }};
}

Ornament ribbon(Size size, Colour cloth) {
    return {
        cache_key("ribbon", size, cloth), size, 14, [=](Sketch& sketch) {
            const Rect band{0, 0, size.width, size.height};
            sketch.shade(Figure::rounded(band, 0), 12, [&](Point point, float) {
                const float along =
                    smooth_step(size.width / 2, size.width / 5, std::abs(point.x - size.width / 2));
                const float outside = std::abs(point.y - size.height / 2) - size.height / 2;
                if (outside > 0)
                    return colours::black.faded(0.6F * along * smooth_step(12, 0, outside));
                const float thread = clamp_unit((2.5F + outside) * sketch.scale() + 0.5F);
                const Colour weave = cloth.lit(mix(1.15F, 0.55F, point.y / size.height));
                return mix(weave, rgb(0xf0d288), thread).faded(along);
            });
            for (const float y : {1.F, size.height - 1})
                sketch.jewel(Figure::regular({size.width / 2, y}, 9, 4), cloth.lit(1.7F), 2, gilt);
        }};
}

}  // namespace cardhall::ui::ornaments
