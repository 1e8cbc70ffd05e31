#include "ui/screens/trouble_dialog.hpp"

#include "ui/screens/fittings.hpp"

namespace cardhall::ui {

bool draw_trouble_dialog(Hall& hall, const Trouble& trouble, const std::string& way_out, Time now) {
    constexpr Rect frame{360, 190, 560, 340};
    Canvas& canvas = hall.easel.canvas;
    Sheet sheet = open_dialog(hall, now, frame, hall.say(trouble.heading),
                              trouble.may_mend ? inks::wary : inks::alarm);
    canvas.text(trouble.text,
                {frame.x + 40, frame.y + 84, frame.width - 80, trouble.may_mend ? 100.F : 160.F},
                {.size = 18, .min_size = 11, .line_height = 1.35F});
    if (trouble.keeps_seat) {
        canvas.text(hall.say("seats.reconnecting.text"),
                    {frame.x + 40, frame.y + 188, frame.width - 80, 54},
                    {.size = 15, .colour = rgb(0xb4bed4), .min_size = 11});
    }
    // While it may mend, no button is bright: the key that ends a turn must not leave the table.
    return sheet.button(way_out, {520, 448, 240, 52},
                        trouble.may_mend ? Emphasis::plain : Emphasis::primary);
}

}  // namespace cardhall::ui
