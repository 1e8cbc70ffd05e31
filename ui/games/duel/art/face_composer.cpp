#include "ui/games/duel/art/face_composer.hpp"

#include "engine/core/files.hpp"
#include "engine/core/hash.hpp"
#include "ui/games/duel/art/backdrops.hpp"
#include "ui/games/duel/art/tones.hpp"
#include "ui/gfx/photo.hpp"
#include "ui/gfx/text_layout.hpp"

namespace cardhall::ui {
namespace {

constexpr std::uint32_t backdrop_variants = 4;

/// A glyph standing in a picture, and the softer copies of it that light it.
struct Motif {
    Mask solid;
    Mask bevel;
    Mask bulk;
    Mask halo;
    int step = 1;  ///< pixels over which the bevel's slope is taken

    Motif(const Glyphs& glyphs, std::string_view name, std::uint32_t seed, PixelSize size)
        : solid(size) {
        const float room =
            std::min(static_cast<float>(size.width) * 0.98F, static_cast<float>(size.height));
        const int side = nearest_int(room * mix(0.86F, 0.95F, chance(seed, 1)));
        const int shift =
            nearest_int(static_cast<float>(size.width - side) * 0.3F * (chance(seed, 2) - 0.5F));
        add_mask(solid, glyphs.render(name, side), (size.width - side) / 2 + shift,
                 (size.height - side) * 3 / 5);
        bevel = blurred(solid, room / 70);
        bulk = blurred(solid, room / 22);
        halo = blurred(solid, room / 10);
        step = std::max(1, nearest_int(room / 110));
    }

