#include "ui/gui/gui_atlas.hpp"

#include <SDL.h>
#include <imgui.h>

#include "engine/core/named_enum.hpp"

namespace cardhall::ui {
namespace {

constexpr char32_t gui_ellipsis = U'…';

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

GuiAtlas::GuiAtlas(SDL_Renderer* renderer, const Fonts& fonts)
    : renderer_(renderer), fonts_(fonts), faces_{{{Font::menu, 16}, {Font::menu, 13}}} {
    for (Face& face : faces_) {
        for (char32_t character = U' '; character <= U'~'; ++character) {
            face.wanted.insert(character);
        }
        face.wanted.insert(gui_ellipsis);
    }
}

void GuiAtlas::add_face(ImFontAtlas& atlas, Face& face, std::map<int, const Mask*>& places) {
    // ImGui can read no WOFF, and needs a font of its own only to hang our glyphs on.
    static constexpr std::array<ImWchar, 3> only_space{' ', ' ', 0};
    const int em = std::max(1, nearest_int(face.size * scale_));
    ImFontConfig config;
    config.SizePixels = std::max(1.F, std::round(face.size * 1.25F * scale_));
    config.GlyphRanges = only_space.data();
    face.handle = atlas.AddFontDefault(&config);
    const int baseline = nearest_int(config.SizePixels / 2 + static_cast<float>(em) * 0.35F);
    for (const char32_t character : face.wanted) {
        const auto [entry, is_new] = face.made.try_emplace(character);
        RenderedRun& run = entry->second;
        if (is_new) run = fonts_.render(face.font, em, {&character, 1});
        // ImGui adds advances up, so they are measured large: whole pixels would space letters out.
        constexpr int large = 128;
        const float advance =
            static_cast<float>(fonts_.width(face.font, large, {&character, 1}) * em) / large;
        const int place = atlas.AddCustomRectFontGlyph(
            face.handle, static_cast<ImWchar>(character), std::max(1, run.mask.width),
            run.mask.height, advance, {0, static_cast<float>(baseline - run.baseline)});
        places.emplace(place, &run.mask);
    }
}

void GuiAtlas::refresh(ImFontAtlas& atlas, float scale) {
    if (scale == scale_ && !stale_) return;
    if (scale != scale_) {
        for (Face& face : faces_) face.made.clear();
    }
    scale_ = scale;
    stale_ = false;
    atlas.Clear();
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    atlas.TexDesiredWidth = scale > 1.5F ? 2048 : 1024;
    std::map<int, const Mask*> places;
    for (Face& face : faces_) add_face(atlas, face, places);

    unsigned char* alpha = nullptr;
    PixelSize size;
    atlas.GetTexDataAsAlpha8(&alpha, &size.width, &size.height);
    Image image(size);
    for (std::size_t i = 0; i < image.cells.size(); ++i) {
        image.cells[i] = std::uint32_t{alpha[i]} << 24U | 0xffffffU;
    }
    for (const auto& [place, mask] : places) {
        const ImFontAtlasCustomRect& rect = *atlas.GetCustomRectByIndex(place);
        if (rect.IsPacked()) stamp(image, *mask, rect.X, rect.Y, colours::white);
    }
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        faces_[i].handle->EllipsisChar = gui_ellipsis;
        add_placeholders(*faces_[i].handle, faces_[i].wanted, i, faces_[i].size * scale);
    }
    texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                     SDL_TEXTUREACCESS_STREAMING, size.width, size.height));
    SDL_UpdateTexture(texture_.get(), nullptr, image.cells.data(), size.width * 4);
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
}

void GuiAtlas::note_placeholder(ImDrawVert& vertex) {
    if (vertex.uv.y > -0.5F) return;
    const auto face = static_cast<std::size_t>(nearest_int(-1 - vertex.uv.y));
    faces_.at(face).wanted.insert(static_cast<char32_t>(nearest_int(vertex.uv.x)));
    stale_ = true;
    vertex.uv = {0, 0};
    vertex.col = 0;
}

ImFont* GuiAtlas::font(GuiFont font) const {
    return faces_[index_of(font)].handle;
}

}  // namespace cardhall::ui
