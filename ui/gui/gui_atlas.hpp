#pragma once

#include <array>
#include <map>
#include <set>

#include "ui/gui/gui.hpp"

struct ImDrawVert;
struct ImFontAtlas;

namespace cardhall::ui {

/// Fills ImGui's font atlas from `Fonts`, with only the characters that have been shown.
///
/// ImGui does not say which characters it lacked. So each one that is not in the atlas gets a
/// placeholder whose texture coordinates spell its code, and these are read back from the vertices.
class GuiAtlas {
public:
    GuiAtlas(SDL_Renderer* renderer, const Fonts& fonts);

    /// Rebuilds `atlas` if the scale has changed or characters are wanted. Call between frames.
    void refresh(ImFontAtlas& atlas, float scale);
    /// If `vertex` is a placeholder's, notes its character and makes it invisible.
    void note_placeholder(ImDrawVert& vertex);

    [[nodiscard]] bool stale() const { return stale_; }
    [[nodiscard]] SDL_Texture* texture() const { return texture_.get(); }
    [[nodiscard]] ImFont* font(GuiFont font) const;

private:
    struct Face {
        Font font;
        float size;                            ///< of an em, in table pixels
        std::set<char32_t> wanted;             ///< all that it should hold
        std::map<char32_t, RenderedRun> made;  ///< at the present scale
        ImFont* handle = nullptr;
    };

    void add_face(ImFontAtlas& atlas, Face& face, std::map<int, const Mask*>& places);

    SDL_Renderer* renderer_;
    const Fonts& fonts_;
    std::array<Face, 2> faces_;
    float scale_ = 0;
    bool stale_ = true;
    SdlHandle<SDL_Texture> texture_;
};

}  // namespace cardhall::ui
