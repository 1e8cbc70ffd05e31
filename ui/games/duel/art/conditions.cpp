#include "ui/games/duel/art/conditions.hpp"

#include "ui/gfx/cache.hpp"

namespace cardhall::ui::ornaments {
namespace {

Figure plate_figure() {
    return Figure::polygon(
        {{-17, 2}, {4, -17}, {236, -17}, {257, 2}, {257, 272}, {120, 316}, {-17, 272}});
}

/// An ornament in the units of a face, painted by `paint(sketch, layout)`.
Ornament over_face(std::string_view name, Design design, float reach,
                   void (*paint)(Sketch&, const FrameLayout&)) {
    return {cache_key(name, design), design_size(design), reach,
            [=](Sketch& sketch) { paint(sketch, frame_layout(design, FrameKind::creature)); }};
}

void paint_crystal(Sketch& sketch, Point foot, float height, float angle) {
    const auto at = [&](float across, float up) {
        return foot + rotated({across * height, -up * height}, angle);
    };
    sketch.fill(Figure::polygon({at(0, 0), at(-0.17F, 0.1F), at(-0.15F, 0.72F), at(0, 1)}),
                {rgb(0xffffff), rgb(0xa8e0fa)});
    sketch.fill(Figure::polygon({at(0, 0), at(0, 1), at(0.15F, 0.72F), at(0.17F, 0.1F)}),
                {rgb(0x9cd8f8), rgb(0x3c84c8)});
}

}  // namespace

Ornament halo(Design design, FrameKind kind, Colour colour, bool has_plate) {
    return {cache_key("halo", design, kind, colour, has_plate), design_size(design),
            has_plate ? 70.F : 36.F, [=](Sketch& sketch) {
                const Figure body = has_plate ? plate_figure() : frame_layout(design, kind).body;
                sketch.glow(body.inset(-3), 30, colour);
                sketch.glow(body.inset(-4), 5, mix(colour, colours::white, 0.55F));
            }};
}

Ornament plate() {
    return over_face("plate", Design::piece, 52, [](Sketch& sketch, const FrameLayout&) {
        const Figure plate = plate_figure();
        sketch.glow(plate, 12, colours::black.faded(0.7F));
        sketch.fill(plate, {rgb(0xb4bfcc), rgb(0x596474)}, 6);
        sketch.rim(plate, 8, steel);
        sketch.jewel(Figure::circle({120, 294}, 9), rgb(0x8896a8), 2, steel);
    });
}

Ornament bubble(Design design) {
    return over_face("bubble", design, 36, [](Sketch& sketch, const FrameLayout& layout) {
        const Rect bounds = layout.body.bounds.inset(-16);
        const Figure shell = Figure::rounded(bounds, bounds.width * 0.4F);
        sketch.glow_outside(shell, 16, rgb(0xffd860, 0.8F));
        sketch.fill_with(shell, [&](Point point, float depth) {
            const float edge = smooth_step(44, 0, depth);
            const float glint = smooth_step(9, 2, std::abs(depth - 24)) *
                                smooth_step(85, 25, length(point - Point{45, 35}));
            return mix(rgb(0xffd040), rgb(0xfffbe0), std::max(edge * edge, glint))
                .faded(std::max(0.13F + 0.8F * edge * edge, 0.9F * glint));
        });
    });
}

Ornament ice(Design design) {
    return over_face("ice", design, 36, [](Sketch& sketch, const FrameLayout& layout) {
        const Size size = layout.size;
        sketch.fill_with(layout.body.inset(-3), [&](Point point, float depth) {
            const float facet = chance(7, nearest_int((point.x + point.y * 0.6F) / 62),
                                       nearest_int((point.y - point.x * 0.8F) / 84));
            const float rime = smooth_step(34, 0, depth + 30 * (noise(point * 0.09F, 2, 3) - 0.5F));
            return mix(rgb(0x28a0ff), rgb(0xe4f8ff), std::max(0.45F * facet, rime))
                .faded(0.46F + 0.1F * facet + 0.4F * rime);
        });
        for (const float place : {0.32F, 0.68F, 0.41F, 0.59F, 0.5F}) {
            const float height = 104 - 270 * std::abs(place - 0.5F);
            paint_crystal(sketch, {size.width * place, size.height + 4}, height,
                          (place - 0.5F) * 110);
        }
    });
}

Ornament smoke(Design design) {
    return over_face("smoke", design, 30, [](Sketch& sketch, const FrameLayout& layout) {
        sketch.shade(layout.body, 28, [&](Point point, float outside) {
            const float drift = 2 * noise(point * 0.012F, 3, 2);
            const float wisp = noise({point.x * 0.011F + drift, point.y * 0.034F + drift}, 5, 3);
            const float thickness = 0.58F + 0.36F * smooth_step(0.4F, 0.7F, wisp);
            return mix(rgb(0x080612), rgb(0x8c84a8), smooth_step(0.48F, 0.85F, wisp))
                .faded(thickness * smooth_step(26, -8, outside + 30 * (0.5F - wisp)));
        });
    });
}

Ornament cracks(Design design) {
    return over_face("cracks", design, 0, [](Sketch& sketch, const FrameLayout& layout) {
        const Point start{layout.size.width - 22, layout.size.height - 78};
        for (int branch = 0; branch < 3; ++branch) {
            Point from = start;
            for (int step = 0; step < 4; ++step) {
                const float angle =
                    static_cast<float>(branch) * 40 - 14 + (step % 2 == 0 ? 24.F : -24.F);
                const Point to = from + rotated({-16 - 18 * chance(3, branch, step), 0}, angle);
                const Figure line = Figure::line(from, to, 4.2F - 0.9F * static_cast<float>(step));
                sketch.glow(line, 6, rgb(0xff5028, 0.75F));
                sketch.fill(line, rgb(0x180404));
                from = to;
            }
        }
    });
}

}  // namespace cardhall::ui::ornaments
