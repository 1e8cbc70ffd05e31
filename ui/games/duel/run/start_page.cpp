// The choice of a hero, a difficulty and a seed.

#include "engine/core/unicode.hpp"
#include "engine/games/duel/run/fight.hpp"
#include "ui/games/duel/run/parts.hpp"
#include "ui/widgets/form.hpp"

namespace cardhall::ui::run {
namespace {

constexpr std::size_t heroes_in_sight = 5;

class StartPage final : public Page {
public:
    explicit StartPage(RunContext& context) : context_(context), app_(context.app) {}

    void draw(Widgets& widgets, Rect, Time) override {
        PageLayout page = menu_page();
        if (widgets.button("decks.back", back_button())) app_.next = main_menu(app_);
        if (context_.courses.empty()) {
            write_empty(app_, "treasure-map", "run.none", page.body);
            return draw_problem(page.footer);
        }
        const PageLayout side = page.cut_column(270, 20);
        draw_title(widgets, page.header);
        const Course& course = context_.course();
        const std::size_t open = open_difficulties(course, app_.record.record()->series);
        const std::size_t difficulty = difficulty_.value_or(open - 1);
        draw_scenery(context_, page.body, 0.6F);
        Rect rest = page.body.inset(20);
        app_.drawing.canvas.text(course.about.in(context_.language()), cut_top(rest, 56, 10),
                                 {.font = Font::rules, .size = 20, .min_size = 13, .shadow = true});
        const std::optional<std::uint32_t> seed =
            draw_terms(widgets, cut_bottom(rest, 128, 12), difficulty, open);
        draw_heroes(widgets, rest);
        const duel::run::StartingHero& hero = course.heroes[hero_];
        draw_belongings(
            context_, widgets,
            {hero.deck, std::max(1, hero.health + course.difficulties[difficulty].health)},
            side.content());
        draw_problem(page.footer);
        if (widgets.button("run.begin", side.footer, primary_if(seed && difficulty < open)))
            context_.begin(hero_, difficulty, *seed);
    }

private:
    void draw_problem(Rect footer) {
        if (context_.problems.empty()) return;
        app_.drawing.canvas.text(
            app_.explain(error_of("error.set_aside", {{"cause", context_.problems.front()}})),
            padded(footer, {.left = back_button().width + 20}),
            {.size = 14, .colour = inks::alarm, .align = Align::start, .min_size = 10});
    }

    void draw_title(Widgets& widgets, Rect header) {
        const std::size_t count = context_.courses.size();
        if (count > 1) {
            const std::string place =
                std::to_string(context_.course_number() + 1) + " / " + std::to_string(count);
            if (const int step = widgets.stepper(
                    "run.course", with_height(cut_right(header, 170, 10), 40), place);
                step != 0) {
                context_.show_course(stepped(context_.course_number(), step, count));
                hero_ = 0;
                difficulty_.reset();
            }
        }
        draw_heading(app_.drawing.canvas, header, context_.course().name.in(context_.language()),
                     36, inks::heading, Align::start);
    }

    /// The highest difficulty that was cleared with this hero, from 1.
    [[nodiscard]] std::size_t best_with(CardId hero) const {
        int best = 0;
        for (const SeriesResult& one : app_.record.record()->series) {
            if (one.is_won && one.course == context_.course().id &&
                one.deck.hero == context_.pool()[hero].id)
                best = std::max(best, one.level);
        }
        return std::min(static_cast<std::size_t>(best), context_.course().difficulties.size());
    }

    void draw_heroes(Widgets& widgets, Rect area) {
        const Course& course = context_.course();
        const std::size_t count = course.heroes.size();
        if (count > heroes_in_sight) {
            const int step =
                widgets.stepper("run.heroes", with_width(cut_bottom(area, 30, 2), 170),
                                std::to_string(hero_ + 1) + " / " + std::to_string(count));
            hero_ = stepped(hero_, step, count);
        }
        const std::size_t first = hero_ - hero_ % heroes_in_sight;
        const std::size_t shown = std::min(heroes_in_sight, count - first);
        const float height = std::min(224.F, area.height - 24);
        for (std::size_t i = first; i < first + shown; ++i) {
            const CardId hero = course.heroes[i].deck.hero;
            const Rect rect = centred_column(top_strip(padded(area, 0, 6), height), i - first,
                                             shown, height / 1.4F, 14);
            const Widgets::Touch touch = widgets.area("run.hero." + std::to_string(i), rect);
            if (touch.is_clicked) hero_ = i;
            if (i == hero_ || touch.is_hovered)
                app_.drawing.painter.draw(
                    ornaments::card_halo(i == hero_ ? rgb(0xffd878) : inks::own), Box(rect));
            context_.faces().draw_face(context_.faces().printed(hero), FaceForm::card,
                                       Pose{rect.centre(), rect.size()});
            if (const std::size_t best = best_with(hero); best > 0)
                write_line(app_,
                           app_.say("run.hero.cleared",
                                    {{"name",
                                      course.difficulties[best - 1].name.in(context_.language())}}),
                           strip_below(rect, 20, 4), {13, inks::heading, Align::centre, true});
        }
    }

    /// Returns the seed to begin with, unless what is typed is none.
    std::optional<std::uint32_t> draw_terms(Widgets& widgets, Rect panel, std::size_t difficulty,
                                            std::size_t open) {
        const std::vector<duel::run::Difficulty>& all = context_.course().difficulties;
        const Language language = context_.language();
        draw_panel(app_.drawing.canvas, panel);
        Rect rest = padded(panel, 20, 34, 10);
        Rect row = cut_top(rest, 42, 8);
        const Rect field = cut_right(row, 230, 30);
        widgets.caption("run.difficulty", row);
        const int step = widgets.stepper(
            "run.difficulty", row,
            app_.say("run.difficulty.numbered", {{"number", std::to_string(difficulty + 1)},
                                                 {"name", all[difficulty].name.in(language)}}));
        if (step != 0) difficulty_ = stepped(difficulty, step, all.size());
        widgets.caption("run.seed", field);
        widgets.field("run.seed", field, seed_, 20, false, {app_.say("run.seed.hint")});
        const std::optional<int> typed = whole_number_in(seed_);
        const bool is_blank = clean_line(seed_, 20).empty();
        const bool is_seed =
            is_blank || (typed && *typed >= 0 && *typed <= static_cast<int>(duel::run::max_seed));
        if (!is_seed)
            write_text(app_, app_.say("run.seed.bad"), rest, {15, inks::alarm});
        else if (difficulty >= open)
            write_text(app_,
                       app_.say("run.difficulty.locked",
                                {{"name", all[difficulty - 1].name.in(language)}}),
                       rest, {15, inks::wary});
        else
            write_text(app_, all[difficulty].about.in(language), rest, {15, inks::soft});
        if (!is_seed) return std::nullopt;
        return is_blank ? any_seed_ : static_cast<std::uint32_t>(*typed);
    }

    /// Short enough to say to a friend.
    static constexpr std::size_t usual_seeds = 1'000'000;

    RunContext& context_;
    AppContext& app_;
    std::size_t hero_ = 0;
    std::optional<std::size_t> difficulty_;  ///< none for the highest that is open
    std::string seed_;
    std::uint32_t any_seed_ = static_cast<std::uint32_t>(
        app_.practice.seed.value_or(RandomStream(RandomKey::fresh()).next()) % usual_seeds);
};

}  // namespace

std::unique_ptr<Page> start_page(RunContext& context) {
    return std::make_unique<StartPage>(context);
}

}  // namespace cardhall::ui::run
