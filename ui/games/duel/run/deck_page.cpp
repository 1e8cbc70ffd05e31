// A camp, and the choice of a card of the deck to improve, remove or copy.

#include "engine/games/duel/run/improvement.hpp"
#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/run/parts.hpp"

namespace cardhall::ui::run {
namespace {

constexpr Size deck_card{120, 168};

class DeckPage final : public Page {
public:
    explicit DeckPage(RunContext& context)
        : context_(context),
          app_(context.app),
          is_camp_(context.run()->tasks.front().kind == TaskKind::camp),
          luck_(context.run()->won_gamble),
          choices_(choices_in(context.course(), *context.run())) {
        if (!is_camp_) kind_ = choices_.front().kind;
    }

    void draw(Widgets& widgets, Rect area, Time) override {
        draw_scenery(context_, area, 0.4F);
        area = padded(area, 20, 22, 22);
        kind_ ? draw_cards(widgets, area) : draw_camp(widgets, area);
    }

    bool back() override {
        picked_.reset();
        return is_camp_ && std::exchange(kind_, std::nullopt).has_value();
    }

private:
    void draw_camp(Widgets& widgets, Rect area) {
        struct Offer {
            ChoiceKind kind;
            std::string_view glyph;
            Light light;
            std::string title;
            std::string text;
        };
        const std::array<Offer, 3> offers{
            {{ChoiceKind::improve, "anvil-impact", Light::gold, app_.say("run.task.improve"),
              app_.say("run.camp.improve")},
             {ChoiceKind::remove, "card-burn", Light::fire, app_.say("run.task.remove"),
              app_.say("run.camp.remove")},
             {ChoiceKind::rest, "camping-tent", Light::moss, app_.say("run.camp.rest"),
              app_.drawing.catalogue.count("run.does.gain_health",
                                           context_.course().health_for_a_rest)}}};
        draw_banner(context_, area, app_.say("run.task.camp"), app_.say("run.camp.text"));
        const Rect button = with_width(cut_bottom(area, 54, 10), 260);
        for (std::size_t i = 0; i < offers.size(); ++i) {
            const Offer& offer = offers[i];
            const bool is_possible = std::ranges::count(choices_, offer.kind, &Choice::kind) > 0;
            const Rect rect = centred_column(with_height(area, 364), i, offers.size(), 260, 44);
            const Widgets::Touch touch =
                widgets.area("run.camp." + std::string(name_of(offer.kind)), rect,
                             is_possible ? WidgetState::Use::press : WidgetState::Use::look);
            const bool is_picked = picked_ && picked_->kind == offer.kind;
            if (is_picked || (touch.is_hovered && is_possible))
                app_.drawing.painter.draw(
                    ornaments::card_halo(is_picked ? rgb(0xffd878) : inks::own), Box(rect));
            draw_frame(app_.drawing, rect);
            Rect rest = padded(rect, 24, 26, 24);
            paint_emblem(app_.drawing, offer.glyph, offer.light,
                         {cut_top(rest, 150, 10).centre(), {132, 132}}, {.grey = !is_possible});
            draw_heading(app_.drawing.canvas, cut_top(rest, 36, 6), offer.title, 23,
                         is_possible ? inks::heading : colours::muted);
            app_.drawing.canvas.text(
                offer.text, rest,
                {.font = Font::rules, .size = 19, .vertical = Align::start, .min_size = 12});
            if (!touch.is_clicked) continue;
            picked_.reset();
            offer.kind == ChoiceKind::rest ? void(picked_ = Choice{offer.kind})
                                           : void(kind_ = offer.kind);
        }
        if (picked_ && widgets.button("run.confirm", app_.say("run.confirm.rest"), button,
                                      Emphasis::primary, Command::confirm))
            context_.choose(*picked_);
    }

    void draw_cards(Widgets& widgets, Rect area) {
        const std::string kind(name_of(*kind_));
        DuelFaces& faces = context_.faces();
        draw_banner(context_, area, app_.say("run.task." + kind),
                    luck_ ? app_.say(*luck_ ? "run.gamble.won" : "run.gamble.lost") : "");
        area = padded(area, {.top = luck_ ? 0.F : -28.F});
        Rect side = cut_right(area, 230, 14);
        std::vector<Choice> cards;
        std::ranges::copy_if(choices_, std::back_inserter(cards),
                             [&](const Choice& one) { return one.kind == kind_; });
        std::optional<Choice> shown = picked_;
        for (const auto& [index, cell] :
             widgets.cells("run.cards", area, {deck_card.width + 12, deck_card.height + 8},
                           cards.size(), offset_)) {
            const Rect rect = Rect::around(cell.centre(), deck_card);
            const Widgets::Touch touch = widgets.area("run.card." + std::to_string(index), rect);
            if (touch.is_clicked) picked_ = cards[index];
            if (touch.is_hovered) shown = cards[index];
            if (picked_ == cards[index] || touch.is_hovered)
                app_.drawing.painter.draw(
                    ornaments::card_halo(picked_ == cards[index] ? rgb(0xffd878) : inks::own),
                    Box(rect));
            faces.draw(faces.printed(cards[index].card), FaceForm::card,
                       Pose{rect.centre(), deck_card});
        }
        const Rect place = cut_top(side, 322, 16);
        shown ? draw_outcome(*shown, place) : draw_panel(app_.drawing.canvas, place, 0.5F);
        const bool leaves =
            widgets.button(is_camp_ ? "decks.back" : "run.skip", cut_bottom(side, 44, 12));
        if (widgets.button("run.confirm", app_.say("run.confirm." + kind), cut_bottom(side, 54),
                           primary_if(picked_.has_value()), Command::confirm))
            return context_.choose(*picked_);
        if (leaves && !back()) context_.choose(choices_.back());
    }

    /// The card as it will be. What has gained stands out.
    void draw_outcome(const Choice& choice, Rect place) {
        DuelFaces& faces = context_.faces();
        const CardId card = choice.kind == ChoiceKind::improve
                                ? duel::run::improved_form(context_.pool(), choice.card)
                                : choice.card;
        const std::vector<Gem> before = faces.gems(faces.printed(choice.card), FaceForm::card);
        std::vector<Gem> gems = faces.gems(faces.printed(card), FaceForm::card);
        for (std::size_t i = 0; i < std::min(gems.size(), before.size()); ++i) {
            if (gems[i].number != before[i].number)
                gems[i] = {gems[i].kind, gems[i].number, colours::good, Trend::better};
        }
        faces.painter.draw(faces.spec(card), FaceForm::card, Pose{place.centre(), place.size()},
                           gems, {.grey = choice.kind == ChoiceKind::remove});
    }

    RunContext& context_;
    AppContext& app_;
    bool is_camp_;
    std::optional<bool> luck_;
    std::vector<Choice> choices_;
    std::optional<ChoiceKind> kind_;  ///< of the cards in sight
    std::optional<Choice> picked_;
    float offset_ = 0;
};

}  // namespace

std::unique_ptr<Page> deck_page(RunContext& context) {
    return std::make_unique<DeckPage>(context);
}

}  // namespace cardhall::ui::run
