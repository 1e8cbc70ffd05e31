#pragma once

#include <vector>

#include "ui/games/duel/art/faces.hpp"
#include "ui/games/duel/print/card_text.hpp"

namespace cardhall::ui::print {

/// Paints cards for paper: opaque, with square corners, and with their gems inside the cut. It
/// needs no window. One thread at a time may use it.
class PaperFaces {
public:
    PaperFaces(const duel::Pool& pool, const Catalogue& catalogue, const Fonts& fonts,
               const Glyphs& glyphs);

    /// Each is `card_pixels` large. There is more than one only if the rules need it.
    [[nodiscard]] std::vector<Image> paint(duel::CardId card);

private:
    [[nodiscard]] Image paint_face(FaceSpec spec, const CardText& text);
    void paint_gems(Image& image, duel::CardId card) const;

    const duel::Pool& pool_;
    const Catalogue& catalogue_;
    const Fonts& fonts_;
    FaceSpecs specs_;
    FaceComposer composer_;
};

}  // namespace cardhall::ui::print
