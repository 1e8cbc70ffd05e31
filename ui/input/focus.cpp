#include "ui/input/focus.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace cardhall::ui {

std::optional<Gesture> Focus::follow(std::span<const FocusStop> stops) {
    if (!is_shown_) return std::nullopt;
    auto found = stop_ ? std::ranges::find(stops, stop_->id, &FocusStop::id) : stops.end();
    const bool is_lost = found == stops.end();
    if (is_lost) {
        found = std::ranges::max_element(stops, {}, [&](const FocusStop& stop) {
            return std::pair(stop.standing, -length(stop.at - at_));
        });
    }
    if (found == stops.end()) {
        stop_.reset();
        return std::nullopt;
    }
    const bool has_moved = found->at != at_;
    stop_ = *found;
    at_ = found->at;
    if (!is_lost && !has_moved) return std::nullopt;
    return Gesture{Gesture::Kind::drift, at_, at_};
}

void Focus::send_to(const std::string& id) {
    if (stop_) stop_->id = id;
}

void Focus::hide(Point pointer) {
    is_shown_ = false;
    stop_.reset();
    at_ = pointer;
}

/// The nearest stop ahead. One that lies beside the path counts as much farther.
const FocusStop* Focus::toward(Point direction, std::span<const FocusStop> stops) const {
    const Point aside{std::abs(direction.y), std::abs(direction.x)};
    const auto breadth = [&](const Box& box) {
        return dot({box.size.width, box.size.height}, aside) / 2;
    };
    const FocusStop* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const FocusStop& stop : stops) {
        const Point offset = stop.box.centre - stop_->box.centre;
        const float ahead = dot(offset, direction);
        const float off_line = std::abs(dot(offset, aside));
        const float gap = std::max(0.F, off_line - breadth(stop.box) - breadth(stop_->box) + 8);
        // A neighbour in a curved row is a little above, and is still beside.
        if (ahead < std::max(8.F, std::min(off_line / 4, 30.F))) continue;
        const float cost = ahead + 4 * gap + off_line / 4;
        if (cost >= least) continue;
        least = cost;
        best = &stop;
    }
    return best;
}

const FocusStop* Focus::after(bool is_forward, std::span<const FocusStop> stops) const {
    const std::size_t count = stops.size();
    const auto here = static_cast<std::size_t>(std::ranges::find(stops, stop_->id, &FocusStop::id) -
                                               stops.begin());
    for (std::size_t step = 1; step < count; ++step) {
        const FocusStop& stop = stops[(here + (is_forward ? step : count - step)) % count];
        if (stop.standing != Standing::idle) return &stop;
    }
    return nullptr;
}

std::vector<Gesture> Focus::steer(Command command, std::span<const FocusStop> stops) {
    using Kind = Gesture::Kind;
    const bool was_shown = std::exchange(is_shown_, true);
    if (!was_shown) {
        // It takes over from a pointer that was resting on something.
        const auto under = std::ranges::find_if(stops, [&](const FocusStop& stop) {
            return stop.standing != Standing::idle &&
                   Rect::around(stop.box.centre, stop.box.size).contains(at_);
        });
        if (under != stops.end()) stop_ = *under;
    }
    static_cast<void>(follow(stops));
    if (!stop_) return {};
    if (was_shown && command == Command::select)
        return {{Kind::press, at_, at_}, {Kind::click, at_, at_}};
    if (was_shown) {
        constexpr std::array<Point, 4> directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
        const auto arrow = static_cast<std::size_t>(command);
        const FocusStop* next = arrow < directions.size() ? toward(directions.at(arrow), stops)
                                                          : after(command == Command::next, stops);
        if (next) stop_ = *next;
        at_ = stop_->at;
    }
    return {{Kind::hover, at_, at_}};
}

}  // namespace cardhall::ui
