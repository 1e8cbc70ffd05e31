#include "ui/widgets/widget_state.hpp"

#include <algorithm>
#include <utility>

namespace cardhall::ui {

namespace {

const WidgetState::Landmark* topmost(const std::vector<WidgetState::Landmark>& landmarks,
                                     Point point) {
    const auto found = std::find_if(landmarks.rbegin(), landmarks.rend(),
                                    [&](const auto& one) { return one.rect.contains(point); });
    return found == landmarks.rend() ? nullptr : &*found;
}

}  // namespace

void WidgetState::begin_frame() {
    drawing_.clear();
    drawing_scrollers_.clear();
    will_block_ = will_have_popup_ = false;
    click_.reset();
    typed_in_.clear();
    if (clicks_.empty()) return;
    click_ = std::move(clicks_.front());
    clicks_.pop_front();
}

void WidgetState::block() {
    drawing_scrollers_.clear();
    drawing_.clear();
    will_block_ = true;
}

void WidgetState::end_frame() {
    std::swap(landmarks_, drawing_);
    std::swap(scrollers_, drawing_scrollers_);
    is_blocking_ = will_block_;
    has_popup_ = will_have_popup_;
    if (drag_ && drag_->is_dropped) drag_.reset();
}

const WidgetState::Landmark* WidgetState::find(const std::string& id) const {
    const auto found = std::ranges::find(landmarks_, id, &Landmark::id);
    return found == landmarks_.end() ? nullptr : &*found;
}

bool WidgetState::take(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    const Landmark* under = topmost(landmarks_, gesture.at);
    const Landmark* scroller = topmost(scrollers_, gesture.at);
    const bool is_ours = under || scroller || is_blocking_;
    if (gesture.kind != Kind::cancel) pointer_ = gesture.at;
    switch (gesture.kind) {
        case Kind::leave: pointer_.reset(); [[fallthrough]];
        case Kind::cancel:
            pressed_.clear();
            drag_.reset();
            return false;
        case Kind::press:
            pressed_ = under ? under->id : "";
            owns_press_ = is_ours;
            dragged_to_ = gesture.at.y;
            return owns_press_;
        case Kind::click:
        case Kind::drop:
            if (drag_) {
                drag_ = {drag_->id, drag_->origin, gesture.at, true};
            } else if (under && under->id == std::exchange(pressed_, {})) {
                click(under->id);
            }
            return owns_press_;
        case Kind::drag_start:
            if (const Landmark* lifted = find(pressed_); lifted && lifted->use >= Use::carry)
                drag_ = {std::exchange(pressed_, {}), gesture.origin};
            [[fallthrough]];
        case Kind::drag_move:
            if (drag_) {
                drag_->at = gesture.at;
            } else if (const Landmark* held = topmost(scrollers_, gesture.origin);
                       held && owns_press_) {
                scroll_by(*held, std::exchange(dragged_to_, gesture.at.y) - gesture.at.y);
                pressed_.clear();
            }
            return owns_press_;
        case Kind::wheel:
            if (scroller) scroll_by(*scroller, -gesture.turns * scroll_step);
            return is_ours;
        default: return is_ours;
    }
}

void WidgetState::scroll_by(const Landmark& scroller, float distance) {
    if (std::exchange(scrolled_, scroller.id) != scroller.id) scrolled_by_ = 0;
    scrolled_by_ += distance;
}

void WidgetState::scroll(Command command) {
    if (scrollers_.empty() || (command != Command::scroll_up && command != Command::scroll_down))
        return;
    const Landmark* under = pointer_ ? topmost(scrollers_, *pointer_) : nullptr;
    scroll_by(under ? *under : scrollers_.front(),
              command == Command::scroll_up ? -scroll_step : scroll_step);
}

float WidgetState::take_scroll(const std::string& id) {
    return id == scrolled_ ? std::exchange(scrolled_by_, 0.F) : 0;
}

void WidgetState::confirm() {
    const auto bright = std::ranges::find(landmarks_, Use::bright, &Landmark::use);
    if (bright != landmarks_.end()) click(bright->id);
}

bool WidgetState::take_click(const std::string& id) {
    if (click_ != id) return false;
    click_.reset();
    return true;
}

bool WidgetState::is_hovered(const std::string& id) const {
    const Landmark* under = pointer_ ? topmost(landmarks_, *pointer_) : nullptr;
    return under && under->id == id;
}

std::vector<FocusStop> WidgetState::focus_stops() const {
    std::vector<FocusStop> stops;
    for (const Landmark& one : landmarks_) {
        if (one.use == Use::surface) continue;
        // Beside a table, a button is there to be reached, and is no part of a move.
        const bool is_idle = one.use == Use::look || one.use == Use::aside ||
                             (!is_blocking_ && one.use != Use::bright);
        stops.push_back({one.id, one.rect, one.rect.centre(),
                         is_idle                  ? Standing::idle
                         : one.use == Use::bright ? Standing::first
                                                  : Standing::live});
    }
    return stops;
}

}  // namespace cardhall::ui
