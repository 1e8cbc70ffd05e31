#pragma once

#include <memory>

#include "ui/platform/image.hpp"

namespace cardhall::ui {

/// An image that a `Canvas` can draw. Copies share their pixels. Any thread may make one, but once
/// drawn it belongs to the window's thread, and must not outlive the window.
class Sprite {
public:
    /// The outer `margin` pixels hang outside the box that it is drawn in. They hold a shadow or a
    /// glow, and even when clear they keep the edges smooth when it is rotated.
    explicit Sprite(Image image, int margin = 0);

    [[nodiscard]] int margin() const { return shared_->margin; }
    /// Without the margin.
    [[nodiscard]] PixelSize size() const { return shared_->size; }
    [[nodiscard]] bool is_opaque() const { return shared_->is_opaque; }
    /// The image and its texture.
    [[nodiscard]] std::size_t bytes() const { return shared_->bytes; }
    /// The same with its colour drained, made once. An opaque sprite stays as it is.
    [[nodiscard]] const Sprite& grey() const;
    /// A new one, with its colours multiplied by those of 0xAARRGGBB. It must not be opaque.
    [[nodiscard]] Sprite tinted(std::uint32_t tint) const;
    /// The same for its copies, for as long as any lives.
    [[nodiscard]] const void* identity() const { return shared_.get(); }
    /// Made when it is first asked for. Null if the image is empty or too large.
    [[nodiscard]] SDL_Texture* texture(SDL_Renderer* renderer) const;

    bool operator==(const Sprite&) const = default;

private:
    struct Shared {
        Image image;
        PixelSize size;
        int margin = 0;
        bool is_opaque = false;
        std::size_t bytes = 0;
        SdlHandle<SDL_Texture> texture;
        std::unique_ptr<Sprite> grey;
    };

    std::shared_ptr<Shared> shared_;
};

}  // namespace cardhall::ui
