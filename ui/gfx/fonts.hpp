#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "engine/core/result.hpp"
#include "ui/gfx/text.hpp"
#include "ui/platform/image.hpp"

namespace cardhall::ui {

/// One line of characters in one font, rendered.
struct RenderedRun {
    Mask mask;
    int baseline = 0;  ///< rows from the top of the mask
};

/// The font files, at any size in pixels, with fallback. Any thread may use it.
class Fonts {
public:
    /// From `assets`/fonts. An error names the file.
    [[nodiscard]] static Result<std::unique_ptr<Fonts>> load(const std::filesystem::path& assets);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    [[nodiscard]] int width(Font font, int size, std::u32string_view text) const;
    [[nodiscard]] RenderedRun render(Font font, int size, std::u32string_view text) const;

private:
    struct Library;
    explicit Fonts(std::unique_ptr<Library> library);

    std::unique_ptr<Library> library_;
};

}  // namespace cardhall::ui
