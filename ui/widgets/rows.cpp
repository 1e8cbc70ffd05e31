#include "ui/widgets/rows.hpp"

#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {

Rect plate_of_row(Rect row) {
    return padded(row, {.bottom = 4});
}

Rect draw_row(WidgetContext& context, Rect row, bool is_lit) {
    row = plate_of_row(row);
    context.drawing.canvas.fill(row, 7, rgb(0x7c9cf0, is_lit ? 0.26F : 0.1F));
    return padded(row, {.left = 10, .right = 8});
}

void draw_progress(WidgetContext& context, Rect rect, float part, std::string_view label) {
    Canvas& canvas = context.drawing.canvas;
    canvas.fill(rect, 6, rgb(0x060912));
    const Rect filled = left_strip(rect, std::round(rect.width * clamp_unit(part)));
    // Clipped, since each width of a shape would be a new picture.
    canvas.clipped(filled, [&] { canvas.fill(rect, 6, {rgb(0x3c64b4), rgb(0x203a74)}); });
    canvas.stroke(rect, 6, 1, colours::gold.faded(0.5F));
    write_line(context, label, padded(rect, 6), {13, colours::ivory, Align::centre, true});
}

}  // namespace cardhall::ui
