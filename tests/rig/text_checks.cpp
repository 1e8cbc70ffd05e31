#include "tests/rig/text_checks.hpp"

#include <algorithm>

#include "ui/games/duel/art/face_composer.hpp"
#include "ui/gfx/text_layout.hpp"

namespace cardhall::test {

bool has_glyph(const ui::Fonts& fonts, ui::Font font, char32_t character) {
    constexpr char32_t unassigned = 0x50000;
    const auto pixels_of = [&](char32_t one) {
        return fonts.render(font, 16, {&one, 1}).mask.cells;
    };
    return pixels_of(character) != pixels_of(unassigned);
}

bool text_fits(const ui::Fonts& fonts, const ui::FaceSpec& spec, ui::Size size) {
    const ui::Design design =
        fitted_design(fonts, spec, design_for(ui::FaceForm::card, size.width));
    const ui::FrameLayout layout = frame_layout(design, spec.frame);
    const float scale = size.height / layout.size.height;
    return std::ranges::all_of(texts_of_face(layout, spec), [&](const ui::FaceText& text) {
        return lay_out(fonts, text.spans, text.place.style.scaled(scale),
                       text.place.box.size() * scale)
            .fits;
    });
}

}  // namespace cardhall::test
