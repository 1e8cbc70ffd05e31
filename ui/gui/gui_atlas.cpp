#include "ui/gui/gui_atlas.hpp"

namespace cardhall::ui {

GuiGlyph gui_glyph(const Fonts& fonts, char32_t character, int em, float line_height) {
    RenderedRun run = fonts.render(Font::menu, em, {&character, 1});
    const int baseline = nearest_int(line_height / 2 + static_cast<float>(em) * 0.35F);
    // ImGui adds advances up, so they are measured large: whole pixels would space letters out.
    constexpr int large = 128;
    const int advance = fonts.width(Font::menu, large, {&character, 1}) * em;
    return {std::move(run.mask), baseline - run.baseline, static_cast<float>(advance) / large};
}

}  // namespace cardhall::ui
