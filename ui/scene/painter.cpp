#include "ui/scene/painter.hpp"

#include "engine/core/files.hpp"

namespace cardhall::ui {
namespace {

/// In bands, one for each core.
PictureCache::Paint paint_of_scenery(const Scenery& scenery, Rect visible) {
    return [paint = scenery.paint, visible](PixelSize size) {
        Sketch whole(visible, size);
        const float pixel = visible.height / static_cast<float>(size.height);
        const int rows = size.height / static_cast<int>(std::clamp(
                                           std::thread::hardware_concurrency(), 1U, 8U)) +
                         1;
        const auto paint_band = [&](int top) {
            const int height = std::min(rows, size.height - top);
            Sketch band({visible.x, visible.y + pixel * static_cast<float>(top), visible.width,
                         pixel * static_cast<float>(height)},
                        {size.width, height});
            paint(band);
            std::ranges::copy(band.image.cells, &whole.image.at(0, top));
        };
        {
            std::vector<std::jthread> bands;
            for (int top = 0; top < size.height; top += rows) bands.emplace_back(paint_band, top);
        }
        return whole;
    };
}

PictureCache::Paint paint_of_ornament(const Ornament& ornament) {
    return [ornament](PixelSize size) {
        const float scale = static_cast<float>(size.height) / ornament.design.height;
        Sketch sketch(ornament.design, size, nearest_int(ornament.reach * scale) + 2);
        ornament.paint(sketch);
        return sketch;
    };
}

}  // namespace

Painter::Painter(Canvas& canvas, Pictures pictures)
    : canvas_(canvas),
      pictures_(pictures),
      faces_(canvas, 28 * mebibyte),
      scenery_(canvas, 8 * mebibyte) {}

void Painter::wait() {
    faces_.wait();
    scenery_.wait();
}

void Painter::draw(const Scenery& scenery) {
    const Rect visible = canvas_.viewport().visible();
    if (pictures_ == Pictures::stand_ins) return canvas_.fill(visible, 0, scenery.stand_in);
    const std::string name(scenery.name);
    // A coarse one is ready almost at once, and stands in while the fine one is painted.
    const float fineness =
        scenery_.has(name) ? 1 : std::min(1.F, 0.35F / canvas_.viewport().scale());
    const PictureCache::Hung* hung = scenery_.best(
        name, {{}, visible.size() * fineness}, [&] { return paint_of_scenery(scenery, visible); });
    const PixelSize pixels = hung ? hung->sprite.size() : PixelSize{};
    if (hung && pixels == canvas_.viewport().to_pixels(visible.size()))
        return canvas_.draw(hung->sprite, visible);
    canvas_.fill(visible, 0, scenery.stand_in);
    // One that was painted for another window still has to lie under the table.
    const Size size{static_cast<float>(pixels.width), static_cast<float>(pixels.height)};
    if (hung) canvas_.draw(hung->sprite, Viewport(size, size).visible());
}

void Painter::prepare(const Scenery& scenery) {
    if (pictures_ == Pictures::stand_ins) return;
    const Rect visible = canvas_.viewport().visible();
    scenery_.prepare(std::string(scenery.name), visible,
                     [&] { return paint_of_scenery(scenery, visible); });
}

void Painter::draw_back(const Stance& stance, Look look) {
    look.tint.alpha *= stance.pose.alpha;
    if (!draw(ornaments::back(), stance.placing(), look))
        draw_blank(stance.pose.box(), 0.07F, rgb(0x16244e), look);
}

void Painter::draw_blank(const Box& box, float corner, Colour colour, Look look) {
    if (pictures_ == Pictures::stand_ins) return canvas_.fill({box.centre, box.size}, 0, colour);
    canvas_.draw_made(
        cache_key("blank", corner, colour), {box, {{}, {60, 84}}}, look, [&](PixelSize size) {
            const Rect whole{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
            return shaded_sprite(size, 1, [&](Point point) {
                return colour.faded(
                    clamp_unit(0.5F - distance_outside(whole, whole.width * corner, point)));
            });
        });
}

bool Painter::draw(const Ornament& ornament, const Placing& placing, Look look) {
    return pictures_ == Pictures::composed &&
           faces_.draw(ornament.name, placing, look, [&] { return paint_of_ornament(ornament); });
}

void Painter::prepare(const Ornament& ornament, Size size) {
    if (pictures_ == Pictures::stand_ins) return;
    faces_.prepare(ornament.name, {{}, size}, [&] { return paint_of_ornament(ornament); });
}

}  // namespace cardhall::ui
