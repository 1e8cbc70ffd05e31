#include "ui/games/standard/standard_ui.hpp"

#include "ui/context/app_context.hpp"
#include "ui/games/standard/playing_card.hpp"
#include "ui/widgets/form.hpp"

namespace cardhall::ui::cards {

void draw_deck_colours(AppContext& app, Form& form, float bottom) {
    Settings& settings = app.drawing.settings;
    form.toggle("settings.four_colours", settings.four_colours);
    const float top = form.top() + 6;
    const float height = std::min(154.F, bottom - top);
    for (const standard::Suit suit : enum_values<standard::Suit>) {
        const standard::Card card(
            static_cast<standard::Rank>(index_of(standard::Rank::jack) + index_of(suit)), suit);
        const Point centre{form.middle() + from_middle(index_of(suit), 4) * (height * 5 / 7 + 12),
                           (top + bottom) / 2};
        app.drawing.painter.draw(
            playing_card(app.drawing.canvas.fonts(), card, settings.four_colours),
            Box(centre, {height * 5 / 7, height}));
    }
}

}  // namespace cardhall::ui::cards
