#include "ui/platform/sdl_handles.hpp"

#include <SDL.h>

namespace cardhall::ui {

void SdlCloser::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlCloser::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlCloser::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlCloser::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

}  // namespace cardhall::ui
