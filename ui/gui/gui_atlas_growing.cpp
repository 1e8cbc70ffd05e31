// The atlas for ImGui 1.92 and later, which asks a loader for each character as it is first shown,
// and then has its textures brought up to date.

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <map>
#include <vector>

#include "engine/core/named_enum.hpp"
#include "ui/gui/gui_atlas.hpp"

#if IMGUI_VERSION_NUM >= 19200

namespace cardhall::ui {

struct GuiAtlas::State {
    SDL_Renderer* renderer;
    const Fonts& fonts;
    ImFontLoader loader;
    std::array<ImFont*, gui_font_sizes.size()> faces{};
    std::map<int, SdlHandle<SDL_Texture>> textures;  ///< by ImGui's number

    /// ImGui wants either the glyph or only its advance.
    static bool load(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* size, void*,
                     ImWchar character, ImFontGlyph* glyph, float* advance) {
        const float scale = size->RasterizerDensity;
        const int em = std::max(1, nearest_int(size->Size / gui_line_height * scale));
        const GuiGlyph made =
            gui_glyph(static_cast<State*>(ImGui::GetIO().BackendLanguageUserData)->fonts, character,
                      em, size->Size * scale);
        *(advance != nullptr ? advance : &glyph->AdvanceX) = made.advance / scale;
        if (advance != nullptr) return true;
        glyph->Codepoint = character;
        const Mask& mask = made.mask;
        if (mask.width == 0) return true;
        glyph->PackId = ImFontAtlasPackAddRect(atlas, mask.width, mask.height);
        if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
        glyph->Visible = true;
        glyph->Y0 = static_cast<float>(made.top) / scale;
        glyph->X1 = static_cast<float>(mask.width) / scale;
        glyph->Y1 = static_cast<float>(made.top + mask.height) / scale;
        std::vector<unsigned char> alpha(mask.cells.size());
        std::ranges::transform(mask.cells, alpha.begin(), [](float cover) {
            return static_cast<unsigned char>(nearest_int(255 * clamp_unit(cover)));
        });
        ImFontAtlasBakedSetFontGlyphBitmap(atlas, size, source, glyph,
                                           ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                           alpha.data(), ImTextureFormat_Alpha8, mask.width);
        return true;
    }

    void add_faces(ImGuiIO& io) {
        io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
        io.BackendLanguageUserData = this;
        io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
        loader.Name = "Cardhall";
        loader.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return true; };
        loader.FontBakedLoadGlyph = load;
        for (std::size_t i = 0; i < faces.size(); ++i) {
            ImFontConfig config;
            config.FontLoader = &loader;
            config.SizePixels = std::round(gui_font_sizes[i] * gui_line_height);
            config.EllipsisChar = gui_ellipsis;
            faces[i] = io.Fonts->AddFont(&config);
        }
    }

    void follow(ImTextureData& wanted) {
        if (wanted.Status == ImTextureStatus_WantDestroy) {
            textures.erase(wanted.UniqueID);
            wanted.SetTexID(ImTextureID_Invalid);
            return wanted.SetStatus(ImTextureStatus_Destroyed);
        }
        const bool is_new = wanted.Status == ImTextureStatus_WantCreate;
        if (!is_new && wanted.Status != ImTextureStatus_WantUpdates) return;
        SdlHandle<SDL_Texture>& texture = textures[wanted.UniqueID];
        if (is_new) {
            texture.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                            SDL_TEXTUREACCESS_STREAMING, wanted.Width,
                                            wanted.Height));
            SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
            SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
            wanted.SetTexID(reinterpret_cast<std::uintptr_t>(texture.get()));
        }
        const ImTextureRect& changed = wanted.UpdateRect;
        const SDL_Rect area = is_new ? SDL_Rect{0, 0, wanted.Width, wanted.Height}
                                     : SDL_Rect{changed.x, changed.y, changed.w, changed.h};
        SDL_UpdateTexture(texture.get(), &area, wanted.GetPixelsAt(area.x, area.y),
                          wanted.GetPitch());
        wanted.SetStatus(ImTextureStatus_OK);
    }
};

GuiAtlas::GuiAtlas(SDL_Renderer* renderer, const Fonts& fonts)
    : state_(new State{renderer, fonts}) {}

GuiAtlas::~GuiAtlas() = default;

void GuiAtlas::begin_frame(ImGuiIO& io, float scale) {
    if (state_->faces.front() == nullptr) state_->add_faces(io);
    io.DisplayFramebufferScale = {scale, scale};
}

void GuiAtlas::end_frame(const ImDrawData& frame) {
    for (ImTextureData* texture : *frame.Textures) state_->follow(*texture);
}

bool GuiAtlas::stale() const {
    return false;
}

SDL_Texture* GuiAtlas::texture_for(const ImDrawCmd& command) const {
    return reinterpret_cast<SDL_Texture*>(command.GetTexID());
}

ImFont* GuiAtlas::font(GuiFont font) const {
    return state_->faces[index_of(font)];
}

}  // namespace cardhall::ui

#endif
