#include "ui/widgets/trouble_dialog.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui {

bool draw_trouble_dialog(WidgetContext& context, const Trouble& trouble, const std::string& way_out,
                         Time now) {
    const DialogLayout dialog = centred_dialog({560, 340});
    Canvas& canvas = context.drawing.canvas;
    Widgets widgets = open_dialog(context, now, dialog, context.say(trouble.heading),
                                  trouble.may_mend ? inks::wary : inks::alarm);
    Rect rest = dialog.body;
    canvas.text(trouble.text, trouble.may_mend ? cut_top(rest, 100, 4) : rest,
                {.size = 18, .min_size = 11, .line_height = 1.35F});
    if (trouble.keeps_seat) {
        canvas.text(context.say("seats.reconnecting.text"), rest,
                    {.size = 15, .colour = rgb(0xb4bed4), .min_size = 11});
    }
    // While it may mend, no button is bright: the key that ends a turn must not leave the table.
    return widgets.button(way_out, dialog.button(),
                          trouble.may_mend ? Emphasis::plain : Emphasis::primary);
}

}  // namespace cardhall::ui
