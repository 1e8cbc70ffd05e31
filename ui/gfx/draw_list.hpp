#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/gfx/sprite.hpp"
#include "ui/platform/pixel_rect.hpp"

namespace cardhall::ui {

/// One sprite, or one flat colour, at one place.
struct Blit {
    std::optional<Sprite> sprite;
    PixelRect place;
    std::uint32_t tint = 0;  ///< as 0xAARRGGBB
    float angle = 0;
    std::optional<PixelRect> clip;

    bool operator==(const Blit&) const = default;
};

/// A frame as a list of blits. Where the window keeps its pixels, only the areas in which a frame
/// differs from the last are drawn again, so what rests costs nothing.
class DrawList {
public:
    void clear() { blits_.clear(); }
    void add(Blit blit) { blits_.push_back(std::move(blit)); }
    [[nodiscard]] std::span<const Blit> blits() const { return blits_; }
    /// The next frame is drawn whole.
    void forget() { window_ = {}; }

    /// Works out what to draw. Something else will draw over `overdrawn` afterwards.
    void close(PixelSize window, PixelRect overdrawn = {});
    void show(SDL_Renderer* renderer) const;
    /// What `show` draws. The areas do not overlap.
    [[nodiscard]] const std::vector<PixelRect>& damage() const { return damage_; }

private:
    void spoil(PixelRect area);
    void spoil_differences();

    std::vector<Blit> blits_;
    std::vector<Blit> shown_;
    PixelRect window_;
    PixelRect overdrawn_;
    std::vector<PixelRect> damage_;
};

}  // namespace cardhall::ui
