// The atlas for ImGui before 1.92, which does not say which characters it lacked. So each one that
// is not in the atlas gets a placeholder whose texture coordinates spell its code, and these are
// read back from the vertices.

#include <SDL.h>
#include <imgui.h>

#include <map>
#include <set>

#include "engine/core/named_enum.hpp"
#include "ui/gui/gui_atlas.hpp"

#if IMGUI_VERSION_NUM < 19200

namespace cardhall::ui {
namespace {

/// Alphabets, punctuation and symbols, and the scripts of the fallback font.
constexpr std::array<std::pair<char32_t, char32_t>, 5> placeholder_ranges{
    {{0xa0, 0x52f}, {0x1e00, 0x27ff}, {0x3000, 0x9fff}, {0xac00, 0xd7a3}, {0xff00, 0xffef}}};

void add_placeholders(ImFont& font, const std::set<char32_t>& present, std::size_t face, float em) {
    const float v = -1 - static_cast<float>(face);
    for (const auto& [first, last] : placeholder_ranges) {
        for (char32_t character = first; character <= last; ++character) {
            if (present.contains(character)) continue;
            const auto u = static_cast<float>(character);
            font.AddGlyph(nullptr, static_cast<ImWchar>(character), 0, 0, em, em, u, v, u, v, em);
        }
    }
    font.BuildLookupTable();
}

}  // namespace

struct GuiAtlas::State {
    struct Face {
        std::set<char32_t> wanted;          ///< all that it should hold
        std::map<char32_t, GuiGlyph> made;  ///< at the present scale
        ImFont* handle = nullptr;
    };

    SDL_Renderer* renderer;
    const Fonts& fonts;
    std::array<Face, gui_font_sizes.size()> faces;
    float scale = 0;
    bool is_stale = true;
    SdlHandle<SDL_Texture> texture;

    void add_face(ImFontAtlas& atlas, Face& face, float size,
                  std::map<int, const Mask*>& places) const {
        // ImGui can read no WOFF, and needs a font of its own only to hang our glyphs on.
        static constexpr std::array<ImWchar, 3> only_space{' ', ' ', 0};
        const int em = std::max(1, nearest_int(size * scale));
        ImFontConfig config;
        config.SizePixels = std::max(1.F, std::round(size * gui_line_height * scale));
        config.GlyphRanges = only_space.data();
        face.handle = atlas.AddFontDefault(&config);
        for (const char32_t character : face.wanted) {
            const auto [entry, is_new] = face.made.try_emplace(character);
            GuiGlyph& glyph = entry->second;
            if (is_new) glyph = gui_glyph(fonts, character, em, config.SizePixels);
            const int place = atlas.AddCustomRectFontGlyph(
                face.handle, static_cast<ImWchar>(character), std::max(1, glyph.mask.width),
                glyph.mask.height, glyph.advance, {0, static_cast<float>(glyph.top)});
            places.emplace(place, &glyph.mask);
        }
    }

    void rebuild(ImFontAtlas& atlas) {
        atlas.Clear();
        atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
        atlas.TexDesiredWidth = scale > 1.5F ? 2048 : 1024;
        std::map<int, const Mask*> places;
        for (std::size_t i = 0; i < faces.size(); ++i)
            add_face(atlas, faces[i], gui_font_sizes[i], places);

        unsigned char* alpha = nullptr;
        PixelSize size;
        atlas.GetTexDataAsAlpha8(&alpha, &size.width, &size.height);
        Image image(size);
        for (std::size_t i = 0; i < image.cells.size(); ++i)
            image.cells[i] = std::uint32_t{alpha[i]} << 24U | 0xffffffU;
        for (const auto& [place, mask] : places) {
            const ImFontAtlasCustomRect& rect = *atlas.GetCustomRectByIndex(place);
            if (rect.IsPacked()) stamp(image, *mask, rect.X, rect.Y, colours::white);
        }
        for (std::size_t i = 0; i < faces.size(); ++i) {
            faces[i].handle->EllipsisChar = gui_ellipsis;
            add_placeholders(*faces[i].handle, faces[i].wanted, i, gui_font_sizes[i] * scale);
        }
        texture.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STREAMING, size.width, size.height));
        SDL_UpdateTexture(texture.get(), nullptr, image.cells.data(), size.width * 4);
        SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
    }

    /// If `vertex` is a placeholder's, notes its character and makes it invisible.
    void note_placeholder(ImDrawVert& vertex) {
        if (vertex.uv.y > -0.5F) return;
        const auto face = static_cast<std::size_t>(nearest_int(-1 - vertex.uv.y));
        faces.at(face).wanted.insert(static_cast<char32_t>(nearest_int(vertex.uv.x)));
        is_stale = true;
        vertex.uv = {0, 0};
        vertex.col = 0;
    }
};

GuiAtlas::GuiAtlas(SDL_Renderer* renderer, const Fonts& fonts)
    : state_(new State{renderer, fonts}) {
    for (State::Face& face : state_->faces) {
        for (char32_t character = U' '; character <= U'~'; ++character)
            face.wanted.insert(character);
        face.wanted.insert(gui_ellipsis);
    }
}

GuiAtlas::~GuiAtlas() = default;

void GuiAtlas::begin_frame(ImGuiIO& io, float scale) {
    io.FontGlobalScale = 1 / scale;
    if (std::exchange(state_->scale, scale) != scale) {
        for (State::Face& face : state_->faces) face.made.clear();
        state_->is_stale = true;
    }
    if (std::exchange(state_->is_stale, false)) state_->rebuild(*io.Fonts);
}

void GuiAtlas::end_frame(const ImDrawData& frame) {
    for (int i = 0; i < frame.CmdListsCount; ++i) {
        for (ImDrawVert& vertex : frame.CmdLists[i]->VtxBuffer) state_->note_placeholder(vertex);
    }
}

bool GuiAtlas::stale() const {
    return state_->is_stale;
}

SDL_Texture* GuiAtlas::texture_for(const ImDrawCmd&) const {
    return state_->texture.get();
}

ImFont* GuiAtlas::font(GuiFont font) const {
    return state_->faces[index_of(font)].handle;
}

}  // namespace cardhall::ui

#endif
