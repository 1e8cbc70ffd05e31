#include "ui/inspector/pane_focus.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "ui/inspector/inspector_widgets.hpp"

namespace cardhall::ui::inspect {
namespace {

/// For a list to scroll and draw its new rows, or a field to come into use, before the next key.
constexpr int settling_frames = 3;
/// A held key must not run on after it is let go.
constexpr std::size_t most_waiting_keys = 4;
constexpr float same_line = 6;

}  // namespace

void PaneFocus::go_to(std::optional<Pane> pane) {
    pane_ = pane;
    keys_.clear();
    has_changed_pane_ = true;
    frames_to_settle_ = settling_frames;
}

bool PaneFocus::take_key(std::int32_t key, bool is_shifted, Gui& gui) {
    if (key == SDLK_F6 || (key == SDLK_ESCAPE && pane_)) {
        gui.drop_keyboard();
        // The table comes after the last pane.
        const std::size_t from = pane_ ? static_cast<std::size_t>(*pane_) : pane_count;
        const std::size_t to = (from + (is_shifted ? pane_count : 1)) % (pane_count + 1);
        go_to(key == SDLK_F6 && to < pane_count ? std::optional(static_cast<Pane>(to))
                                                : std::nullopt);
        return true;
    }
    const bool leaves_field = key == SDLK_TAB || key == SDLK_UP || key == SDLK_DOWN;
    if (!pane_ || (gui.has_keyboard() && !leaves_field)) return false;
    constexpr std::array<std::int32_t, 7> others{
        SDLK_LEFT, SDLK_RIGHT, SDLK_RETURN, SDLK_KP_ENTER, SDLK_SPACE, SDLK_PAGEUP, SDLK_PAGEDOWN};
    // A letter that was meant for a field must not end the turn.
    if (!leaves_field && std::ranges::count(others, key) == 0)
        return key > SDLK_SPACE && key < SDLK_DELETE;
    if (keys_.size() < most_waiting_keys) keys_.push_back({key, is_shifted});
    return true;
}

/// A list of rows counts as one stop, which is its selected row if that is drawn.
std::size_t PaneFocus::past_list(const std::vector<Stop>& stops, std::size_t from, bool goes_on) {
    const std::size_t step = goes_on ? 1 : stops.size() - 1;
    std::size_t to = (from + step) % stops.size();
    while (to != from && stops[from].is_row() && stops[to].is_row())
        to = (to + step) % stops.size();
    if (!stops[to].is_row()) return to;
    while (to > 0 && stops[to - 1].is_row()) --to;
    for (std::size_t i = to; i < stops.size() && stops[i].is_row(); ++i) {
        if (stops[i].is_selected) return i;
    }
    return to;
}

/// The nearest stop of the line that is drawn next, or before.
std::size_t PaneFocus::next_line(const std::vector<Stop>& stops, std::size_t from, bool goes_on) {
    const auto is_level = [&](std::size_t a, std::size_t b) {
        return std::abs(stops[a].at.y - stops[b].at.y) < same_line;
    };
    const auto distance = [&](std::size_t i) { return std::abs(stops[i].at.x - stops[from].at.x); };
    std::size_t best = from;
    for (std::size_t i = from; goes_on ? ++i < stops.size() : i-- > 0;) {
        if (best == from && is_level(i, from)) continue;
        if (best != from && !is_level(i, best)) break;
        if (best == from || distance(i) < distance(best)) best = i;
    }
    return best;
}

std::size_t PaneFocus::obey(Press press, const std::vector<Stop>& stops, std::size_t from) {
    const Kind kind = stops[from].kind;
    const bool goes_on = press.key == SDLK_DOWN || press.key == SDLK_RIGHT;
    switch (press.key) {
        case SDLK_TAB: return past_list(stops, from, !press.is_shifted);
        case SDLK_PAGEUP: pages_scrolled_ = -0.8F; return from;
        case SDLK_PAGEDOWN: pages_scrolled_ = 0.8F; return from;
        case SDLK_UP:
        case SDLK_DOWN:
            if (kind != Kind::text) return next_line(stops, from, goes_on);
            pages_scrolled_ = goes_on ? 0.25F : -0.25F;
            return from;
        case SDLK_LEFT:
        case SDLK_RIGHT:
            if (kind != Kind::choice && kind != Kind::branch)
                return past_list(stops, from, goes_on);
            keyed_.sideways = goes_on ? 1 : -1;
            return from;
        default: keyed_.is_pressed = true; return from;
    }
}

Point PaneFocus::begin_frame(Gui& gui) {
    std::vector<Stop> stops = std::exchange(stops_, {});
    keyed_ = {.has_focus = true};
    has_arrived_ = std::exchange(has_changed_pane_, false);
    pages_scrolled_ = 0;
    if (pane_ && ImGui::IsMouseClicked(0)) go_to(std::nullopt);
    frames_to_settle_ = std::max(0, frames_to_settle_ - 1);
    if (!pane_) return {};

    std::optional<Press> press;
    if (frames_to_settle_ == 0 && !keys_.empty()) {
        press = keys_.front();
        keys_.pop_front();
        frames_to_settle_ = settling_frames;
    }
    if (press && press->is_shifted && press->key != SDLK_TAB) {
        const auto is = [&](std::int32_t key) { return press->key == key ? 1.F : 0.F; };
        return {is(SDLK_RIGHT) - is(SDLK_LEFT), is(SDLK_DOWN) - is(SDLK_UP)};
    }
    std::erase_if(stops, [&](const Stop& one) { return one.pane != *pane_; });
    if (stops.empty()) return {};
    Place& place = places_.at(static_cast<std::size_t>(*pane_));
    const auto found = std::ranges::find(stops, place.id, &Stop::id);
    const std::size_t from = found != stops.end() ? static_cast<std::size_t>(found - stops.begin())
                                                  : std::min(place.index, stops.size() - 1);
    const std::size_t to = press ? obey(*press, stops, from) : from;
    if (to != from) {
        has_arrived_ = true;
        if (stops[to].kind != Kind::field) gui.drop_keyboard();
    }
    place = {stops[to].id, to};
    return {};
}

PaneFocus::Keyed PaneFocus::stop(std::string_view key, Kind kind, bool is_selected) {
    const ImGuiID id = ImGui::GetID(key.data(), key.data() + key.size());
    const ImVec2 at = ImGui::GetCursorScreenPos();
    stops_.push_back({id, drawn_pane_, kind, {at.x, at.y}, is_selected});
    if (pane_ != drawn_pane_ || places_.at(static_cast<std::size_t>(drawn_pane_)).id != id)
        return {};
    if (kind == Kind::field && (has_arrived_ || keyed_.is_pressed)) ImGui::SetKeyboardFocusHere();
    const float height = ImGui::GetWindowHeight();
    float way = pages_scrolled_ * height;
    if (has_arrived_ && kind != Kind::text) {
        // With a row to spare, so that the next one of a long list is drawn too.
        const float line = ImGui::GetTextLineHeightWithSpacing();
        const float top = at.y - ImGui::GetWindowPos().y;
        way = std::min(top - line, std::max(0.F, top + 2.5F * line - height));
    }
    if (way != 0) ImGui::SetScrollY(std::max(0.F, ImGui::GetScrollY() + way));
    return keyed_;
}

void PaneFocus::ring(const Keyed& keyed) const {
    if (!keyed.has_focus || !pane_) return;
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const float left = ImGui::GetWindowPos().x;
    draw_outline(
        {std::max(from.x, left), from.y,
         std::min(to.x, left + ImGui::GetWindowWidth()) - std::max(from.x, left), to.y - from.y},
        2, inks::running);
}

void PaneFocus::stop_at_window() {
    if (!stop("text", Kind::text).has_focus) return;
    const ImVec2 corner = ImGui::GetWindowPos();
    draw_outline({corner.x, corner.y, ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize,
                  ImGui::GetWindowHeight()},
                 1, inks::running);
}

}  // namespace cardhall::ui::inspect
