#pragma once

// Buttons and panels, which look the same on a table and in a menu.

#include <optional>

#include "ui/scene/draw_context.hpp"

namespace cardhall::ui {

/// `urgent` is for the one thing left to do; `inert` cannot be pressed.
enum class Emphasis : std::uint8_t { plain, primary, urgent, inert };

[[nodiscard]] constexpr bool is_bright(Emphasis emphasis) {
    return emphasis == Emphasis::primary || emphasis == Emphasis::urgent;
}

/// It shows the key for `command`, on the device in use.
void draw_button(const DrawContext& drawing, Rect rect, std::string_view label, Emphasis emphasis,
                 bool is_hovered, std::optional<Command> command = {});
/// A small, flat button at the edge of a panel.
void draw_tab(const DrawContext& drawing, Rect rect, std::string_view label, bool is_lit,
              bool is_hovered, std::optional<Command> command = {});
void draw_panel(Canvas& canvas, Rect rect, float opacity = 0.94F);
/// Covers one of a table's trays, with an edge of that colour.
void draw_tray(Canvas& canvas, Rect rect, Colour edge);
/// A grander panel, for a dialog.
void draw_frame(const DrawContext& drawing, Rect rect);
void draw_heading(Canvas& canvas, Rect box, std::string_view text, float size,
                  Colour colour = rgb(0xf0d288), Align align = Align::centre);
/// Darkens the whole window, for a dialog to stand on.
void draw_veil(Canvas& canvas, float opacity = 0.78F);
/// One or two lines on a plate that fits them.
void draw_notice(Canvas& canvas, Point centre, std::string_view text, Colour edge,
                 float opacity = 1);
/// A glowing outline, which stands a little off what it is around.
void draw_ring(Canvas& canvas, const Box& box, Colour colour);
/// Brackets at the corners of what the keyboard or the gamepad is on.
void draw_focus(Canvas& canvas, const Box& box);

}  // namespace cardhall::ui
