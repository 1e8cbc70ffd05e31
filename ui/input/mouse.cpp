#include "ui/input/mouse.hpp"

#include <SDL.h>

#include <utility>

namespace cardhall::ui {

std::optional<Gesture> Mouse::translate(const SDL_Event& event, const Viewport& viewport,
                                        const Overlay* overlay) {
    const auto go_to = [&](int x, int y) {
        at_ = viewport.to_table({static_cast<float>(x), static_cast<float>(y)});
    };
    const auto covered = [&] { return overlay && overlay->has_pointer(at_); };
    switch (event.type) {
        case SDL_MOUSEMOTION: go_to(event.motion.x, event.motion.y); return move(covered());
        case SDL_MOUSEBUTTONDOWN:
            go_to(event.button.x, event.button.y);
            if (stage_ == Stage::up && covered()) break;
            if (event.button.button == SDL_BUTTON_RIGHT) return cancel();
            if (event.button.button != SDL_BUTTON_LEFT) break;
            // The release of the last press was lost.
            if (stage_ != Stage::up) return cancel();
            stage_ = Stage::pressed;
            origin_ = at_;
            return gesture(Gesture::Kind::press);
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT) break;
            go_to(event.button.x, event.button.y);
            return release(covered());
        case SDL_MOUSEWHEEL:
            if (covered()) break;
            return Gesture{Gesture::Kind::wheel, at_, at_, static_cast<float>(event.wheel.y)};
        case SDL_KEYDOWN:
            if (event.key.keysym.sym != SDLK_ESCAPE || event.key.repeat != 0) break;
            if (stage_ == Stage::up && overlay && overlay->has_keyboard()) break;
            return cancel();
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) return cancel();
            if (event.window.event != SDL_WINDOWEVENT_LEAVE || stage_ != Stage::up) break;
            return gesture(Gesture::Kind::leave);
        default: break;
    }
    return std::nullopt;
}

Gesture Mouse::move(bool covered) {
    if (stage_ == Stage::dragging) return gesture(Gesture::Kind::drag_move);
    if (stage_ == Stage::pressed && is_a_drag(origin_, at_)) {
        stage_ = Stage::dragging;
        return gesture(Gesture::Kind::drag_start);
    }
    return gesture(covered ? Gesture::Kind::leave : Gesture::Kind::hover);
}

std::optional<Gesture> Mouse::release(bool covered) {
    const Stage was = std::exchange(stage_, Stage::up);
    if (was == Stage::up) return std::nullopt;
    if (covered) return cancel();
    if (was == Stage::dragging) return gesture(Gesture::Kind::drop);
    // A far release with no motion before it was never shown as a drag, so it commits nothing.
    return is_a_drag(origin_, at_) ? cancel() : gesture(Gesture::Kind::click);
}

Gesture Mouse::cancel() {
    stage_ = Stage::up;
    return gesture(Gesture::Kind::cancel);
}

}  // namespace cardhall::ui
