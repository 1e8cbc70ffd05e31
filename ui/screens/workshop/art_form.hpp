#pragma once

#include "ui/screens/workshop/bench.hpp"
#include "ui/tables/duel/art/card_painter.hpp"

namespace cardhall::ui::workshop {

/// How a card looks and sounds.
class ArtForm {
public:
    explicit ArtForm(Bench& bench)
        : bench_(bench), hall_(bench.hall), painter_(hall_.easel.canvas, hall_.easel.painter) {}

    /// `face` is the card's, to show each backdrop with.
    void draw(Sheet& sheet, Rect area, const FaceSpec& face, Time now);
    void use_picture(const Path& file);

private:
    void draw_glyphs(Sheet& sheet, Rect area);
    void draw_backdrops(Sheet& sheet, Rect area, FaceSpec face);
    void draw_lights(Sheet& sheet, Rect area, Light shown);
    void draw_word(Sheet& sheet, Rect rect, const design::Field& field, Time now);

    Bench& bench_;
    Hall& hall_;
    CardPainter painter_;
    std::vector<std::pair<std::string_view, std::string>> glyphs_;  ///< each name, and it folded
    std::string search_;
    std::vector<std::string_view> found_;
    float offset_ = 0;
    bool is_sound_new_ = false;
};

}  // namespace cardhall::ui::workshop
