#include "ui/input/touch.hpp"

#include <SDL.h>

#include <utility>

namespace cardhall::ui {

std::vector<Gesture> Touch::translate(const SDL_Event& event, Time now, const Viewport& viewport,
                                      const Overlay* overlay) {
    using Kind = Gesture::Kind;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        fingers_.clear();
        return cancel();
    }
    const bool is_finger = event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION ||
                           event.type == SDL_FINGERUP;
    // A laptop's touchpad reports its fingers too, and is a mouse.
    if (!is_finger || SDL_GetTouchDeviceType(event.tfinger.touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return {};

    const Point at = viewport.part_to_table({event.tfinger.x, event.tfinger.y});
    if (event.type != SDL_FINGERMOTION) std::erase(fingers_, event.tfinger.fingerId);
    if (event.type == SDL_FINGERDOWN) {
        fingers_.push_back(event.tfinger.fingerId);
        if (fingers_.size() > 1 || (overlay && overlay->has_pointer(at))) return cancel();
        stage_ = Stage::pressed;
        pressed_ = {now, at};
        trail_ = {pressed_};
        return {gesture(Kind::hover), gesture(Kind::press)};
    }
    if (stage_ == Stage::up) return {};
    trail_.push_back({now, at});
    while (trail_[1].time <= now - dwell) trail_.pop_front();
    if (event.type == SDL_FINGERUP) return lift(now);
    if (stage_ == Stage::dragging) return {gesture(Kind::drag_move)};
    if (!is_a_drag(pressed_.at, at)) return {};
    stage_ = Stage::dragging;
    return {gesture(Kind::drag_start)};
}

std::vector<Gesture> Touch::lift(Time now) {
    using Kind = Gesture::Kind;
    const Point at = trail_.back().at;
    if (stage_ == Stage::dragging) {
        if (length(at - trail_.front().at) >= flick_distance) return cancel();
        stage_ = Stage::up;
        return {gesture(Kind::drop), gesture(Kind::leave)};
    }
    stage_ = Stage::up;
    if (now - pressed_.time >= long_press || is_a_drag(pressed_.at, at))
        return {gesture(Kind::leave)};
    return {gesture(Kind::click), gesture(Kind::leave)};
}

std::vector<Gesture> Touch::cancel() {
    if (std::exchange(stage_, Stage::up) == Stage::up) return {};
    return {gesture(Gesture::Kind::cancel), gesture(Gesture::Kind::leave)};
}

}  // namespace cardhall::ui
