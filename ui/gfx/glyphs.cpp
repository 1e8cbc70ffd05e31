#include "ui/gfx/glyphs.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "engine/core/files.hpp"

namespace cardhall::ui {

Result<std::unique_ptr<Glyphs>> Glyphs::load(const std::filesystem::path& assets) {
    auto text = read_file(assets / "glyphs.json", 32 * mebibyte);
    if (!text) return fail(text.error());
    std::unique_ptr<Glyphs> glyphs(new Glyphs);
    glyphs->bodies_ = std::async(std::launch::async, [text = std::move(*text)]() mutable {
        std::unordered_map<std::string, std::string> bodies;
        Json json = parse_json(std::exchange(text, {})).value_or(Json{});
        const auto icons = std::ranges::find(json.items, "icons", &Json::key);
        if (icons == json.items.end()) return bodies;
        for (Json& icon : icons->items) {
            const auto body = std::ranges::find(icon.items, "body", &Json::key);
            if (body != icon.items.end()) bodies.emplace(icon.key, std::move(body->text));
        }
        return bodies;
    });
    return glyphs;
}

bool Glyphs::is_loaded() const {
    return bodies_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

const std::string* Glyphs::body_of(std::string_view name) const {
    const auto found = bodies_.get().find(std::string(name));
    return found == bodies_.get().end() ? nullptr : &found->second;
}

bool Glyphs::has(std::string_view name) const {
    return body_of(name) != nullptr;
}

std::vector<std::string_view> Glyphs::names() const {
    std::vector<std::string_view> names;
    for (const auto& [name, body] : bodies_.get()) names.emplace_back(name);
    std::ranges::sort(names);
    return names;
}

Mask Glyphs::render(std::string_view name, int side) const {
    constexpr std::string_view star =
        R"(<path d="M256 24L304 208L488 256L304 304L256 488L208 304L24 256L208 208z"/>)";
    if (side <= 0) return {};
    const std::string* body = body_of(name);
    // SDL_image paints `currentColor` grey, which does no harm: only the alpha is kept.
    const std::string svg =
        fmt::format(R"(<svg width="{0}" height="{0}" viewBox="0 0 512 512">{1}</svg>)", side,
                    body ? std::string_view(*body) : star);
    const SdlHandle<SDL_Surface> surface(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())), 1, "SVG"));
    return alpha_of(surface.get());
}

}  // namespace cardhall::ui
