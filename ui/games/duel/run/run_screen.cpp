// A run: the page for its present step, beside what the player has gathered.

#include "engine/games/duel/run/fight.hpp"
#include "ui/games/duel/art/card_list.hpp"
#include "ui/games/duel/art/landscape.hpp"
#include "ui/games/duel/run/parts.hpp"
#include "ui/games/duel/run/screens.hpp"
#include "ui/platform/clipboard.hpp"
#include "ui/widgets/backdrop.hpp"

namespace cardhall::ui::run {
namespace {

/// Long enough for a page's cards to be dealt.
constexpr Time entrance_time{450};

class RunScreen final : public Screen {
public:
    explicit RunScreen(AppContext& app) : app_(app), context_(app) { app.record.refresh(); }

    bool back() override {
        if (!context_.dialogs.close() && !(page_ && page_->back())) app_.next = main_menu(app_);
        return true;
    }
    using Screen::on;
    void on(Command command, Time) override {
        if (command == Command::menu) app_.panel = Panel::settings;
    }

    bool tick(Time now) override {
        if (!context_.is_usable() && !context_.dialogs.is_open()) app_.next = main_menu(app_);
        const bool is_entering = !shown_at_ || now < *shown_at_ + entrance_time;
        return std::exchange(is_entering_, is_entering) || is_entering;
    }

    void draw(Time now) override {
        context_.dialogs.draw(now, [&] {
            draw_backdrop(app_);
            if (context_.is_usable()) draw_page(now);
        });
        if (shown_changes_ != context_.changes()) shown_at_.reset();
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override { return !context_.is_usable() || (!is_entering_ && shown_at_); }

private:
    [[nodiscard]] std::unique_ptr<Page> page_for_step() {
        const std::optional<Run>& run = context_.run();
        if (!run) return start_page(context_);
        if (run->fate != duel::run::Fate::open) return summary_page(context_);
        switch (run->tasks.empty() ? TaskKind::fight : run->tasks.front().kind) {
            case TaskKind::fight: return map_page(context_);
            case TaskKind::event: return event_page(context_);
            case TaskKind::card:
            case TaskKind::treasure: return reward_page(context_);
            default: return deck_page(context_);
        }
    }

    void draw_page(Time now) {
        if (std::exchange(shown_changes_, context_.changes()) != context_.changes() || !page_) {
            page_ = page_for_step();
            shown_at_.reset();
            is_seed_copied_ = false;
        }
        if (!shown_at_) shown_at_ = now;
        Widgets widgets(app_, now);
        PageLayout page = tool_page();
        const Rect side = page.cut_column(270, 10).content();
        if (const std::optional<Run>& run = context_.run()) {
            draw_header(widgets, *run, page.header);
            draw_belongings(context_, widgets,
                            {deck_of(context_.course(), *run), run->health, run->treasures}, side);
            page_->draw(widgets, page.body, now);
        } else {
            page_->draw(widgets, table_area, now);
        }
        draw_pointed_at(context_);
    }

    void draw_header(Widgets& widgets, const Run& run, Rect row) {
        const bool is_open = run.fate == duel::run::Fate::open;
        if (widgets.button(is_open ? "run.leave" : "decks.back", cut_left(row, 150, 6)))
            app_.next = main_menu(app_);
        if (const Rect place = cut_left(row, 100, 10);
            is_open && widgets.button("run.abandon", place))
            context_.dialogs.ask({app_.say("run.abandoning"),
                                  app_.say("run.abandoning.text"),
                                  {{"run.abandon.confirm", [this] { context_.give_up(); }},
                                   {"room.cancel", {}, Emphasis::primary}}});
        const std::string seed = std::to_string(run.seed);
        if (widgets.button(
                "run.seed.copy",
                app_.say(is_seed_copied_ ? "run.seed.copied" : "run.seed.shown", {{"seed", seed}}),
                cut_right(row, 160, 6), Emphasis::plain)) {
            copy_to_clipboard(seed);
            is_seed_copied_ = true;
        }
        const Course& course = context_.course();
        write_line(app_, course.difficulties[run.difficulty].name.in(context_.language()),
                   cut_right(row, 90, 10), {15, inks::soft, Align::centre});
        draw_heading(
            app_.drawing.canvas, row,
            app_.say("run.act", {{"act", std::to_string(run.act + 1)},
                                 {"name", course.acts[run.act].name.in(context_.language())}}),
            26);
    }

    AppContext& app_;
    RunContext context_;
    std::unique_ptr<Page> page_;
    int shown_changes_ = 0;
    std::optional<Time> shown_at_;
    bool is_entering_ = true;
    bool is_seed_copied_ = false;
};

void draw_road(AppContext& app, Rect place) {
    const DrawContext& drawing = app.drawing;
    drawing.painter.draw(landscape(Backdrop::peaks, Light::dusk, place.size()), Box(place));
    const auto along = [&](float part) {
        return Point{
            place.x + place.width * mix(0.13F, 0.84F, part),
            place.y + place.height * (mix(0.76F, 0.3F, part) + 0.1F * std::sin(part * 2 * pi))};
    };
    for (int dot = 0; dot <= 24; ++dot) {
        drawing.canvas.fill_circle(along(static_cast<float>(dot) / 24), 4.5F,
                                   colours::black.faded(0.6F));
        drawing.canvas.fill_circle(along(static_cast<float>(dot) / 24), 3, rgb(0xffe9a8));
    }
    paint_emblem(drawing, "crossed-swords", Light::sea, {along(0), {54, 54}});
    paint_emblem(drawing, "campfire", Light::moss, {along(0.3F), {54, 54}});
    paint_emblem(drawing, "open-treasure-chest", Light::gold, {along(0.62F), {54, 54}});
    paint_emblem(drawing, "crowned-skull", Light::blood, {along(1), {84, 84}});
}

}  // namespace

std::unique_ptr<Screen> run_screen(AppContext& app) {
    return std::make_unique<RunScreen>(app);
}

std::optional<std::size_t> act_of_saved_run(const AppContext& app) {
    const std::optional<Path> data = app.data_folder();
    const std::optional<Run> run =
        data ? HeldFile<Run>::read(duel::run::saved_run_path(*data)).value_or(std::nullopt)
             : std::nullopt;
    return run && run->fate == duel::run::Fate::open ? std::optional(run->act + 1) : std::nullopt;
}

MenuTile menu_tile(AppContext& app, std::optional<std::size_t> act) {
    return {"run", app.say("run.title"),
            act ? app.say("run.tile.saved", {{"act", std::to_string(*act)}}) : app.say("run.tile"),
            [&app](Rect place) { draw_road(app, place); }, [&app] { app.next = run_screen(app); }};
}

}  // namespace cardhall::ui::run
