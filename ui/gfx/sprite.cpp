#include "ui/gfx/sprite.hpp"

#include <SDL.h>

namespace cardhall::ui {

Sprite::Sprite(Image image, int margin) : shared_(std::make_shared<Shared>()) {
    shared_->size = {image.width - 2 * margin, image.height - 2 * margin};
    shared_->margin = margin;
    shared_->is_opaque =
        std::ranges::all_of(image.cells, [](std::uint32_t pixel) { return pixel >> 24U == 255; });
    shared_->bytes = (is_opaque() ? 1 : 2) * image.bytes();
    shared_->image = std::move(image);
}

const Sprite& Sprite::grey() const {
    if (is_opaque()) return *this;
    if (!shared_->grey) shared_->grey = std::make_unique<Sprite>(greyed(shared_->image), margin());
    return *shared_->grey;
}

Sprite Sprite::tinted(std::uint32_t tint) const {
    Image image = shared_->image;
    for (std::uint32_t& pixel : image.cells) {
        const auto part = [&](unsigned shift) {
            return ((pixel >> shift & 255U) * (tint >> shift & 255U) / 255) << shift;
        };
        pixel = (pixel & 0xFF00'0000U) | part(16) | part(8) | part(0);
    }
    return Sprite(std::move(image), margin());
}

SDL_Texture* Sprite::texture(SDL_Renderer* renderer) const {
    Image& image = shared_->image;
    if (shared_->texture || image.cells.empty()) return shared_->texture.get();
    // An opaque image in the window's own format is copied, which is far quicker than blending.
    // The software renderer run-length encodes static textures, and undoes that for each rotation.
    shared_->texture.reset(
        SDL_CreateTexture(renderer, is_opaque() ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                          SDL_TEXTUREACCESS_STREAMING, image.width, image.height));
    SDL_Texture* texture = shared_->texture.get();
    if (!texture) return nullptr;
    SDL_UpdateTexture(texture, nullptr, image.cells.data(), image.width * 4);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    if (is_opaque()) image = {};
    return texture;
}

}  // namespace cardhall::ui
