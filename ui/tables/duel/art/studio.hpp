#pragma once

#include "ui/platform/cache.hpp"
#include "ui/platform/glyphs.hpp"
#include "ui/tables/duel/art/frames.hpp"

namespace cardhall::ui {

/// Composes faces from a frame, a picture and text, and keeps the frames and backdrops that they
/// share. It needs no window. One thread at a time may use it.
class Studio {
public:
    Studio(const Fonts& fonts, const Glyphs& glyphs);

    /// `size` pixels, with `frame_margin(size)` more on every side.
    [[nodiscard]] Sketch compose(const FaceSpec& spec, Design design, PixelSize size);

private:
    void paint_picture(Sketch& sketch, const Figure& window, const FaceSpec& spec);

    const Fonts& fonts_;
    const Glyphs& glyphs_;
    Cache<Sketch> frames_;
    Cache<Mask> backdrops_;
};

/// Whether the name, type line and rules all show whole on a card of `size` table pixels.
[[nodiscard]] bool text_fits(const Fonts& fonts, const FaceSpec& spec,
                             Size size = zoomed_card_size);

}  // namespace cardhall::ui
