#pragma once

#include <optional>
#include <string_view>

#include "ui/gfx/cache.hpp"
#include "ui/gfx/draw_list.hpp"
#include "ui/gfx/fonts.hpp"
#include "ui/gfx/glyphs.hpp"
#include "ui/platform/window.hpp"

namespace cardhall::ui {

struct Look {
    Colour tint = colours::white;  ///< multiplies the sprite, alpha too
    bool grey = false;
};

/// A sprite from `colour_at(point)`, where 0, 0 is the corner inside the margin.
[[nodiscard]] Sprite shaded_sprite(PixelSize size, int margin, const auto& colour_at) {
    Image image({size.width + 2 * margin, size.height + 2 * margin});
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.at(x, y) = pack(colour_at(Point{static_cast<float>(x - margin) + 0.5F,
                                                  static_cast<float>(y - margin) + 0.5F}));
        }
    }
    return Sprite(std::move(image), margin);
}

/// What a busy panel drew, for as long as it looks the same.
struct KeptDrawing {
    std::string key;
    std::vector<Blit> blits;
};

/// Draws in table coordinates, sharp at any scale. Each shape and text is made once for its size
/// and colour and then copied, so moving, turning and fading it (by a colour's alpha) make nothing
/// new. Without a GPU, what is upright and opaque costs least.
class Canvas {
public:
    Canvas(Window& window, const Fonts& fonts, const Glyphs& glyphs);

    /// Takes the window's present size, and starts from nothing.
    void begin_frame();
    /// Something else will draw over `overdrawn`, once this frame is shown.
    void end_frame(PixelRect overdrawn = {});
    /// Puts the frame in the window. All the time that SDL spends on drawing is spent here.
    void show() const { list_.show(window_.renderer()); }
    /// Call this when the window may have lost its pixels.
    void forget() { list_.forget(); }
    [[nodiscard]] const std::vector<PixelRect>& damage() const { return list_.damage(); }
    /// Whether this frame lacks a glyph, because the glyphs are still loading.
    [[nodiscard]] bool busy() const { return lacks_glyph_; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// How many frames have begun.
    [[nodiscard]] std::uint64_t frame() const { return frame_; }
    [[nodiscard]] const Fonts& fonts() const { return fonts_; }
    [[nodiscard]] const Glyphs& glyphs() const { return glyphs_; }

    /// A rectangle with corners of `radius`. With half its side as radius, a square is a circle.
    void fill(const Box& box, float radius, Paint paint);
    /// A line just inside the edge.
    void stroke(const Box& box, float radius, float width, Paint paint);
    /// Solid inside, and fading out over `spread` past the edge: draw it under what glows. In
    /// black, and moved a little, it is a shadow.
    void glow(const Box& box, float radius, float spread, Colour colour);
    void fill_circle(Point centre, float radius, Paint paint);
    void stroke_circle(Point centre, float radius, float width, Paint paint);
    void glyph(std::string_view name, Point centre, float side, Paint paint);
    /// An arc that ends in a head at `to`.
    void arrow(Point from, Point to, Colour colour);
    /// Stretches `sprite` over `box`.
    void draw(const Sprite& sprite, const Box& box, Look look = {});

    /// Draws a small sprite that `make(size)` paints, at once, the first time that `name` is wanted
    /// at that size in pixels.
    void draw_made(std::string_view name, const Placing& placing, Look look, const auto& make) {
        const PixelSize size = viewport_.to_pixels(placing.rest.size);
        if (size.width <= 0 || size.height <= 0) return;
        draw(sprites_.get(cache_key(name, size), [&] { return make(size); }), placing.box, look);
    }

    void text(const Spans& spans, Rect box, const TextStyle& style);
    void text(std::string_view plain, Rect box, const TextStyle& style);
    /// The room that text takes when it is wrapped at `width`.
    [[nodiscard]] Size measure(const Spans& spans, const TextStyle& style, float width = 4096);
    [[nodiscard]] Size measure(std::string_view plain, const TextStyle& style, float width = 4096);

    /// Repeats `kept` if it was drawn for that key, which spares a look-up for each of its parts.
    /// Otherwise calls `draw_afresh`, which returns whether it had every picture that it needs.
    void keep_drawing(KeptDrawing& kept, std::string key, const auto& draw_afresh) {
        add_to_key(key, pixels_of(table_area));
        if (key == kept.key) {
            for (const Blit& blit : kept.blits) list_.add(blit);
            return;
        }
        const std::size_t first = list_.blits().size();
        const bool is_whole = draw_afresh() && !lacks_glyph_;
        const std::span<const Blit> drawn = list_.blits().subspan(first);
        kept = {is_whole ? std::move(key) : "", {drawn.begin(), drawn.end()}};
    }

    /// Calls `draw_inside`, and shows only what it draws within `area`. Clips nest.
    void clipped(Rect area, const auto& draw_inside) {
        const std::optional<PixelRect> outer = clip_;
        clip_ = outer ? *outer & pixels_of(area) : pixels_of(area);
        draw_inside();
        clip_ = outer;
    }

private:
    enum class Form : std::uint8_t { fill, stroke, glow };
    struct Measure {
        Size size;
        [[nodiscard]] static std::size_t bytes() { return 128; }
    };

    struct Tinted {
        Sprite source;  ///< which keeps its identity from being another's
        Sprite sprite;
        [[nodiscard]] std::size_t bytes() const { return source.bytes() + sprite.bytes(); }
    };

    void shape(Form form, const Box& box, float radius, float reach, Paint paint);
    [[nodiscard]] PixelRect pixels_of(const Box& box) const;

    Window& window_;
    const Fonts& fonts_;
    const Glyphs& glyphs_;
    Viewport viewport_;
    std::uint64_t frame_ = 0;
    bool lacks_glyph_ = false;
    std::optional<PixelRect> clip_;
    DrawList list_;
    Cache<Sprite> sprites_;
    Cache<Measure> measures_;
    Cache<Tinted> tinted_{0};
};

}  // namespace cardhall::ui
