#pragma once

#include <array>

#include "ui/gui/gui.hpp"

struct ImDrawCmd;
struct ImDrawData;
struct ImGuiIO;

namespace cardhall::ui {

/// Fills ImGui's font atlas from `Fonts`, with only the characters that have been shown.
/// Since 1.92, ImGui asks for each one (gui_atlas_growing.cpp). Before that, the atlas is built
/// anew (gui_atlas_rebuilt.cpp).
class GuiAtlas {
public:
    GuiAtlas(SDL_Renderer* renderer, const Fonts& fonts);
    ~GuiAtlas();
    GuiAtlas(const GuiAtlas&) = delete;
    GuiAtlas& operator=(const GuiAtlas&) = delete;

    /// Before each frame. `scale` is the pixels to one of the table's.
    void begin_frame(ImGuiIO& io, float scale);
    /// After each frame, before any of it is drawn.
    void end_frame(const ImDrawData& frame);

    /// Whether the last frame lacked a character, which the next will have.
    [[nodiscard]] bool stale() const;
    [[nodiscard]] SDL_Texture* texture_for(const ImDrawCmd& command) const;
    [[nodiscard]] ImFont* font(GuiFont font) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Of an em in table pixels, for each `GuiFont`.
inline constexpr std::array<float, 2> gui_font_sizes{16, 13};
inline constexpr float gui_line_height = 1.25F;  ///< in ems
inline constexpr char32_t gui_ellipsis = U'…';

/// One character for ImGui, in the window's pixels.
struct GuiGlyph {
    Mask mask;
    int top = 0;  ///< of the mask, below that of the line
    float advance = 0;
};
[[nodiscard]] GuiGlyph gui_glyph(const Fonts& fonts, char32_t character, int em, float line_height);

}  // namespace cardhall::ui
