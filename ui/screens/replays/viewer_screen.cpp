// A recorded match on its table, with the transport, the inspector and a way to take a seat.

#include <SDL_keycode.h>

#include "ui/screens/fittings.hpp"
#include "ui/screens/replays/screens.hpp"
#include "ui/screens/replays/transport.hpp"
#include "ui/screens/replays/wording.hpp"
#include "ui/tools/inspector.hpp"

namespace cardhall::ui::replays {
namespace {

/// Which seat to take, and against what.
class SeatChoice final : public Dialog {
public:
    SeatChoice(Hall& hall, std::vector<std::string> names, Seat seat,
               std::function<void(Seat)> start)
        : hall_(hall), names_(std::move(names)), seat_(index_of(seat)), start_(std::move(start)) {}

    bool draw(Time now) override {
        constexpr Rect frame{270, 150, 740, 420};
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("replays.take_seat"));
        Rect rest{frame.x + 44, frame.y + 84, frame.width - 88, frame.height - 114};
        write_text(hall_, hall_.say("replays.take_seat.text"), cut_top(rest, 48, 28),
                   {16, inks::soft, Align::centre});
        const Rect seats = cut_top(rest, 44, 36);
        sheet.caption("replays.seat", seats);
        seat_ = sheet.options("replays.seat", seats, names_, seat_);
        const Rect bots = cut_top(rest, 44);
        sheet.caption("decks.opponent", bots);
        sheet.pick_among("bot", bots, hall_.easel.settings.bot);

        const Rect buttons = cut_bottom(rest, 52);
        if (sheet.button("decks.back", {404, buttons.y, 226, 52})) return false;
        if (!sheet.button("decks.start.practice", {650, buttons.y, 226, 52}, Emphasis::primary))
            return true;
        start_(seat_at(seat_));
        return false;
    }

private:
    Hall& hall_;
    std::vector<std::string> names_;
    std::size_t seat_;
    std::function<void(Seat)> start_;
};

class ViewerScreen final : public Screen {
public:
    ViewerScreen(Hall& hall, Showing showing) : hall_(hall), showing_(std::move(showing)) {
        if (showing_.not_continued) {
            projector_.seek(projector_.playhead().last_step());
            tell("replays.not_continued", *showing_.not_continued);
        } else if (journal_.damage) {
            tell("replays.ends_early", *journal_.damage);
        } else if (showing_.plays_at_once) {
            projector_.play();
        }
    }

    void on(const Gesture& gesture, Time now) override {
        if (shown() == nullptr || (has_transport() && transport_.take(gesture))) return;
        shown()->on(gesture, now);
    }

    void on(Command command, Time now) override {
        if (front_.is_open() || shown() == nullptr || inspector_.on(command)) return;
        if (command == Command::menu) {
            hall_.panel = Panel::settings;
        } else if (command == Command::confirm && !shown()->margins().has_dialog) {
            obey(Transport::Cue::play);
        } else {
            shown()->on(command, now);
        }
    }

    bool take_key(std::int32_t key, Time) override {
        if (front_.is_open() || shown() == nullptr) return false;
        const std::optional<Transport::Cue> cue = Transport::cue_for(key);
        if (cue) obey(*cue);
        if (key == SDLK_p && may_take_seat()) offer_seats();
        return cue || key == SDLK_p;
    }

    bool back() override {
        if (front_.close() || (shown() != nullptr && shown()->back())) return true;
        if (inspector_.is_open()) return inspector_.on(Command::toggle_inspector);
        hall_.next = showing_.way_back(hall_);
        return true;
    }

    bool tick(Time now) override {
        if (inspector_.instant() || front_.is_open() || hall_.panel) projector_.pause();
        bool has_changed = projector_.tick(now);
        if (const std::optional<Error> fault = projector_.take_fault())
            tell("replays.unshown", *fault);
        if (inspector_.is_open()) has_changed |= inspector_.tick(subject(), now);
        return has_changed;
    }

