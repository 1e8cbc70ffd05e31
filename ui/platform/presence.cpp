#include "ui/platform/presence.hpp"

#include <SDL.h>

#include <utility>

namespace cardhall::ui {
namespace {

/// A window that is being maximised may get its new size before it is told why.
constexpr Time coming_to_rest{300};

}  // namespace

void WindowPresence::handle(const SDL_Event& event, Time now) {
    if (event.type != SDL_WINDOWEVENT) return;
    switch (event.window.event) {
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_MINIMIZED: is_in_sight_ = has_focus_ = false; break;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED: is_in_sight_ = true; break;
        case SDL_WINDOWEVENT_FOCUS_GAINED:
            is_in_sight_ = has_focus_ = true;
            if (std::exchange(is_calling_, false)) SDL_FlashWindow(window_, SDL_FLASH_CANCEL);
            break;
        case SDL_WINDOWEVENT_FOCUS_LOST: has_focus_ = false; break;
        default: break;
    }
    moved_at_ = now;
}

void WindowPresence::tick(DesktopWishes wishes, Time now) {
    if (wishes.wants_attention && !has_focus_ && !std::exchange(is_calling_, true))
        SDL_FlashWindow(window_, SDL_FLASH_UNTIL_FOCUSED);
    // A gamepad, or watching others play, does not keep a screen awake.
    wishes.keeps_screen_on&& is_in_sight_ ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    if (moved_at_ && now - *moved_at_ >= coming_to_rest) {
        place_ = place();
        moved_at_.reset();
    }
}

WindowPlace WindowPresence::place() const {
    const Uint32 state = SDL_GetWindowFlags(window_);
    if ((state & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0)
        return place_;
    if ((state & SDL_WINDOW_MAXIMIZED) != 0) return {place_.area, true};
    PixelRect area;
    SDL_GetWindowPosition(window_, &area.x, &area.y);
    SDL_GetWindowSize(window_, &area.width, &area.height);
    return {area};
}

}  // namespace cardhall::ui
