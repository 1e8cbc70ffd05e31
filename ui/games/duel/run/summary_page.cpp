// How a run ended, and the offer to keep its deck.

#include "engine/games/duel/decks/saved_decks.hpp"
#include "engine/games/duel/run/fight.hpp"
#include "ui/games/duel/collection/own_cards.hpp"
#include "ui/games/duel/run/parts.hpp"

namespace cardhall::ui::run {
namespace {

class SummaryPage final : public Page {
public:
    explicit SummaryPage(RunContext& context)
        : context_(context), app_(context.app), run_(*context.run()) {}

    void draw(Widgets& widgets, Rect area, Time) override {
        const bool is_cleared = run_.fate == duel::run::Fate::cleared;
        draw_scenery(context_, area, is_cleared ? 0.75F : 0.35F);
        const Rect whole = area;
        area = padded(area, 110, 22, 22);
        const Rect buttons = cut_bottom(area, 54, 8);
        app_.drawing.canvas.text(
            kept_, cut_bottom(area, 40, 4),
            {.size = 16, .colour = inks::fine, .min_size = 11, .shadow = true});
        const Rect figures = cut_bottom(area, 86, 16);
        const Point middle = padded(area, {.top = 110}).centre();
        if (is_cleared)
            app_.drawing.canvas.clipped(whole, [&] {
                app_.drawing.painter.draw(ornaments::sunburst(rgb(0xffd878)),
                                          Box(middle, {560, 560}));
            });
        draw_banner(context_, area, app_.say(is_cleared ? "run.end.cleared" : "run.end.lost"),
                    ending());
        context_.faces().draw_face(context_.faces().printed(context_.course().card(run_.hero)),
                                   FaceForm::portrait, Pose{middle, {200, 200}},
                                   {.grey = !is_cleared});
        draw_figure(column_of(figures, 0, 3, 10), "run.end.wins",
                    static_cast<std::size_t>(run_.wins));
        draw_figure(column_of(figures, 1, 3, 10), "run.end.cards", run_.deck.size());
        draw_figure(column_of(figures, 2, 3, 10), "run.end.treasures", run_.treasures.size());
        if (widgets.button("run.keep", centred_column(buttons, 0, 2, 260, 20),
                           plain_if(kept_.empty() && app_.data_folder())))
            keep_deck();
        if (widgets.button("run.again", centred_column(buttons, 1, 2, 260, 20), Emphasis::primary))
            context_.forget();
    }

private:
    [[nodiscard]] std::string ending() const {
        const Course& course = context_.course();
        const auto level = [&](std::size_t difficulty) {
            return course.difficulties[difficulty].name.in(context_.language());
        };
        const std::string act = std::to_string(run_.act + 1);
        if (run_.fate == duel::run::Fate::lost)
            return run_.path.empty()
                       ? app_.say("run.end.gave_up", {{"act", act}})
                       : app_.say("run.end.lost_to",
                                  {{"act", act},
                                   {"name", context_.name_of(course.card(run_.stop().subject))}});
        std::string text =
            app_.say("run.end.cleared.text", {{"acts", act}, {"name", level(run_.difficulty)}});
        if (run_.difficulty + 1 < course.difficulties.size())
            text += app_.say("run.does.gap") +
                    app_.say("run.end.opened", {{"name", level(run_.difficulty + 1)}});
        return text;
    }

    void draw_figure(Rect place, const std::string& key, std::size_t figure) {
        draw_panel(app_.drawing.canvas, place);
        Rect rest = padded(place, 0, 8, 8);
        write_line(app_, app_.say(key), cut_bottom(rest, 22), {15, inks::soft, Align::centre});
        write_line(app_, std::to_string(figure), rest, {34, inks::heading, Align::centre, true});
    }

    void keep_deck() {
        OwnCards& own = own_cards(app_);
        const std::string name = app_.say("run.kept.name", {{"seed", std::to_string(run_.seed)}});
        duel::DeckFile file{.name = Translated(name),
                            .deck = deck_to_keep(context_.course(), run_, *own.library)};
        const Result<> saved = as_result(
            save_deck(*own.library->pool, file, *app_.data_folder(), {}, {window_patience}));
        if (!saved) return context_.dialogs.show_error("series.unsaved", saved.error());
        own.reload();
        kept_ = app_.say("run.kept", {{"name", name}});
    }

    RunContext& context_;
    AppContext& app_;
    const Run run_;
    std::string kept_;  ///< what became of the deck
};

}  // namespace

std::unique_ptr<Page> summary_page(RunContext& context) {
    return std::make_unique<SummaryPage>(context);
}

}  // namespace cardhall::ui::run
