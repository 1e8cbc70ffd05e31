#include "ui/screens/review/retry_screen.hpp"

#include "engine/replays/player_names.hpp"
#include "engine/review/retry.hpp"
#include "ui/screens/common/table_factory.hpp"
#include "ui/screens/review/advice_text.hpp"
#include "ui/widgets/backdrop.hpp"
#include "ui/widgets/dialogs.hpp"

namespace cardhall::ui::review {
namespace {

class RetryScreen final : public Screen {
public:
    RetryScreen(AppContext& app, const OpenedJournal& journal, PlayedMove played, Judgement answer)
        : app_(app), journal_(journal), played_(std::move(played)), answer_(std::move(answer)) {}

    void on(const Gesture& gesture, Time now) override {
        if (table_) table_->on(gesture, now);
    }

    void on(Command command, Time now) override {
        if (command == Command::menu) app_.panel = Panel::settings;
        if (command == Command::undo) starts_afresh_ = true;
        if (command == Command::hint) show_answer();
        if (table_) table_->on(command, now);
    }

    bool back() override {
        if (!table_ || !table_->back()) app_.wants_to_return = true;
        return true;
    }

    bool tick(Time now) override {
        const bool is_new = std::exchange(starts_afresh_, false);
        if (const Result<> started = is_new ? start() : Result<>(); !started)
            failure_ = started.error();
        if (!table_) return is_new;
        retry_->set_watching(table_->is_playing_back());
        const std::vector<Notice> notices = retry_->poll();
        for (const Notice& notice : notices) hear(notice, now);
        const bool has_moved = table_->tick(now);
        return follow_standing(now) || has_moved || is_new || !notices.empty();
    }

    void draw(Time now) override {
        table_ ? table_->draw(now) : draw_backdrop(app_);
        Widgets widgets(app_, now, Widgets::Reach::beside_table);
        if (widgets.button(
                "retry.leave", menu_button,
                standing_ == RetryStanding::solved ? Emphasis::primary : Emphasis::plain))
            app_.wants_to_return = true;
        if (failure_)
            write_text(app_, app_.explain(*failure_), with_height(padded(table_area, 300), 100),
                       {17, inks::alarm, Align::centre});
        if (table_) draw_side(widgets, table_->margins().log);
    }

    bool is_ready() const override {
        return failure_ || (table_ && !starts_afresh_ && !table_->is_playing_back() &&
                            retry_->standing() != RetryStanding::judging);
    }
    const GameTable* table() const override { return table_.get(); }

private:
    [[nodiscard]] WordingContext wording() const {
        const Catalogue& catalogue = app_.drawing.catalogue;
        return {catalogue, names_in(recording().header(), recording().seats(), catalogue)};
    }
    [[nodiscard]] const Recording& recording() const { return journal_.recording; }

    Result<> start() {
        Result<std::unique_ptr<Retry>> retry =
            Retry::start(journal_.ruleset, recording(), played_, answer_,
                         among_bots(app_, recording().seats(), played_.seat, BotLevel::hard),
                         app_.practice, review_budget(app_));
        if (!retry) return fail(retry.error());
        Result<std::unique_ptr<GameTable>> table =
            table_for(app_, {recording().header().game, recording().header().options},
                      {.drawing = app_.drawing,
                       .authority = **retry,
                       .viewer = Viewer::at(played_.seat),
                       .has_log = false},
                      journal_.ruleset.get());
        if (!table) return fail(table.error());
        if (table_) (*table)->take_over_from(*table_);
        Roster roster;
        for (std::string& name : wording().names)
            roster.players.push_back({.name = std::move(name), .presence = Presence::here});
        (*table)->take(roster);
        table_ = std::move(*table);
        retry_ = std::move(*retry);
        standing_ = RetryStanding::open;
        return {};
    }

