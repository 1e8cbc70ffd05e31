#include "ui/widgets/bot_mark.hpp"

#include <array>

#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {

void draw_bot_mark(WidgetContext& context, BotLevel level, Point centre) {
    constexpr std::array<Colour, enum_count<BotLevel>> metals{
        rgb(0x9aa4b8), rgb(0xe09a5c), rgb(0xe4ecf8), rgb(0xffd45c), rgb(0xe49cff)};
    const Colour metal = metals.at(index_of(level));
    Canvas& canvas = context.drawing.canvas;
    Rect plate = Rect::around(centre, bot_mark_size);
    canvas.fill(plate, 11, colours::night);
    canvas.stroke(plate, 11, 1.5F, metal);
    plate = padded(plate, 6);
    canvas.glyph("trophy-cup", cut_left(plate, 16, 2).centre(), 15, metal);
    write_line(context, context.drawing.catalogue.name("record.beat", level), plate,
               {12, metal, Align::centre, true});
}

}  // namespace cardhall::ui
