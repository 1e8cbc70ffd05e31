#pragma once

#include "ui/games/duel/art/frames.hpp"
#include "ui/gfx/cache.hpp"
#include "ui/gfx/glyphs.hpp"

namespace cardhall::ui {

/// Composes faces from a frame, a picture and text, and keeps the frames and backdrops that they
/// share. It needs no window. One thread at a time may use it.
class FaceComposer {
public:
    /// It keeps `memory` times as much as the faces of a window need.
    FaceComposer(const Fonts& fonts, const Glyphs& glyphs, std::size_t memory = 1);

    /// `size` pixels, with `frame_margin(size)` more on every side.
    [[nodiscard]] Sketch compose(const FaceSpec& spec, Design design, PixelSize size);

private:
    void paint_picture(Sketch& sketch, const Figure& window, const FaceSpec& spec);

    const Fonts& fonts_;
    const Glyphs& glyphs_;
    Cache<Sketch> frames_;
    Cache<Mask> backdrops_;
};

/// `design`, or one with more room if the rules would come out too small to read in that.
[[nodiscard]] Design fitted_design(const Fonts& fonts, const FaceSpec& spec, Design design);

struct FaceText {
    Spans spans;
    TextPlace place;
};
/// Those of the name, the type line and the rules that `layout` shows.
[[nodiscard]] std::vector<FaceText> texts_of_face(const FrameLayout& layout, const FaceSpec& spec);

}  // namespace cardhall::ui
