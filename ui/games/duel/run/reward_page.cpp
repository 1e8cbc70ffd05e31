// The choice of one of three cards or treasures.

#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/run/parts.hpp"
#include "ui/scene/animator.hpp"

namespace cardhall::ui::run {
namespace {

constexpr Size offer_size{260, 364};
constexpr Time between_deals{110};

class RewardPage final : public Page {
public:
    explicit RewardPage(RunContext& context)
        : context_(context),
          app_(context.app),
          kind_(context.run()->tasks.front().kind),
          luck_(context.run()->won_gamble),
          choices_(choices_in(context.course(), *context.run())) {}

    void draw(Widgets& widgets, Rect area, Time now) override {
        if (!dealt_at_) {
            dealt_at_ = now;
            app_.drawing.speaker.play(kind_ == TaskKind::treasure ? Sound::radiance : Sound::deal,
                                      now);
        }
        draw_scenery(context_, area, 0.4F);
        area = padded(area, 20, 22, 22);
        draw_banner(context_, area, app_.drawing.catalogue.name("run.task", kind_),
                    luck_ ? app_.say(*luck_ ? "run.gamble.won" : "run.gamble.lost")
                    : kind_ == TaskKind::treasure ? app_.say("run.treasure.lasts")
                                                  : "");
        const Rect buttons = cut_bottom(area, 54, 10);
        const std::size_t count = choices_.size() - 1;  // the last is to skip
        std::optional<std::pair<CardId, Rect>> explained;
        for (std::size_t i = 0; i < count; ++i) {
            const Rect rect = centred_column(with_height(area, offer_size.height), i, count,
                                             offer_size.width, 44);
            const Widgets::Touch touch = widgets.area("run.offer." + std::to_string(i), rect);
            if (touch.is_clicked) picked_ = i;
            if (touch.is_hovered) explained = {choices_[i].card, rect};
            const float part =
                app_.drawing.settings.reduced_motion
                    ? 1
                    : ease_out(std::chrono::duration<float>(now - *dealt_at_ - between_deals * i) /
                               tween_time);
            const Pose rest{rect.centre(), offer_size};
            const Stance stance(mix({area.centre(), offer_size * 0.7F, 0, 1, 1}, rest, part), rest);
            if (picked_ == i || touch.is_hovered)
                app_.drawing.painter.draw(
                    ornaments::card_halo(picked_ == i ? rgb(0xffd878) : inks::own),
                    stance.placing());
            if (kind_ == TaskKind::card)
                context_.faces().draw(context_.faces().printed(choices_[i].card), FaceForm::card,
                                      stance);
            else
                draw_treasure(choices_[i].card, rect, part);
        }
        const bool skips = widgets.button("run.skip", with_height(right_strip(buttons, 140), 44));
        const bool takes =
            widgets.button("run.confirm", app_.say("run.confirm.take"), with_width(buttons, 260),
                           primary_if(picked_.has_value()), Command::confirm);
        if (explained && kind_ == TaskKind::card) explain(explained->first, explained->second);
        if (skips || takes) context_.choose(takes ? choices_[*picked_] : choices_.back());
    }

    bool back() override { return std::exchange(picked_, std::nullopt).has_value(); }

private:
    void draw_treasure(CardId treasure, Rect rect, float part) {
        const DrawContext& drawing = app_.drawing;
        draw_frame(drawing, rect);
        Rect rest = padded(rect, 24, 26, 24);
        const Point centre = cut_top(rest, 150, 10).centre();
        drawing.canvas.clipped(rect.inset(12), [&] {
            drawing.painter.draw(ornaments::sunburst(rgb(0xffd878)), Box(centre, {280, 280}),
                                 {colours::white.faded(part)});
        });
        paint_treasure(drawing, context_.pool()[treasure], {centre, {132, 132}});
        const Note note = note_on_card(context_.pool(), drawing.catalogue, treasure);
        draw_heading(drawing.canvas, cut_top(rest, 36, 6), note.heading, 23);
        drawing.canvas.text(
            note.text, rest,
            {.font = Font::rules, .size = 19, .vertical = Align::start, .min_size = 12});
    }

    void explain(CardId card, Rect beside) {
        paint_notes(
            app_.drawing,
            notes_on_words(context_.pool(), app_.drawing.catalogue, context_.faces().printed(card)),
            beside.right() + 12, beside.y);
    }

    RunContext& context_;
    AppContext& app_;
    TaskKind kind_;
    std::optional<bool> luck_;
    std::vector<Choice> choices_;
    std::optional<std::size_t> picked_;
    std::optional<Time> dealt_at_;
};

}  // namespace

std::unique_ptr<Page> reward_page(RunContext& context) {
    return std::make_unique<RewardPage>(context);
}

}  // namespace cardhall::ui::run
