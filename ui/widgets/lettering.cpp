#include "ui/widgets/lettering.hpp"

#include <algorithm>
#include "ui/scene/buttons_and_panels.hpp"
#include "ui/widgets/layout.hpp"

namespace cardhall::ui {
namespace {

TextStyle style_of(const Ink& ink) {
    return {.font = ink.is_bold ? Font::menu_bold : Font::menu,
            .size = ink.size,
            .colour = ink.colour,
            .align = ink.align,
            .min_size = std::max(10.F, std::round(ink.size * 0.8F))};
}

}  // namespace

void write_line(WidgetContext& context, std::string_view text, Rect box, const Ink& ink) {
    TextStyle style = style_of(ink);
    style.wrap = false;
    context.drawing.canvas.text(text, box, style);
}

void write_text(WidgetContext& context, std::string_view text, Rect box, const Ink& ink) {
    TextStyle style = style_of(ink);
    style.vertical = Align::start;
    style.line_height = 1.3F;
    context.drawing.canvas.text(text, box, style);
}

void write_empty(WidgetContext& context, std::string_view glyph, const std::string& key,
                 Rect area) {
    const Point middle = area.centre();
    context.drawing.canvas.glyph(glyph, {middle.x, middle.y - 50}, 64, colours::gold.faded(0.55F));
    write_text(context, context.say(key), top_strip(padded(area, 50, area.height / 2 - 4), 90),
               {16, inks::soft, Align::centre});
}

void write_page_title(WidgetContext& context, const std::string& key, Rect header) {
    draw_heading(context.drawing.canvas, padded(header, {.left = 2}), context.say(key), 34,
                 inks::heading, Align::start);
}

void add_to_list(const Catalogue& catalogue, std::string& list, const std::string& item,
                 std::string_view key) {
    if (!list.empty()) list += catalogue.say(key);
    list += item;
}

}  // namespace cardhall::ui