    void draw(Time now) override {
        front_.draw(now, [&] {
            GameTable* table = shown();
            table != nullptr ? table->draw(now) : draw_backdrop(hall_);
            Sheet sheet(hall_, now, Sheet::Reach::beside_table);
            if (has_transport()) transport_.draw(sheet, table->margins().moves, ending());
            Rect row = menu_button;
            if (sheet.button("decks.back", cut_left(row, 66, 4)))
                hall_.next = showing_.way_back(hall_);
            if (sheet.button("replays.take_seat", row, plain_if(may_take_seat()))) offer_seats();
        });
        if (shown() != nullptr) inspector_.draw(*shown(), now);
    }

    bool gives_way() const override { return true; }
    bool is_ready() const override {
        return shown() == nullptr ? front_.is_open() : !shown()->is_playing_back();
    }
    const GameTable* table() const override { return shown(); }

private:
    [[nodiscard]] GameTable* shown() const {
        GameTable* past = inspector_.past_table();
        return past != nullptr ? past : projector_.table();
    }

    [[nodiscard]] bool has_transport() const {
        return shown() != nullptr && shown() == projector_.table() &&
               !shown()->margins().has_dialog;
    }

    /// That of the inspector's instant, if it shows one.
    [[nodiscard]] std::size_t step() const {
        const std::optional<Instant> instant = inspector_.instant();
        return instant ? instant->step : projector_.playhead().step();
    }

    void obey(Transport::Cue cue) {
        if (!inspector_.instant()) return transport_.obey(cue);
        // The first key takes the replay to what the inspector shows.
        projector_.seek(step());
        inspector_.resume();
    }

    [[nodiscard]] Subject subject() {
        const Viewer viewer = projector_.playhead().viewer();
        // Another viewer knows other things, so the inspector must start afresh.
        if (std::exchange(inspected_, viewer) != viewer) ++viewings_;
        return {.match = {.number = viewings_},
                .ruleset = journal_.ruleset,
                .recording = &journal_.recording,
                .viewer = viewer,
                .names = projector_.names(),
                .now = projector_.playhead().step(),
                .make_table = [this] { return projector_.make_table().value_or(nullptr); },
                .thinkers = hall_.practice.thinkers,
                .allowance = hall_.practice.allowance};
    }

    void tell(const std::string& key, const Error& cause) {
        front_.ask({hall_.say(key),
                    hall_.say(key + ".text", {{"cause", cause.text}}),
                    {{"control.close", {}, Emphasis::primary}},
                    inks::wary});
    }

    [[nodiscard]] bool may_take_seat() const {
        const Playhead& playhead = projector_.playhead();
        return !journal_.recording.header().viewer &&
               (step() < playhead.last_step() || !playhead.outcome());
    }

    void offer_seats() {
        const auto start = [this, from = step()](Seat seat) {
            auto table = branching_screen(hall_, journal_.ruleset, journal_.recording, from, seat);
            if (!table) return tell("replays.no_seat", table.error());
            hall_.next = std::move(*table);
        };
        front_.open(std::make_unique<SeatChoice>(
            hall_, projector_.names(), projector_.playhead().viewer().seat.value_or(Seat{}),
            start));
    }

    /// Empty until the last move has been shown.
    [[nodiscard]] std::string ending() const {
        const Playhead& playhead = projector_.playhead();
        if (!playhead.is_at_end() || shown()->is_playing_back()) return {};
        if (!playhead.outcome()) return hall_.say("replays.ends_here");
        return result_text(journal_.recording.header(), playhead.outcome(), hall_.easel.catalogue);
    }

    Hall& hall_;
    Showing showing_;
    const OpenedJournal& journal_ = *showing_.journal;
    Projector projector_{hall_, journal_};
    Transport transport_{hall_, projector_};
    Inspector inspector_{hall_.easel, hall_.gui, hall_.data_folder()};
    Foreground front_{hall_};
    std::optional<Viewer> inspected_;
    std::uint32_t viewings_ = 0;
};

}  // namespace

std::unique_ptr<Screen> viewer_screen(Hall& hall, Showing showing) {
    return std::make_unique<ViewerScreen>(hall, std::move(showing));
}

}  // namespace cardhall::ui::replays
