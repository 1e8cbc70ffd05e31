// From a file to its screen. Files are read, and matches played again, off the window's thread.

#include "engine/scenarios.hpp"
#include "ui/screens/fittings.hpp"
#include "ui/screens/learning/screens.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/screens/seating.hpp"

namespace cardhall::ui::replays {
namespace {

using Prepared = tl::expected<ScreenMaker, Message>;

/// Most files open too soon for a word about it to be read.
constexpr Time unannounced_wait{250};

Message unopened(const Error& error) {
    return {"replays.cause", {{"cause", error.text}}};
}

class OpeningScreen final : public Screen {
public:
    OpeningScreen(Hall& hall, std::function<Prepared()> prepare, ScreenMaker way_back)
        : hall_(hall), prepare_(std::move(prepare)), way_back_(std::move(way_back)) {}

    bool back() override {
        if (failure_) hall_.next = way_back_(hall_);
        return true;
    }

    bool tick(Time now) override {
        // Not before, since the screen that came first may have been writing the file.
        if (prepare_) {
            work_ = std::async(std::launch::async, std::exchange(prepare_, nullptr));
            began_ = now;
        }
        if (!work_.valid()) return false;
        if (work_.wait_for(Time(0)) != std::future_status::ready)
            return now - began_ > unannounced_wait && !std::exchange(is_slow_, true);
        if (const Prepared prepared = work_.get()) {
            hall_.next = (*prepared)(hall_);
        } else {
            failure_ = prepared.error();
        }
        return true;
    }

    void draw(Time now) override {
        draw_backdrop(hall_);
        if (failure_) {
            draw_question(hall_, now,
                          {hall_.say("replays.unopened"),
                           hall_.easel.catalogue.say(*failure_),
                           {{"decks.back", [this] { back(); }, Emphasis::primary}},
                           inks::alarm});
        } else if (is_slow_) {
            write_empty(hall_, "hourglass", "replays.opening", table_area);
        }
    }

    bool gives_way() const override { return true; }
    bool is_ready() const override { return failure_.has_value(); }

private:
    Hall& hall_;
    std::function<Prepared()> prepare_;
    ScreenMaker way_back_;
    std::future<Prepared> work_;
    Time began_{0};
    bool is_slow_ = false;
    std::optional<Message> failure_;
};

ScreenMaker viewer_of(Showing showing) {
    return [showing = std::move(showing)](Hall& hall) { return viewer_screen(hall, showing); };
}

std::unique_ptr<Screen> showing_screen(Hall& hall, const Path& file, const Showing& manner) {
    const auto prepare = [&shelf = hall.shelf, withheld = hall.withheld, file, manner] {
        return open_for_viewing(file, shelf, withheld).map([&](const auto& opened) {
            return viewer_of({opened, manner.way_back, manner.plays_at_once});
        });
    };
    return std::make_unique<OpeningScreen>(hall, prepare, manner.way_back);
}

}  // namespace

tl::expected<std::shared_ptr<const OpenedJournal>, Message> open_for_viewing(
    const Path& file, GameShelf& shelf, const Withheld& withheld) {
    std::error_code ignored;  // opening it reports the cause
    const Path real = std::filesystem::weakly_canonical(file, ignored);
    Result<OpenedJournal> opened = open_journal(file, shelf);
    const bool is_running = opened && is_from_room(opened->journal.header) &&
                            !opened->recording.outcome() && is_claimed(file);
    if (is_running || (withheld && withheld(real.parent_path()).contains(real.filename().string())))
        return tl::unexpected(Message{"replays.withheld"});
    if (!opened) return tl::unexpected(unopened(opened.error()));
    return std::make_shared<const OpenedJournal>(std::move(*opened));
}

Prepared open_for_play(const Path& scenario, const Path& assets, const std::optional<Path>& data) {
    if (is_a_lesson(scenario)) {
        Result<Lesson> lesson = open_lesson(scenario, assets, data);
        if (!lesson) return tl::unexpected(unopened(lesson.error()));
        return
            [read = std::move(*lesson)](Hall& hall) { return learning::lesson_screen(hall, read); };
    }
    Result<OpenedScenario> opened = open_scenario(scenario, assets, data);
    if (!opened) return tl::unexpected(unopened(opened.error()));
    return [start = std::move(*opened)](Hall& hall) -> std::unique_ptr<Screen> {
        auto table = branching_screen(hall, start.ruleset, start.recording, 0, start.to_act);
        if (table) return std::move(*table);
        return std::make_unique<OpeningScreen>(
            hall, [why = unopened(table.error())] { return Prepared(tl::unexpect, why); },
            menu_screen);
    };
}

std::unique_ptr<Screen> watching_screen(Hall& hall, const Path& journal,
                                        const ScreenMaker& way_back) {
    return showing_screen(hall, journal, {.way_back = way_back, .plays_at_once = true});
}

std::unique_ptr<Screen> continuing_screen(Hall& hall, const Path& journal,
                                          const ScreenMaker& way_back) {
    const auto go_on = [options = hall.practice, way_back](
                           const std::shared_ptr<const OpenedJournal>& opened) -> ScreenMaker {
        const auto made =
            std::make_shared<OfflineAuthority::Made>(continue_match(*opened, options));
        if (!*made) return viewer_of({opened, way_back, false, made->error()});
        return [made](Hall& shared) { return practice_screen(shared, std::move(**made)); };
    };
    const auto prepare = [&shelf = hall.shelf, withheld = hall.withheld, journal, go_on] {
        return open_for_viewing(journal, shelf, withheld).map(go_on);
    };
    return std::make_unique<OpeningScreen>(hall, prepare, way_back);
}

std::unique_ptr<Screen> dropped_file_screen(Hall& hall, const DroppedFile& dropped) {
    if (dropped.kind != FileKind::scenario) return showing_screen(hall, dropped.path, {});
    const auto prepare = [file = dropped.path, assets = hall.assets, data = hall.data_folder()] {
        return open_for_play(file, assets, data);
    };
    return std::make_unique<OpeningScreen>(hall, prepare, menu_screen);
}

Result<std::unique_ptr<Screen>> branching_screen(Hall& hall, std::shared_ptr<const Ruleset> ruleset,
                                                 const Recording& origin, std::size_t step,
                                                 Seat seat) {
    OfflineAuthority::Made authority = OfflineAuthority::branch(
        std::move(ruleset), origin, step,
        among_bots(hall, origin.seats(), seat, hall.easel.settings.bot), hall.practice);
    if (!authority) return fail(authority.error());
    return practice_screen(hall, std::move(*authority));
}

}  // namespace cardhall::ui::replays
