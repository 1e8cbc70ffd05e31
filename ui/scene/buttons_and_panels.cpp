#include "ui/scene/buttons_and_panels.hpp"

#include "engine/core/named_enum.hpp"
#include "ui/input/gamepad.hpp"
#include "ui/input/keys.hpp"

namespace cardhall::ui {
namespace {

Paint paint_of_button(Emphasis emphasis, bool is_lit) {
    constexpr std::array<Paint, 4> paints{
        Paint{rgb(0x34508c), rgb(0x15213f)}, Paint{rgb(0xf4d57e), rgb(0xb07c24)},
        Paint{rgb(0x92ec96), rgb(0x2f9247)}, Paint{rgb(0x2a2f3c), rgb(0x171a24)}};
    const Paint paint = paints.at(index_of(emphasis));
    const float light = is_lit ? 0.2F : 0;
    return {mix(paint.top, colours::white, light), mix(paint.bottom, colours::white, light / 2)};
}

Ornament button_plate(Size size, Emphasis emphasis, bool is_lit) {
    return {cache_key("button", size, emphasis, is_lit), size, 14, [=](Sketch& sketch) {
                const Rect rect{0, 0, size.width, size.height};
                const float cut = std::min(12.F, size.height * 0.27F);
                const Figure plate = Figure::chamfered(rect, cut, cut);
                sketch.glow(Figure::chamfered({0, 2, size.width, size.height}, cut, cut), 7,
                            colours::black.faded(0.7F));
                if (emphasis == Emphasis::urgent) sketch.glow(plate, 13, colours::good.faded(0.8F));
                sketch.fill(plate, paint_of_button(emphasis, is_lit), size.height / 8);
                sketch.fill_with(plate.inset(3), [&](Point point, float) {
                    return colours::white.faded(0.13F *
                                                smooth_step(0.52F, 0.4F, point.y / size.height));
                });
                sketch.rim(
                    plate, size.height >= 40 ? 3.2F : 1.8F,
                    emphasis == Emphasis::inert ? Metal{rgb(0x20242e), rgb(0x626b7c)} : gilt);
            }};
}

Ornament dialog_frame(Size size) {
    return {cache_key("frame", size), size, 26, [=](Sketch& sketch) {
                const Rect rect{0, 0, size.width, size.height};
                const Figure outer = Figure::chamfered(rect, 18, 18);
                sketch.glow_outside(outer, 24, colours::black.faded(0.8F));
                sketch.fill(outer, {rgb(0x1d2b4d), rgb(0x0d1426)}, 30);
                sketch.rim(outer, 4.5F, gilt);
                sketch.rim(outer.inset(10), 1, {rgb(0x3a3420), rgb(0x8c7640)});
                for (const float x : {10.F, size.width - 10}) {
                    for (const float y : {10.F, size.height - 10})
                        sketch.jewel(Figure::regular({x, y}, 10, 4), rgb(0x3c8cf0), 2.4F, gilt);
                }
            }};
}

/// At the right end of `room`, and takes its place off that.
void draw_key_cap(const DrawContext& drawing, Rect& room, std::optional<Command> command,
                  float opacity) {
    if (!command || drawing.device == InputDevice::touch) return;
    const bool is_round = drawing.device == InputDevice::gamepad;
    const std::string name = is_round ? std::string(button_name_for(*command))
                                      : key_name_for(*command, drawing.settings.keys);
    if (name.empty()) return;
    const float width = std::min(10 + 6 * static_cast<float>(name.size()), 52.F);
    const Rect cap{room.right() - width, std::round(room.centre().y - 8), width, 16};
    drawing.canvas.fill(cap, is_round ? 8 : 4, colours::night.faded(0.72F * opacity));
    drawing.canvas.text(name, cap,
                        {.font = Font::menu_bold,
                         .size = 10.5F,
                         .colour = rgb(0xe9d9a8, opacity),
                         .wrap = false,
                         .min_size = 8});
    room.width -= width + 2;
}

}  // namespace

void draw_button(const DrawContext& drawing, Rect rect, std::string_view label, Emphasis emphasis,
                 bool is_hovered, std::optional<Command> command) {
    const bool is_inert = emphasis == Emphasis::inert;
    const auto draw_plate = [&](bool is_lit) {
        return drawing.painter.draw(button_plate(rect.size(), emphasis, is_lit), Box(rect));
    };
    const bool is_drawn = (is_hovered && !is_inert && draw_plate(true)) || draw_plate(false);
    if (!is_drawn) drawing.canvas.fill(rect, 8, paint_of_button(emphasis, false));
    const bool is_large = rect.height >= 48;
    Rect room{rect.x + 8, rect.y + 2, rect.width - 16, rect.height - 4};
    draw_key_cap(drawing, room, command, is_inert ? 0.45F : 1);
    drawing.canvas.text(label, room,
                        {.font = is_large ? Font::title : Font::menu_bold,
                         .size = is_large            ? 22.F
                                 : rect.height >= 34 ? 15.F
                                                     : 13.F,
                         .colour = is_bright(emphasis) ? rgb(0x1d1505)
                                   : is_inert          ? colours::muted
                                                       : colours::ivory,
                         .min_size = 10,
                         .line_height = 1.1F});
}

void draw_tab(const DrawContext& drawing, Rect rect, std::string_view label, bool is_lit,
              bool is_hovered, std::optional<Command> command) {
    drawing.canvas.fill(rect, 6,
                        is_lit       ? rgb(0x34508c)
                        : is_hovered ? rgb(0x283a64)
                                     : rgb(0x1a2744));
    Rect room = rect.inset(3);
    draw_key_cap(drawing, room, command, 1);
    drawing.canvas.text(label, room,
                        {.font = Font::menu_bold,
                         .size = 12,
                         .colour = is_lit ? colours::ivory : rgb(0xaeb8ce),
                         .wrap = false,
                         .min_size = 9});
}

void draw_frame(const DrawContext& drawing, Rect rect) {
    if (!drawing.painter.draw(dialog_frame(rect.size()), Box(rect)))
        draw_panel(drawing.canvas, rect, 1);
}

void draw_heading(Canvas& canvas, Rect box, std::string_view text, float size, Colour colour,
                  Align align) {
    canvas.text(text, box,
                {.font = Font::title,
                 .size = size,
                 .colour = colour,
                 .align = align,
                 .wrap = false,
                 .min_size = size / 2,
                 .line_height = 1.15F,
                 .shadow = true});
}

void draw_focus(Canvas& canvas, const Box& box) {
    constexpr float side = 20;
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        const Point at =
            box.at({corner.x * (box.size.width / 2 - 2), corner.y * (box.size.height / 2 - 2)});
        canvas.draw_made(
            cache_key("focus", corner), Box(at, {side, side}, box.angle), {}, [&](PixelSize size) {
                const float scale = static_cast<float>(size.width) / side;
                return shaded_sprite(size, 2, [&](Point pixel) {
                    const Point offset = pixel * (1 / scale) - Point{side / 2, side / 2};
                    const Point out{offset.x * corner.x, offset.y * corner.y};
                    const float outside = std::max(std::abs(std::max(out.x, out.y) - 6.2F) - 3.6F,
                                                   -9.8F - std::min(out.x, out.y));
                    return mix(colours::night, rgb(0x8cf4ff),
                               clamp_unit(0.5F - (outside + 1.5F) * scale))
                        .faded(clamp_unit(0.5F - outside * scale));
                });
            });
    }
}