    /// From -1 to 1: how squarely the surface faces a light above and to one `side`.
    [[nodiscard]] float slope(int x, int y, int side) const {
        return bevel.get(x - side * step, y + step) - bevel.get(x + side * step, y - step);
    }
    /// The same for the figure's whole mass, which rounds it.
    [[nodiscard]] float swell(int x, int y, int side) const {
        return bulk.get(x - 3 * side * step, y + 3 * step) -
               bulk.get(x + 3 * side * step, y - 3 * step);
    }
};

/// Returns false if the card has no picture of its own that can be read.
bool paint_photo(Sketch& sketch, const Figure& window, const FaceSpec& spec) {
    if (spec.image.empty()) return false;
    const Rect area = sketch.to_pixels(window.bounds).inset(-1);
    const Result<Image> photo =
        load_photo(spec.image, {nearest_int(area.width) + 1, nearest_int(area.height) + 1});
    if (!photo) return false;
    const Colour behind = tones_of(spec.light).at(0.4F);
    sketch.fill_with(window, [&](Point point, float depth) {
        const Rect pixel = sketch.to_pixels({point.x, point.y, 0, 0});
        Colour own = unpack(photo->get(static_cast<int>(pixel.x) - static_cast<int>(area.x),
                                       static_cast<int>(pixel.y) - static_cast<int>(area.y)));
        const float cover = std::exchange(own.alpha, 1.F);
        return mix(behind, own, cover).lit(mix(0.55F, 1, smooth_step(-4, 9, depth)));
    });
    return true;
}

void paint_sparks(Sketch& sketch, const Figure& window, const Tones& tones, std::uint32_t seed) {
    for (int spark = 0; spark < 16; ++spark) {
        const Point place{window.bounds.x + window.bounds.width * chance(seed, spark, 1),
                          window.bounds.y + window.bounds.height * chance(seed, spark, 2)};
        if (window.outside(place) > -8) continue;
        const Figure mote = Figure::circle(place, 0.3F + chance(seed, spark, 3));
        sketch.glow(mote, 5, tones.at(0.8F).faded(0.4F));
        sketch.fill(mote, tones.at(1).faded(0.85F));
    }
}

}  // namespace

Design fitted_design(const Fonts& fonts, const FaceSpec& spec, Design design) {
    if (design != Design::small_card) return design;
    TextPlace place = *frame_layout(design, spec.frame).rules;
    place.style.size = place.style.min_size = 22;
    return lay_out(fonts, spec.rules, place.style, place.box.size()).fits ? design
                                                                          : Design::wordy_card;
}

std::vector<FaceText> texts_of_face(const FrameLayout& layout, const FaceSpec& spec) {
    std::vector<FaceText> texts;
    if (layout.name) texts.push_back({Spans{{spec.name}}, *layout.name});
    if (layout.type_line) {
        // Where it lies over the picture, it is only a word.
        const bool is_short = layout.type_line->style.outline > 0;
        texts.push_back({Spans{{is_short ? spec.short_type : spec.type_line}}, *layout.type_line});
    }
    if (layout.rules) texts.push_back({spec.rules, *layout.rules});
    return texts;
}

FaceComposer::FaceComposer(const Fonts& fonts, const Glyphs& glyphs, std::size_t memory)
    : fonts_(fonts),
      glyphs_(glyphs),
      frames_(memory * 6 * mebibyte),
      backdrops_(memory * 4 * mebibyte) {}

Sketch FaceComposer::compose(const FaceSpec& spec, Design design, PixelSize size) {
    design = fitted_design(fonts_, spec, design);
    Sketch sketch = frames_.get(cache_key(design, spec.frame, spec.colour, size),
                                [&] { return paint_frame(design, spec.frame, spec.colour, size); });

    const FrameLayout layout = frame_layout(design, spec.frame);
    if (!paint_photo(sketch, layout.window, spec)) paint_picture(sketch, layout.window, spec);
    if (layout.rules) {
        // A watermark, which is all that a card with no text has there.
        const Rect page = sketch.to_pixels(layout.rules->box);
        const int side = nearest_int(page.height * 0.92F);
        stamp(sketch.image, glyphs_.render(spec.glyph, side),
              nearest_int(page.centre().x) - side / 2, nearest_int(page.centre().y) - side / 2,
              rgb(0x7a5428, spec.rules.empty() ? 0.3F : 0.07F));
    }
    paint_rarity(sketch, design, spec.rarity);
    for (const auto& [spans, place] : texts_of_face(layout, spec))
        sketch.text(fonts_, spans, place.box, place.style);
    return sketch;
}

void FaceComposer::paint_picture(Sketch& sketch, const Figure& window, const FaceSpec& spec) {
    const auto seed = static_cast<std::uint32_t>(hash_after(0, spec.seed) >> 16U);
    const Rect area = sketch.to_pixels(window.bounds).inset(-1);
    const PixelSize size{nearest_int(area.width) + 1, nearest_int(area.height) + 1};
    const Backdrop backdrop = backdrop_named(spec.backdrop);
    const std::uint32_t variant = seed % backdrop_variants;
    const Mask& scene = backdrops_.get(cache_key(backdrop, variant, size),
                                       [&] { return render_backdrop(backdrop, variant, size); });
    const Motif subject(glyphs_, spec.glyph, seed, size);
    const Tones tones = tones_of(spec.light);
    const int light_side = chance(seed, 3) < 0.5F ? -1 : 1;
    const float tinge = mix(0.15F, 0.6F, chance(seed, 4));
    // Things that stand are dark against the light; magic is itself the light.
    const bool shining = spec.frame == FrameKind::spell || spec.frame == FrameKind::instant ||
                         spec.frame == FrameKind::secret || spec.frame == FrameKind::power;

    sketch.fill_with(window, [&](Point point, float depth) {
        const Rect pixel = sketch.to_pixels({point.x, point.y, 0, 0});
        const int x = static_cast<int>(pixel.x) - static_cast<int>(area.x);
        const int y = static_cast<int>(pixel.y) - static_cast<int>(area.y);
        const float down = (pixel.y - area.y) / area.height;
        const float halo = subject.halo.get(x, y);
        const float light = shining ? scene.get(x, y) * 0.62F + 0.06F * halo
                                    : mix(scene.get(x, y) * 0.95F, 1, clamp_unit(1.05F * halo));
        const float corner =
            clamp_unit(0.6F - down +
                       static_cast<float>(light_side) * (0.5F - (pixel.x - area.x) / area.width));
        const Colour behind = mix(tones.at(light), tones.accent.lit(light * 1.5F),
                                  tinge * corner * smooth_step(1, 0.5F, light));

        const float slope = subject.slope(x, y, light_side);
        const float mottle = 0.12F * (noise(point * 0.09F, seed, 3) - 0.5F);
        const float body = shining ? 1.02F - 0.34F * down + 0.22F * slope
                                   : 0.22F - 0.17F * down + 0.85F * std::max(slope, 0.F) * slope +
                                         0.2F * std::max(-slope, 0.F);
        const float contour = shining ? 1 - 0.75F * clamp_unit(subject.bevel.get(x, y) * 2) : 1;
        // The accent is the sky's light on the figure, strongest where it swells towards the sky.
        const float sheen = shining
                                ? 0
                                : clamp_unit(0.62F - 0.55F * down +
                                             0.9F * subject.swell(x, y, light_side) + 2 * mottle) *
                                      (1 - clamp_unit(slope));
        const Colour figure =
            mix(tones.at(body + mottle), tones.accent.lit(0.25F + 0.7F * sheen), 0.8F * sheen);
        return mix(behind.lit(contour), figure, subject.solid.get(x, y))
            .lit(mix(0.45F, 1, smooth_step(-4, 13, depth)));
    });
    paint_sparks(sketch, window, tones, seed);
}

}  // namespace cardhall::ui
