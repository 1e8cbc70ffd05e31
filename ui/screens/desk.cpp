#include "ui/screens/desk.hpp"

#include <algorithm>
#include <utility>

namespace cardhall::ui {

void Desk::begin_frame() {
    drawing_.clear();
    will_block_ = false;
    click_.reset();
    if (clicks_.empty()) return;
    click_ = std::move(clicks_.front());
    clicks_.pop_front();
}

void Desk::block() {
    drawing_.clear();
    will_block_ = true;
}

void Desk::end_frame() {
    std::swap(landmarks_, drawing_);
    is_blocking_ = will_block_;
}

const Desk::Landmark* Desk::at(Point point) const {
    const auto found = std::find_if(landmarks_.rbegin(), landmarks_.rend(),
                                    [&](const Landmark& one) { return one.rect.contains(point); });
    return found == landmarks_.rend() ? nullptr : &*found;
}

const Desk::Landmark* Desk::find(const std::string& id) const {
    const auto found = std::ranges::find(landmarks_, id, &Landmark::id);
    return found == landmarks_.end() ? nullptr : &*found;
}

bool Desk::take(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    const Landmark* under = at(gesture.at);
    if (gesture.kind != Kind::cancel) pointer_ = gesture.at;
    switch (gesture.kind) {
        case Kind::leave: pointer_.reset(); [[fallthrough]];
        case Kind::cancel: pressed_.clear(); return false;
        case Kind::press:
            pressed_ = under ? under->id : "";
            owns_press_ = under || is_blocking_;
            return owns_press_;
        case Kind::click:
        case Kind::drop:
            if (under && under->id == std::exchange(pressed_, {})) click(under->id);
            return owns_press_;
        case Kind::drag_start:
        case Kind::drag_move: return owns_press_;
        default: return under || is_blocking_;
    }
}

void Desk::confirm() {
    const auto bright = std::ranges::find(landmarks_, Use::bright, &Landmark::use);
    if (bright != landmarks_.end()) click(bright->id);
}

bool Desk::take_click(const std::string& id) {
    if (click_ != id) return false;
    click_.reset();
    return true;
}

bool Desk::is_hovered(const std::string& id) const {
    const Landmark* under = pointer_ ? at(*pointer_) : nullptr;
    return under && under->id == id;
}

std::vector<FocusStop> Desk::focus_stops() const {
    std::vector<FocusStop> stops;
    for (const Landmark& one : landmarks_) {
        // Beside a table, a button is there to be reached, and is no part of a move.
        const bool is_idle = one.use == Use::look || (!is_blocking_ && one.use != Use::bright);
        stops.push_back({one.id, one.rect, one.rect.centre(),
                         is_idle                  ? Standing::idle
                         : one.use == Use::bright ? Standing::first
                                                  : Standing::live});
    }
    return stops;
}

}  // namespace cardhall::ui
