#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
union SDL_Event;

namespace cardhall::ui {

struct SdlCloser {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <class T>
using SdlHandle = std::unique_ptr<T, SdlCloser>;

}  // namespace cardhall::ui
