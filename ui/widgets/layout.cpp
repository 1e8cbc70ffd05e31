#include "ui/widgets/layout.hpp"

#include "ui/platform/viewport.hpp"

namespace cardhall::ui {
namespace {

/// From the top of one to the bottom of the other.
Rect spanning(Rect upper, Rect lower) {
    return top_strip(upper, lower.bottom() - upper.y);
}

}  // namespace

Rect cut_top(Rect& rect, float height, float gap) {
    const Rect strip{rect.x, rect.y, rect.width, height};
    rect.y += height + gap;
    rect.height -= height + gap;
    return strip;
}

Rect cut_bottom(Rect& rect, float height, float gap) {
    const Rect strip{rect.x, rect.bottom() - height, rect.width, height};
    rect.height -= height + gap;
    return strip;
}

Rect cut_left(Rect& rect, float width, float gap) {
    const Rect strip{rect.x, rect.y, width, rect.height};
    rect.x += width + gap;
    rect.width -= width + gap;
    return strip;
}

Rect cut_right(Rect& rect, float width, float gap) {
    const Rect strip{rect.right() - width, rect.y, width, rect.height};
    rect.width -= width + gap;
    return strip;
}

Rect top_strip(Rect rect, float height) {
    return cut_top(rect, height);
}

Rect bottom_strip(Rect rect, float height) {
    return cut_bottom(rect, height);
}

Rect left_strip(Rect rect, float width) {
    return cut_left(rect, width);
}

Rect right_strip(Rect rect, float width) {
    return cut_right(rect, width);
}

Rect strip_above(Rect rect, float height, float gap) {
    return {rect.x, rect.y - gap - height, rect.width, height};
}

Rect strip_below(Rect rect, float height, float gap) {
    return {rect.x, rect.bottom() + gap, rect.width, height};
}

Rect with_height(Rect rect, float height) {
    return Rect::around(rect.centre(), {rect.width, height});
}

Rect with_width(Rect rect, float width) {
    return Rect::around(rect.centre(), {width, rect.height});
}

Rect padded(Rect rect, Padding padding) {
    return {rect.x + padding.left, rect.y + padding.top, rect.width - padding.left - padding.right,
            rect.height - padding.top - padding.bottom};
}

Rect padded(Rect rect, float sides, float top, float bottom) {
    return padded(rect, {sides, top, sides, bottom});
}

Rect column_of(Rect row, std::size_t index, std::size_t count, float gap) {
    const float pitch = (row.width + gap) / static_cast<float>(count);
    return {row.x + pitch * static_cast<float>(index), row.y, pitch - gap, row.height};
}

Rect centred_column(Rect row, std::size_t index, std::size_t count, float width, float gap) {
    return column_of(with_width(row, (width + gap) * static_cast<float>(count) - gap), index, count,
                     gap);
}

Rect GridLayout::cell(std::size_t index) const {
    const std::size_t rows_above = index / columns;
    Rect row = top_strip(area, cell_height);
    row.y += (cell_height + gap.height) * static_cast<float>(rows_above);
    return column_of(row, index % columns, columns, gap.width);
}

Rect PageLayout::content() const {
    return spanning(header, body);
}

PageLayout PageLayout::cut_column(float width, float gap) {
    return {cut_right(header, width, gap), cut_right(body, width, gap),
            cut_right(footer, width, gap)};
}

PageLayout menu_page() {
    Rect body = padded(table_area, 40, 28, 36);
    const Rect header = cut_top(body, 50, 14);
    const Rect footer = cut_bottom(body, 54, 32);
    return {header, body, footer};
}

Rect back_button() {
    return left_strip(menu_page().footer, 140);
}

PageLayout tool_page() {
    Rect body = padded(table_area, 12, 12, 10);
    const Rect header = cut_top(body, 40, 10);
    return {header, body, bottom_strip(body, 0)};
}

ListPageLayout list_page() {
    PageLayout page = menu_page();
    const PageLayout column = page.cut_column(310, 24);
    Rect list = column.content();
    const Rect list_buttons = cut_bottom(list, 38, 6);
    return {page, list, list_buttons, column.footer};
}

Rect DialogLayout::content() const {
    return spanning(body, buttons);
}

Rect DialogLayout::button(std::size_t index, std::size_t count) const {
    return centred_column(buttons, index, count, 226, 20);
}

DialogLayout centred_dialog(Size size, float raised_by) {
    const Rect frame = Rect::around(table_area.centre() - Point{0, raised_by}, size);
    Rect body = padded(frame, 44, 88, 32);
    const Rect buttons = cut_bottom(body, 52, 12);
    return {frame, top_strip(padded(frame, 30, 22), 54), body, buttons};
}

}  // namespace cardhall::ui
