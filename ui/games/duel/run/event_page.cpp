// Something that happens on the road, and the answers to it.

#include "engine/games/duel/run/wording.hpp"
#include "ui/games/duel/run/parts.hpp"
#include "ui/widgets/rows.hpp"

namespace cardhall::ui::run {
namespace {

class EventPage final : public Page {
public:
    explicit EventPage(RunContext& context)
        : context_(context),
          app_(context.app),
          event_(*context.course().event(context.run()->stop().subject)) {}

    void draw(Widgets& widgets, Rect area, Time) override {
        const Language language = context_.language();
        draw_scenery(context_, area, 0.4F);
        const Rect frame = padded(area, 60, 24, 24);
        draw_frame(app_.drawing, frame);
        Rect rest = frame.inset(32);
        Rect story = cut_top(rest, 200, 18);
        const Rect picture = cut_left(story, 300, 26);
        context_.faces().painter.draw(
            {.name = event_.id,
             .glyph = event_.art.glyph,
             .backdrop = event_.art.backdrop,
             .seed = event_.id,
             .light = enum_named<Light>(event_.art.light).value_or(Light::dusk)},
            FaceForm::cover, Pose{picture.centre(), picture.size()});
        draw_heading(app_.drawing.canvas, cut_top(story, 50, 8), event_.name.in(language), 32,
                     inks::heading, Align::start);
        app_.drawing.canvas.text(event_.text.in(language), story,
                                 {.font = Font::rules,
                                  .size = 22,
                                  .align = Align::start,
                                  .vertical = Align::start,
                                  .min_size = 13,
                                  .line_height = 1.35F});
        const Rect button = with_width(cut_bottom(rest, 52, 10), 260);
        const float height =
            std::min(84.F, rest.height / static_cast<float>(event_.answers.size()));
        for (std::size_t i = 0; i < event_.answers.size(); ++i)
            draw_answer(widgets, i, cut_top(rest, height));
        if (widgets.button("run.confirm", app_.say("run.confirm.answer"), button,
                           primary_if(picked_.has_value()), Command::confirm))
            context_.choose({ChoiceKind::answer, *picked_});
    }

    bool back() override { return std::exchange(picked_, std::nullopt).has_value(); }

private:
    void draw_answer(Widgets& widgets, std::size_t index, Rect rect) {
        const duel::run::Answer& answer = event_.answers[index];
        const Rect plate = plate_of_row(rect);
        const Widgets::Touch touch = widgets.area("run.answer." + std::to_string(index), plate);
        if (touch.is_clicked) picked_ = index;
        Rect row = padded(draw_row(app_, rect, picked_ == index || touch.is_hovered), 10, 8, 6);
        if (picked_ == index) app_.drawing.canvas.stroke(plate, 8, 2, rgb(0xffe08c));
        write_line(app_, answer.text.in(context_.language()), cut_top(row, row.height / 2),
                   {19, colours::ivory, Align::start, true});
        write_line(app_, answer_effects(context_.pool(), app_.drawing.catalogue, answer), row,
                   {16, inks::heading});
        if (const std::vector<CardId> named = cards_named_by(answer);
            touch.is_hovered && !named.empty())
            context_.pointed_at = {named.front(),
                                   Rect{table_area.right(), plate.y, 0, plate.height}};
    }

    RunContext& context_;
    AppContext& app_;
    const duel::run::Encounter& event_;
    std::optional<std::size_t> picked_;
};

}  // namespace

std::unique_ptr<Page> event_page(RunContext& context) {
    return std::make_unique<EventPage>(context);
}

}  // namespace cardhall::ui::run
