// A recorded match on its table, with its controls, its review, the inspector and a way to take a
// seat.

#include <SDL_keycode.h>

#include "ui/inspector/inspector.hpp"
#include "ui/screens/replays/replay_controls.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/screens/replays/wording.hpp"
#include "ui/screens/review/coach.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/lettering.hpp"

namespace cardhall::ui::replays {
namespace {

/// Which seat to take, and against what.
class SeatChoice final : public Dialog {
public:
    SeatChoice(AppContext& app, std::vector<std::string> names, Seat seat,
               std::function<void(Seat)> start)
        : app_(app), names_(std::move(names)), seat_(index_of(seat)), start_(std::move(start)) {}

    bool draw(Time now) override {
        const DialogLayout dialog = centred_dialog({800, 420});
        Widgets widgets = open_dialog(app_, now, dialog, app_.say("replays.take_seat"));
        Rect rest = dialog.body;
        write_text(app_, app_.say("replays.take_seat.text"), cut_top(rest, 48, 28),
                   {16, inks::soft, Align::centre});
        const Rect seats = cut_top(rest, 44, 36);
        widgets.caption("replays.seat", seats);
        seat_ = widgets.options("replays.seat", seats, names_, seat_);
        const Rect bots = cut_top(rest, 44);
        widgets.caption("decks.opponent", bots);
        widgets.pick_among("bot", bots, app_.drawing.settings.bot);

        if (widgets.button("decks.back", dialog.button(0, 2))) return false;
        if (!widgets.button("decks.start.practice", dialog.button(1, 2), Emphasis::primary))
            return true;
        start_(seat_at(seat_));
        return false;
    }

private:
    AppContext& app_;
    std::vector<std::string> names_;
    std::size_t seat_;
    std::function<void(Seat)> start_;
};

class ViewerScreen final : public Screen {
public:
    ViewerScreen(AppContext& app, ViewerSetup setup) : app_(app), setup_(std::move(setup)) {
        if (setup_.not_continued) {
            player_.seek(player_.playhead().last_step());
            tell("replays.not_continued", *setup_.not_continued);
        } else if (journal_.damage) {
            tell("replays.ends_early", *journal_.damage);
        } else if (setup_.viewing == Viewing::review) {
            open_review();
        } else if (setup_.plays_at_once) {
            player_.play();
        }
    }

    void on(const Gesture& gesture, Time now) override {
        if (shown() == nullptr || (has_controls() && controls_.take(gesture))) return;
        shown()->on(gesture, now);
    }

    void on(Command command, Time now) override {
        if (dialogs_.is_open() || shown() == nullptr || inspector_.on(command)) return;
        if (command == Command::menu) {
            app_.panel = Panel::settings;
        } else if (command == Command::confirm && !shown()->margins().has_dialog) {
            perform(ReplayControls::Action::play);
        } else {
            shown()->on(command, now);
        }
    }

    bool take_key(KeyPress key, Time) override {
        if (dialogs_.is_open() || shown() == nullptr) return false;
        if (inspector_.take_key(key.code, key.is_shifted)) return true;
        if (app_.gui.has_keyboard()) return false;
        if (key.code == SDLK_r) key.is_shifted ? hide_review() : open_review();
        if (key.code == SDLK_r || (shows_coach() && coach_->take_key(key.code))) return true;
        const std::optional<ReplayControls::Action> action = ReplayControls::action_for(key.code);
        if (action) perform(*action);
        if (key.code == SDLK_p && may_take_seat()) offer_seats();
        return action || key.code == SDLK_p;
    }

    bool back() override {
        if (dialogs_.close() || (shown() != nullptr && shown()->back())) return true;
        if (inspector_.is_open()) return inspector_.on(Command::toggle_inspector);
        leave_by(app_, setup_.way_back);
        return true;
    }

    bool tick(Time now) override {
        if (inspector_.instant() || dialogs_.is_open() || app_.panel) player_.pause();
        bool has_changed = player_.tick(now);
        if (const std::optional<Error> fault = player_.take_fault())
            tell("replays.unshown", *fault);
        if (is_reviewing_) has_changed |= coach_->tick(player_.table(), now);
        if (inspector_.is_open()) has_changed |= inspector_.tick(subject(), now);
        return has_changed;
    }

    void draw(Time now) override {
        dialogs_.draw(now, [&] {
            GameTable* table = shown();
            table != nullptr ? table->draw(now) : draw_backdrop(app_);
            Widgets widgets(app_, now, Widgets::Reach::beside_table);
            if (has_controls()) {
                controls_.draw(widgets, table->margins().moves, ending());
                draw_review(widgets, table->margins().log);
            }
            Rect row = menu_button;
            if (widgets.button("decks.back", cut_left(row, 66, 4))) leave_by(app_, setup_.way_back);
            if (widgets.button("replays.take_seat", row, plain_if(may_take_seat()))) offer_seats();
        });
        if (shown() != nullptr) inspector_.draw(*shown(), now);
    }

