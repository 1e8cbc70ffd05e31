#include "tests/rig/series_scenes.hpp"

#include <stdexcept>

#include "engine/core/held_file.hpp"
#include "engine/games/duel/run/run.hpp"
#include "tests/support/client.hpp"

namespace cardhall::test {
namespace {

using duel::run::Run;
using duel::run::TaskKind;

class SeriesScenes {
public:
    SeriesScenes(const Rig::Options& options, std::function<void(Rig&, std::string_view)> snap)
        : rig_(options), snap_(std::move(snap)) {}

    void draft() {
        rig_.settings().seats = 8;
        click("menu.tile.draft");
        show("draft_options");
        click("decks.start.practice");
        for (int pick = 0; pick < 33; ++pick) {
            click_spot("draft.booster.");
            if (pick == 23) show("draft");
            click_spot("draft.take");
        }
        await([&] { return live_spot(rig_, "draft.done").has_value(); });
        show("draft_building");
        click_spot("draft.done");
        await([&] { return rig_.shows("solo.give_up"); });
        show("draft_tournament");
        click("decks.back");
    }

    void run() {
        click("menu.tile.run");
        show("run_heroes");
        click("run.begin");
        click("run.offer.1");
        show("run_treasure");
        click("run.confirm");
        show_changed("run_card", [](Run& run) {
            run.path = {1};
            run.tasks = {
                {TaskKind::card, {"core/kiln_cricket", "core/ashkarra", "core/quarry_ox"}}};
        });
        show_changed("run_event", [](Run& run) {
            run.path.push_back(run.stop().next.front());
            run.maps[0][1][run.path.back()].kind = duel::run::StopKind::event;
            run.maps[0][1][run.path.back()].subject = "tinkers_cart";
            run.tasks = {{TaskKind::event}};
        });
        show_changed("run_camp", [](Run& run) { run.tasks = {{TaskKind::camp}}; });
        click("run.camp.improve");
        click("run.card.2");
        show("run_improve");
        click("run.confirm");
        show("run");
        click("run.abandon");
        click("run.abandon.confirm");
        show("run_end");
    }

private:
    void await(const std::function<bool()>& done) {
        const bool is_done = eventually([&] {
            rig_.frame();
            return done();
        });
        if (!is_done) throw std::runtime_error("a scene of a draft or a run never came");
    }
    void click(const std::string& landmark) {
        await([&] { return rig_.shows(landmark); });
        rig_.click(landmark);
        rig_.frame();
    }
    void click_spot(std::string_view start) {
        await([&] { return live_spot(rig_, start).has_value(); });
        rig_.click(live_spot(rig_, start).value());
    }
    void show(std::string_view name) {
        rig_.move({0, 0});
        await([&] {
            for (int frame = 0; frame < 4; ++frame) rig_.frame(ui::Time(1000));
            return rig_.client().is_settled();
        });
        snap_(rig_, name);
    }
    /// Leaves the run, changes its file, and comes back.
    void show_changed(std::string_view name, const std::function<void(Run&)>& change) {
        click("run.leave");
        await([&] { return rig_.shows("menu.tile.run"); });
        const Path file = duel::run::saved_run_path(rig_.client().app().data_folder().value());
        Run run = HeldFile<Run>::read(file).value().value();
        change(run);
        if (!HeldFile<Run>::open(file).value().save(run))
            throw std::runtime_error("the run was not saved");
        click("menu.tile.run");
        show(name);
    }

    Rig rig_;
    std::function<void(Rig&, std::string_view)> snap_;
};

}  // namespace

std::optional<ui::Point> live_spot(const Rig& rig, std::string_view start) {
    const ui::GameTable* table = rig.client().table();
    if (table == nullptr || table->is_playing_back()) return std::nullopt;
    for (const ui::FocusStop& stop : table->focus_stops()) {
        if (stop.id.starts_with(start) && stop.standing != ui::Standing::idle) return stop.at;
    }
    return std::nullopt;
}

void stage_series_scenes(const Rig::Options& options,
                         const std::function<void(Rig&, std::string_view)>& snap) {
    SeriesScenes scenes(options, snap);
    scenes.draft();
    scenes.run();
}

}  // namespace cardhall::test