void draw_ring(Canvas& canvas, const Box& box, Colour colour) {
    const auto stroke = [&](float off, float width, Colour ink) {
        canvas.stroke(
            {box.centre, {box.size.width + 2 * off, box.size.height + 2 * off}, box.angle}, 8 + off,
            width, ink);
    };
    stroke(8, 9, colour.faded(0.3F));
    stroke(5, 3.5F, colour);
}

void draw_panel(Canvas& canvas, Rect rect, float opacity) {
    canvas.fill(rect, 10, {rgb(0x16213a, opacity), rgb(0x0b1120, opacity)});
    canvas.stroke(rect, 10, 1, colours::gold.faded(0.55F * opacity));
}

void draw_tray(Canvas& canvas, Rect rect, Colour edge) {
    canvas.fill(rect, 11, colours::panel);
    canvas.stroke(rect, 11, 2, edge);
}

void draw_veil(Canvas& canvas, float opacity) {
    canvas.fill(canvas.viewport().visible().inset(-2), 0, colours::night.faded(opacity));
}

void draw_notice(Canvas& canvas, Point centre, std::string_view text, Colour edge, float opacity) {
    const TextStyle style{.font = Font::menu_bold,
                          .size = 17,
                          .colour = colours::ivory.faded(opacity),
                          .min_size = 12};
    const Size size = canvas.measure(text, style, 700);
    const Rect plate = Rect::around(centre, {size.width + 40, std::min(size.height, 66.F) + 18});
    canvas.glow(plate, 10, 12, colours::black.faded(0.6F * opacity));
    canvas.fill(plate, 10, colours::panel.faded(opacity));
    canvas.stroke(plate, 10, 1.5F, edge.faded(opacity));
    canvas.text(text, plate.inset(6), style);
}

}  // namespace cardhall::ui
