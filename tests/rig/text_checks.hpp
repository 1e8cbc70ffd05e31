#pragma once

#include "ui/games/duel/art/face_spec.hpp"
#include "ui/gfx/fonts.hpp"

namespace cardhall::test {

/// Whether `character` is drawn as anything but the font's mark for one that it lacks.
[[nodiscard]] bool has_glyph(const ui::Fonts& fonts, ui::Font font, char32_t character);

/// Whether the name, type line and rules all show whole on a card of `size` table pixels.
[[nodiscard]] bool text_fits(const ui::Fonts& fonts, const ui::FaceSpec& spec,
                             ui::Size size = ui::zoomed_card_size);

}  // namespace cardhall::test
