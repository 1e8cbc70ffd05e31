#include "ui/screens/review/advice_text.hpp"

#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::review {

Hint hint_of(const AppContext& app, const Update& update, const Judgement& judgement,
             const AdviceText& advice) {
    return {advice.reason.empty() ? app.say("review.better") : advice.reason,
            update.actions.at(judgement.better),
            judgement.comparison ? judgement.comparison->sequel : std::vector<RawJson>{}};
}

void draw_advice(AppContext& app, const AdviceText& advice, Rect area) {
    write_line(app, app.say("review.better"), cut_top(area, 18, 1),
               {13, hint_colour, Align::start, true});
    std::string text;
    for (std::size_t i = 0; i < advice.line.size(); ++i) {
        if (i > 0) text += '\n';
        text += (advice.line.size() > 1 ? std::to_string(i + 1) + ". " : "") + advice.line[i];
    }
    if (!advice.reason.empty()) text += "\n\n" + advice.reason;
    app.drawing.canvas.text(text, area,
                            {.size = 13.5F,
                             .colour = hint_ink,
                             .align = Align::start,
                             .vertical = Align::start,
                             .min_size = 9,
                             .line_height = 1.25F});
}

}  // namespace cardhall::ui::review