    bool is_replaceable() const override { return true; }
    bool is_ready() const override {
        return dialogs_.is_ready() &&
               (shown() == nullptr ? dialogs_.is_open() : !shown()->is_playing_back());
    }
    const GameTable* table() const override { return shown(); }

private:
    [[nodiscard]] GameTable* shown() const {
        GameTable* past = inspector_.past_table();
        return past != nullptr ? past : player_.table();
    }

    [[nodiscard]] bool has_controls() const {
        return shown() != nullptr && shown() == player_.table() && !shown()->margins().has_dialog;
    }

    [[nodiscard]] bool shows_coach() const { return is_reviewing_ && has_controls(); }

    void open_review() {
        if (journal_.ruleset->leads_to_tournament()) return;
        const auto seek = [this](std::size_t step, Seat seat) {
            player_.pause();
            player_.seek(step);
            player_.look_as(Viewer::at(seat));
        };
        if (!coach_) coach_.emplace(app_, journal_, player_.playhead(), seek);
        is_reviewing_ = true;
        dialogs_.open(coach_->overview());
    }

    void draw_review(Widgets& widgets, Rect log) {
        if (journal_.ruleset->leads_to_tournament()) return;
        if (!is_reviewing_) {
            if (widgets.button("review.title", top_strip(log.inset(4), 34))) open_review();
            return;
        }
        const review::Coach::Wish wish = coach_->draw(widgets, log);
        if (wish == review::Coach::Wish::overview) open_review();
        if (wish == review::Coach::Wish::close) hide_review();
    }

    void hide_review() {
        if (std::exchange(is_reviewing_, false)) coach_->put_away(player_.table());
    }

    /// That of the inspector's instant, if it shows one.
    [[nodiscard]] std::size_t step() const {
        const std::optional<Instant> instant = inspector_.instant();
        return instant ? instant->step : player_.playhead().step();
    }

    void perform(ReplayControls::Action action) {
        if (!inspector_.instant()) return controls_.perform(action);
        // The first key takes the replay to what the inspector shows.
        player_.seek(step());
        inspector_.resume();
    }

    [[nodiscard]] InspectedMatch subject() {
        const Viewer viewer = player_.playhead().viewer();
        // Another viewer knows other things, so the inspector must start afresh.
        if (std::exchange(inspected_, viewer) != viewer) ++viewings_;
        return {.match = {.number = viewings_},
                .ruleset = journal_.ruleset,
                .recording = &journal_.recording,
                .viewer = viewer,
                .names = player_.names(),
                .now = player_.playhead().step(),
                .make_table = [this] { return player_.make_table().value_or(nullptr); },
                .bot_threads = app_.practice.bot_threads,
                .budget = app_.practice.budget};
    }

    void tell(const std::string& key, const Error& cause) {
        dialogs_.ask({app_.say(key),
                      app_.say(key + ".text", {{"cause", app_.explain(cause)}}),
                      {{"control.close", {}, Emphasis::primary}},
                      inks::wary});
    }

    [[nodiscard]] bool may_take_seat() const {
        const Playhead& playhead = player_.playhead();
        const JournalHeader& header = journal_.recording.header();
        return setup_.offers_seats && !header.viewer &&
               (!header.is_in_series || playhead.outcome()) &&
               (step() < playhead.last_step() || !playhead.outcome());
    }

    void offer_seats() {
        const auto start = [this, from = step()](Seat seat) {
            auto table = branching_screen(app_, journal_.ruleset, journal_.recording, from, seat);
            if (!table) return tell("replays.no_seat", table.error());
            app_.next = std::move(*table);
        };
        dialogs_.open(std::make_unique<SeatChoice>(
            app_, player_.names(), player_.playhead().viewer().seat.value_or(Seat{}), start));
    }

    /// Empty until the last move has been shown.
    [[nodiscard]] std::string ending() const {
        const Playhead& playhead = player_.playhead();
        if (!playhead.is_at_end() || shown()->is_playing_back()) return {};
        if (!playhead.outcome()) return app_.say("replays.ends_here");
        return result_text(journal_.recording.header(), playhead.outcome(), app_.drawing.catalogue);
    }

    AppContext& app_;
    ViewerSetup setup_;
    const OpenedJournal& journal_ = *setup_.journal;
    ReplayPlayer player_{app_, journal_};
    ReplayControls controls_{app_, player_};
    Inspector inspector_{app_.drawing, app_.gui, app_.data_folder()};
    std::optional<review::Coach> coach_;  ///< which works on while its panel is hidden
    bool is_reviewing_ = false;
    DialogHost dialogs_{app_};
    std::optional<Viewer> inspected_;
    std::uint32_t viewings_ = 0;
};

}  // namespace

std::unique_ptr<Screen> viewer_screen(AppContext& app, ViewerSetup setup) {
    return std::make_unique<ViewerScreen>(app, std::move(setup));
}

}  // namespace cardhall::ui::replays
