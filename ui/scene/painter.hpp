#pragma once

#include "ui/scene/ornaments.hpp"
#include "ui/scene/picture_cache.hpp"

namespace cardhall::ui {

enum class Pictures : std::uint8_t {
    composed,
    stand_ins,  ///< plain upright blocks, for tests that play thousands of frames
};

/// A picture that fills the window. `paint` is given a sketch whose units are the table's.
struct Scenery {
    std::string_view name;
    Colour stand_in;
    void (*paint)(Sketch& sketch);
};

/// Draws scenery, ornaments and whatever a game paints for itself. No frame waits for a picture.
class Painter {
public:
    explicit Painter(Canvas& canvas, Pictures pictures = Pictures::composed);

    void draw(const Scenery& scenery);
    /// Returns false if it is not ready, for a caller that has something plainer to show.
    bool draw(const Ornament& ornament, const Placing& placing, Look look = {});
    void draw_back(const Stance& stance, Look look = {});
    /// Stands in for a card that is not ready. `corner` is a part of its width.
    void draw_blank(const Box& box, float corner, Colour colour, Look look = {});

    // These compose ahead what will soon be drawn.
    void prepare(const Scenery& scenery);
    void prepare(const Ornament& ornament, Size size);

    /// Null if only stand-ins are drawn.
    [[nodiscard]] PictureCache* picture_cache() {
        return pictures_ == Pictures::composed ? &faces_ : nullptr;
    }
    /// Whether anything drawn in this frame was a stand-in, so that a later frame will look better.
    [[nodiscard]] bool busy() const { return faces_.busy() || scenery_.busy(); }
    /// Blocks until what has been asked for is composed. For a screenshot: draw, and while `busy`,
    /// wait and draw again.
    void wait();

private:
    Canvas& canvas_;
    Pictures pictures_;
    PictureCache faces_;
    PictureCache
        scenery_;  ///< apart, so that no card waits behind a whole window's worth of pixels
};

}  // namespace cardhall::ui
