#include "ui/widgets/backdrop.hpp"

#include "ui/scene/buttons_and_panels.hpp"
#include "ui/widgets/title_picture.hpp"

namespace cardhall::ui {

void draw_backdrop(WidgetContext& context) {
    context.drawing.painter.draw(title_picture());
    draw_veil(context.drawing.canvas, 0.66F);
}

}  // namespace cardhall::ui
