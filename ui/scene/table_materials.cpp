#include "ui/scene/table_materials.hpp"

namespace cardhall::ui {

void paint_wood(Sketch& sketch) {
    constexpr float plank = 104;
    sketch.recolour([&](Point point, Colour) {
        const int row = nearest_int(point.y / plank);
        const float offset = 900 * chance(1, row);
        const float wave = noise({(point.x + offset) * 0.0035F, point.y * 0.016F + offset}, 2, 2);
        const float rings = noise({point.x * 0.004F + offset, point.y * 0.2F + 16 * wave}, 3, 2);
        const float seam = plank / 2 - std::abs(point.y - static_cast<float>(row) * plank);
        return mix(rgb(0x33190d), rgb(0x6e4222), 0.15F + 0.5F * rings + 0.35F * wave)
            .lit((0.86F + 0.2F * chance(4, row)) * mix(0.35F, 1, smooth_step(0, 2, seam)));
    });
}

void paint_cloth(Sketch& sketch, Rect rect, Colour cloth) {
    const Figure mat = Figure::rounded(rect, 26);
    const auto thread = [&](float away, float half) {
        return clamp_unit((half - std::abs(away)) * sketch.scale() + 0.5F);
    };
    sketch.glow_outside(mat, 20, colours::black.faded(0.8F));
    sketch.fill_with(mat, [&](Point point, float depth) {
        const Point offset = point - rect.centre();
        const float far = std::max(std::abs(offset.x), std::abs(offset.y));
        const float near = std::min(std::abs(offset.x), std::abs(offset.y));
        const float ring = length(offset);
        const float star = std::min(near - (128 - far) * 0.2F,
                                    (far - near) * 0.707F - (96 - (far + near) * 0.707F) * 0.24F);
        const float woven = thread(ring - 124, 0.9F) + thread(ring - 132, 0.4F) +
                            thread(ring - 70, 0.4F) * (star > 0 ? 1.F : 0.F) + thread(star, 0.6F) +
                            (star < 0 ? 0.3F : 0.F) + 1.6F * thread(depth - 15, 0.5F);
        const float wear = 0.88F + 0.24F * noise(point * 0.012F, 3, 3);
        return mix(cloth.lit(wear), colours::gold, 0.13F * std::min(woven, 1.6F))
            .lit(mix(0.5F, 1, smooth_step(0, 44, depth)));
    });
    sketch.rim(mat.inset(5), 3, {rgb(0x0c0806), rgb(0x2c1c10)});
    sketch.rim(mat, 6, gilt);
    for (const float x : {rect.x + 10, rect.right() - 10}) {
        for (const float y : {rect.y + 10, rect.bottom() - 10})
            sketch.jewel(Figure::regular({x, y}, 11, 8, 22.5F), cloth.lit(2), 3, gilt);
    }
}

void paint_tray(Sketch& sketch, const Figure& tray) {
    sketch.glow_outside(tray, 7, colours::black.faded(0.6F));
    sketch.fill(tray, {rgb(0x131a2a), rgb(0x182136)}, 12);
    sketch.rim(tray, 2, {rgb(0x3a2810), rgb(0xc8a55c)});
}

void paint_lamplight(Sketch& sketch, Point centre) {
    const float grain = sketch.scale();
    sketch.recolour([&](Point point, Colour colour) {
        const Point offset = point - centre;
        const float lamp = smooth_step(1.5F, 0.05F, length({offset.x / 720, offset.y / 470}));
        const float light =
            (0.42F + 0.88F * lamp) * (0.97F + 0.06F * chance(5, nearest_int(point.x * grain * 2),
                                                             nearest_int(point.y * grain * 2)));
        return Colour{colour.red * light * (0.94F + 0.14F * lamp), colour.green * light,
                      colour.blue * light * (1.1F - 0.16F * lamp)};
    });
}

}  // namespace cardhall::ui