    void hear(const Notice& notice, Time now) {
        if (const auto* refused = std::get_if<Refused>(&notice)) table_->take(*refused, now);
        const auto* update = std::get_if<Update>(&notice);
        if (update == nullptr || !table_->take(*update, now)) return;
        stop_if_failed(now);
        if (!retry_->has_moved()) table_->leave_to_player(update->decision);
        table_->show_hint(shows_answer_ && !retry_->has_moved()
                              ? std::optional(hint_of(app_, played_.update, answer_, advice()))
                              : std::nullopt);
    }

    void stop_if_failed(Time now) {
        if (standing_ == RetryStanding::failed) table_->cut_off(now);
    }

    /// Returns whether it has changed.
    bool follow_standing(Time now) {
        if (std::exchange(standing_, retry_->standing()) == standing_) return false;
        if (standing_ == RetryStanding::solved) app_.drawing.speaker.play(Sound::victory, now);
        if (standing_ == RetryStanding::failed) app_.drawing.speaker.play(Sound::refusal, now);
        stop_if_failed(now);
        return true;
    }

    [[nodiscard]] AdviceText advice() const {
        return word_advice(*journal_.ruleset, played_.update, answer_, wording())
            .value_or(AdviceText{});
    }

    void show_answer() { shows_answer_ = starts_afresh_ = true; }

    [[nodiscard]] std::string explanation() const {
        const std::optional<Retry::Attempt>& last = retry_->last_attempt();
        if (standing_ == RetryStanding::judging) return {};
        if (!last)
            return app_.say("retry.intro",
                            {{"move", word_move(*journal_.ruleset, played_, wording())},
                             {"loss", std::to_string(points_of_chance(answer_.sure_loss()))}});
        return app_.drawing.catalogue.name(
            "retry.text", standing_,
            {{"move", word_move(*journal_.ruleset, last->played, wording())},
             {"loss", std::to_string(points_of_chance(last->judgement.sure_loss()))}});
    }

    void draw_side(Widgets& widgets, Rect panel) {
        static_cast<void>(widgets.area("retry.panel", panel, WidgetState::Use::surface));
        draw_panel(app_.drawing.canvas, panel, 1);
        Rect rest = panel.inset(10);
        const bool has_failed = standing_ == RetryStanding::failed;
        const Colour colour = has_failed                           ? inks::alarm
                              : standing_ == RetryStanding::solved ? inks::fine
                                                                   : inks::heading;
        draw_heading(app_.drawing.canvas, cut_top(rest, 30, 8),
                     standing_ == RetryStanding::open && retry_->has_moved()
                         ? app_.say("retry.going_on")
                         : app_.drawing.catalogue.name("retry", standing_),
                     20, colour);
        if (widgets.button("retry.restart", cut_bottom(rest, 34, 5),
                           has_failed ? Emphasis::primary : plain_if(retry_->has_moved())))
            starts_afresh_ = true;
        if (!shows_answer_ &&
            widgets.button("retry.answer", app_.say("retry.answer"), cut_bottom(rest, 34, 8),
                           Emphasis::plain, Command::hint))
            show_answer();
        write_text(app_, explanation(), cut_top(rest, 170, 6), {14, inks::soft});
        if (shows_answer_) draw_advice(app_, advice(), rest);
    }

    AppContext& app_;
    const OpenedJournal& journal_;
    PlayedMove played_;
    Judgement answer_;
    std::unique_ptr<Retry> retry_;
    std::unique_ptr<GameTable> table_;  ///< which sends to `retry_`
    RetryStanding standing_ = RetryStanding::open;
    bool starts_afresh_ = true;
    bool shows_answer_ = false;
    std::optional<Error> failure_;
};

}  // namespace

std::unique_ptr<Screen> retry_screen(AppContext& app, const OpenedJournal& journal,
                                     PlayedMove played, Judgement answer) {
    return std::make_unique<RetryScreen>(app, journal, std::move(played), std::move(answer));
}

}  // namespace cardhall::ui::review
