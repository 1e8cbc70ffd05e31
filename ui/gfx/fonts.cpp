#include "ui/gfx/fonts.hpp"

#include <SDL_ttf.h>

#include <array>
#include <mutex>

#include "engine/core/files.hpp"
#include "engine/core/named_enum.hpp"
#include "engine/core/unicode.hpp"
#include "ui/gfx/cache.hpp"

namespace cardhall::ui {
namespace {

/// In the order of `Font`, then the fallback.
constexpr std::array font_files{"title.woff", "rules.otf",     "rules-bold.otf",
                                "menu.otf",   "menu-bold.otf", "chinese.ttc"};
constexpr std::size_t fallback_file = font_files.size() - 1;

}  // namespace

struct FontCloser {
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
};

/// One file at one size.
struct OpenFont {
    std::unique_ptr<TTF_Font, FontCloser> handle;

    /// A rough figure for FreeType's tables and SDL_ttf's glyphs.
    [[nodiscard]] static std::size_t bytes() { return mebibyte / 4; }
};

struct TextWidth {
    int pixels = 0;

    [[nodiscard]] static std::size_t bytes() { return 128; }
};

struct TtfLease {
    bool held = TTF_Init() == 0;

    TtfLease() = default;
    TtfLease(const TtfLease&) = delete;
    TtfLease& operator=(const TtfLease&) = delete;
    ~TtfLease() {
        if (held) TTF_Quit();
    }
};

struct Fonts::Library {
    TtfLease lease;
    std::mutex mutex;
    std::array<std::string, font_files.size()> files;
    std::array<OpenFont, font_files.size()> probes;  ///< to ask which characters a file has
    Cache<OpenFont> sized{16 * mebibyte};
    Cache<TextWidth> widths{mebibyte / 2};  ///< shaping is slow, and a text is measured, then drawn

    [[nodiscard]] OpenFont open(std::size_t file, int size) const {
        const std::string& bytes = files[file];
        OpenFont font;
        font.handle.reset(TTF_OpenFontRW(
            SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, size));
        if (font.handle) TTF_SetFontHinting(font.handle.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        return font;
    }

    [[nodiscard]] std::optional<std::size_t> file_with(Font font, char32_t character) const {
        // The title font has only western letters; the bold rules font is the nearest with more.
        const Font next = font == Font::title ? Font::rules_bold : font;
        // Its figure 1 is a capital I.
        if (character >= U'0' && character <= U'9') return index_of(next);
        for (const std::size_t file : {index_of(font), index_of(next), fallback_file}) {
            if (TTF_GlyphIsProvided32(probes[file].handle.get(), character)) return file;
        }
        return std::nullopt;
    }

    /// Calls `use(handle, utf8)` for each stretch of `text` that comes from one file.
    void for_each_stretch(Font font, int size, std::u32string_view text, const auto& use) {
        const auto file_at = [&](std::size_t i) {
            return file_with(font, text[i]).value_or(index_of(font));
        };
        const std::scoped_lock lock(mutex);
        for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
            const std::size_t file = file_at(start);
            while (end < text.size() && file_at(end) == file) ++end;
            const OpenFont& found =
                sized.get(cache_key(file, size), [&] { return open(file, std::max(size, 1)); });
            if (found.handle) use(found.handle.get(), encode_utf8(text.substr(start, end - start)));
        }
    }
};

Fonts::Fonts(std::unique_ptr<Library> library) : library_(std::move(library)) {}

Fonts::~Fonts() = default;

Result<std::unique_ptr<Fonts>> Fonts::load(const std::filesystem::path& assets) {
    auto library = std::make_unique<Library>();
    for (std::size_t file = 0; file < font_files.size(); ++file) {
        const Path path = assets / "fonts" / font_files[file];
        auto bytes = read_file(path, 64 * mebibyte);
        if (!bytes) return fail(bytes.error());
        library->files[file] = std::move(*bytes);
        library->probes[file] = library->open(file, 16);
        if (!library->probes[file].handle) {
            return fail(at_place(path.string(),
                                 error_of("error.client.bad_font", {{"cause", TTF_GetError()}})));
        }
    }
    return std::unique_ptr<Fonts>(new Fonts(std::move(library)));
}

int Fonts::width(Font font, int size, std::u32string_view text) const {
    int total = 0;
    library_->for_each_stretch(font, size, text, [&](TTF_Font* handle, const std::string& utf8) {
        const auto shape = [&] {
            TextWidth stretch;
            TTF_SizeUTF8(handle, utf8.c_str(), &stretch.pixels, nullptr);
            return stretch;
        };
        total += library_->widths.get(cache_key(font, size, utf8), shape).pixels;
    });
    return total;
}

RenderedRun Fonts::render(Font font, int size, std::u32string_view text) const {
    RenderedRun run{Mask({width(font, size, text), size * 8 / 5 + 2}), size * 6 / 5 + 1};
    int left = 0;
    library_->for_each_stretch(font, size, text, [&](TTF_Font* handle, const std::string& utf8) {
        const SdlHandle<SDL_Surface> surface(
            TTF_RenderUTF8_Blended(handle, utf8.c_str(), {255, 255, 255, 255}));
        const Mask mask = alpha_of(surface.get());
        // The fallback font has no bold, so its strokes are thickened a little.
        const bool is_bold = font != Font::rules && font != Font::menu;
        const bool thickens = is_bold && !utf8.empty() &&
                              library_->file_with(font, decode_utf8(utf8)[0]) == fallback_file;
        add_mask(run.mask, thickens ? thickened(mask, static_cast<float>(size) / 75) : mask, left,
                 run.baseline - TTF_FontAscent(handle));
        left += mask.width;
    });
    return run;
}

}  // namespace cardhall::ui
