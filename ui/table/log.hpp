#pragma once

// The log at the side of a table. A line is anything with a `text`, a `turn_of` and `is_note`.

#include <span>
#include <vector>

#include "engine/core/seat.hpp"
#include "ui/gfx/canvas.hpp"

namespace cardhall::ui {

struct PlacedLine {
    std::size_t index = 0;
    Rect rect;
};

/// How far a finger drags to scroll one line.
inline constexpr float log_line_height = 26;

/// A line that opens a turn is a heading, in one colour for `reader` and another for the rest.
[[nodiscard]] TextStyle log_style(const auto& line, Seat reader) {
    return {.font = line.turn_of ? Font::menu_bold : Font::menu,
            .size = 12.5F,
            .colour = line.is_note             ? rgb(0x8cd4ff)
                      : !line.turn_of          ? rgb(0xc9d1e2)
                      : line.turn_of == reader ? colours::gold
                                               : rgb(0xe89089),
            .align = Align::start,
            .line_height = 1.2F};
}

/// From the newest line that is scrolled to, upwards, for as long as `panel` has room.
void place_log(Canvas& canvas, Rect panel, const auto& lines, std::size_t scroll, Seat reader,
               std::vector<PlacedLine>& placed) {
    const Rect room = panel.inset(9);
    float bottom = room.bottom();
    placed.clear();
    for (std::size_t index = lines.size() - std::min(scroll, lines.size()); index-- > 0;) {
        const auto& line = lines[index];
        const float height = canvas.measure(line.text, log_style(line, reader), room.width).height +
                             (line.turn_of ? 10.F : 4.F);
        if (bottom - height < room.y) break;
        bottom -= height;
        placed.push_back({index, {room.x, bottom, room.width, height}});
    }
    if (placed.size() < lines.size()) return;
    for (PlacedLine& line : placed) line.rect.y -= bottom - room.y;
}

/// `scroll` counts the newest lines that are out of sight, of `hidden` that do not fit.
[[nodiscard]] inline std::size_t scrolled(std::size_t scroll, int by, std::size_t hidden) {
    return static_cast<std::size_t>(
        std::clamp(static_cast<int>(scroll) + by, 0, static_cast<int>(std::max(hidden, scroll))));
}

}  // namespace cardhall::ui
