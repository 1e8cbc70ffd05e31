#include "ui/screens/match_view.hpp"

#include "engine/match/transcript.hpp"
#include "ui/screens/adviser.hpp"
#include "ui/screens/result_panel.hpp"
#include "ui/screens/seat_signs.hpp"
#include "ui/screens/seating.hpp"
#include "ui/screens/shown_roster.hpp"
#include "ui/screens/table_menu.hpp"
#include "ui/screens/table_talk.hpp"
#include "ui/screens/trouble_dialog.hpp"
#include "ui/screens/turn_clock.hpp"
#include "ui/tables/seat_words.hpp"
#include "ui/tools/inspector.hpp"

namespace cardhall::ui {
namespace {

constexpr Time remark_time{6000};
constexpr Time brief_remark_time{1200};

class TableSide final : public MatchView {
public:
    TableSide(Hall& hall, Authority& authority, RoomVisit* visit, Occasion occasion)
        : hall_(hall), authority_(authority), visit_(visit), occasion_(occasion) {
        if (occasion == Occasion::trial) inspector_.on(Command::toggle_inspector);
    }

    void hear(const Notice& notice, Time now) override {
        if (authority_.sandbox() == nullptr) transcribe(notice, now);
        std::visit([&](const auto& one) { take(one, now); }, notice);
    }
    bool take_wish_to_leave() override { return std::exchange(wishes_to_leave_, false); }

    void on(const Gesture& gesture, Time now) override { in_sight().on(gesture, now); }

    void on(Command command, Time now) override {
        if (inspector_.on(command)) return;
        if (command == Command::undo && !hall_.panel) return grant(TableMenu::Wish::undo);
        if (command == Command::hint) return ask_for_hint();
        if (command == Command::menu) inspector_.resume();
        if (GameTable* past = inspector_.past_table(); past && command != Command::release_priority)
            return past->on(command, now);
        if (command == Command::menu && !outcome_) menu_.toggle();
        if (command == Command::confirm && !outcome_ && part() == TableMenu::Part::away &&
            !table_->margins().has_dialog)
            return grant(TableMenu::Wish::back);
        table_->on(command, now);
    }

    bool back() override {
        if (GameTable* past = inspector_.past_table()) {
            if (!past->back()) inspector_.resume();
            return true;
        }
        if (result_ && talk_ && talk_->close()) return true;
        if (result_ && !is_viewing_board_) return is_viewing_board_ = true;
        return menu_.back() || table_->back() || adviser_.put_away(*table_) ||
               (talk_ && talk_->close()) || std::exchange(is_viewing_board_, false);
    }

    bool tick(Time now) override {
        const Language language = hall_.easel.catalogue.language();
        if (std::exchange(language_, language) != language) seat_players();
        const bool is_cut_off = status().connection > Connection::open;
        if (!std::exchange(was_cut_off_, is_cut_off) && is_cut_off) {
            table_->cut_off(now);
            // Nobody here can tell whether it still runs.
            clock_->take({}, now);
        }
        if (const TableView* seen = visit_ ? visit_->table() : nullptr;
            seen && seen->id == match_.match.table && seen->pairing)
            pairing_ = seen->pairing;

        bool has_changed = remark_ && now > remark_until_;
        if (has_changed) remark_.reset();
        if (inspector_.is_open()) has_changed |= inspector_.tick(subject(), now);
        const bool is_looking_back = inspector_.past_table() != nullptr;
        if (!std::exchange(was_looking_back_, is_looking_back) && is_looking_back) {
            table_->on({Gesture::Kind::cancel}, now);
            table_->on({Gesture::Kind::leave}, now);
        }
        // A room does not wait for someone who is looking back.
        if (visit_ || !is_looking_back) has_changed |= table_->tick(now);
        has_changed |= adviser_.tick(*table_);
        has_changed |= clock_->tick(now);
        if (talk_) has_changed |= talk_->tick(now);
        if (outcome_ && !result_ && !table_->is_playing_back())
            result_.emplace(hall_, visit_, match_, *outcome_, now);
        return has_changed || (result_ && result_->busy(now));
    }

    void draw(Time now) override {
        const bool is_looking_back = inspector_.past_table() != nullptr;
        in_sight().draw(now);
        inspector_.draw(in_sight(), now);
        if (is_looking_back) {
            menu_.close();
            draw_beside_the_past(now);
        } else if (result_ && !is_viewing_board_) {
            draw_result(now);
        } else {
            draw_around_table(now);
        }
        if (is_sandbox()) draw_sandbox_mark(hall_, table_->margins().log);
        if (failure_ || (status().connection == Connection::closed && !outcome_)) {
            draw_trouble("match.ended", hall_.easel.catalogue.say(failure_.value_or(status().text)),
                         now);
        } else if (status().connection == Connection::interrupted) {
            draw_trouble("seats.reconnecting", hall_.easel.catalogue.say(status().text), now);
        } else if (menu_.is_open()) {
            grant(menu_.draw(part(), players_.players.size(), now));
        }
        if (remark_)
            draw_notice(hall_.easel.canvas, {640, 150}, hall_.easel.catalogue.say(*remark_),
                        colours::gold);
    }

    bool is_ready() const override { return !table_->is_playing_back(); }
    bool keeps_bots_waiting() const override {
        return table_ && (table_->is_playing_back() || inspector_.past_table());
    }
    const GameTable* table() const override { return table_ ? &in_sight() : nullptr; }

private:
    [[nodiscard]] GameTable& in_sight() const {
        return inspector_.past_table() ? *inspector_.past_table() : *table_;
    }

    void transcribe(const Notice& notice, Time now) {
        const bool was_saved = !transcript_.unsaved();
        transcript_.hear(notice, now);
        if (const std::optional<Error> failure = transcript_.unsaved(); failure && was_saved)
            remark({"remark.unsaved", {{"cause", failure->text}}}, now);
    }

    [[nodiscard]] bool is_sandbox() const {
        const Sandbox* sandbox = authority_.sandbox();
        return sandbox != nullptr && sandbox->recording().is_sandbox();
    }

    [[nodiscard]] std::optional<Time> fuse() const {
        if (visit_ == nullptr) return std::nullopt;
        const TableView* table = visit_->table();
        return fuse_of((table != nullptr ? table->plan : TablePlan()).responses);
    }

    [[nodiscard]] Result<std::unique_ptr<GameTable>> make_table(bool only_shows) const {
        const Sandbox* sandbox = authority_.sandbox();
        return table_for(hall_, match_.rules,
                         {hall_.easel, authority_, match_.viewer, visit_ != nullptr, only_shows,
                          only_shows ? std::nullopt : fuse()},
                         sandbox != nullptr ? sandbox->ruleset().get() : nullptr);
    }

    [[nodiscard]] Subject subject() const {
        Sandbox* sandbox = authority_.sandbox();
        Subject subject{.match = match_.match,
                        .ruleset = sandbox ? sandbox->ruleset() : transcript_.ruleset(),
                        .recording = sandbox ? &sandbox->recording() : transcript_.recording(),
                        .viewer = match_.viewer,
                        .sandbox = sandbox,
                        .network = visit_ ? visit_->authority->network() : std::nullopt,
                        .make_table = [this] { return make_table(true).value_or(nullptr); },
                        .thinkers = sandbox ? hall_.practice.thinkers : nullptr,
                        .allowance = hall_.practice.allowance};
        for (const Player& player : players_.players) subject.names.push_back(player.name);
        if (subject.recording && !subject.recording->steps().empty())
            subject.now = subject.recording->steps().size() - 1;
        return subject;
    }

    void take(const Roster& roster, Time) {
        seated_ = roster;
        if (outcome_) {
            follow_after_match(played_, roster);
        } else {
            played_ = roster;
        }
        seat_players();
    }

    void take(const Started& started, Time) {
        if (table_) adviser_.put_away(*table_);
        is_shown_afresh_ = table_ && started.match == match_.match;
        match_ = started;
        played_ = seated_;
        if (!is_shown_afresh_) vote_ = {};
        outcome_.reset();
        result_.reset();
        failure_.reset();
        pairing_.reset();
        to_act_.reset();
        menu_.close();
        is_viewing_board_ = false;
        menu_.set_game(started.rules.game);
        clock_.emplace(hall_.easel, started.viewer, fuse().value_or(Time(0)));
        if (visit_ && !talk_) talk_.emplace(hall_, *visit_);

        auto made = make_table(false);
        if (made && is_shown_afresh_) (*made)->take_over_from(*table_);
        if (!made) {
            failure_ = {"seats.no_table", {{"cause", made.error().text}}};
            match_.viewer = Viewer::spectator();
        }
        table_ = made ? std::move(*made) : empty_table(hall_, authority_);
        seat_players();
    }

    void take(const Update& update, Time now) {
        if (!table_ || failure_) return;
        adviser_.put_away(*table_);
        if (const Result<> taken = table_->take(update, now); !taken) {
            failure_ = {"match.unreadable", {{"cause", taken.error().text}}};
            return;
        }
        // Or the table might at once make the very pass that was taken back, or left unmade.
        if (std::exchange(is_shown_afresh_, false) || (update.catching_up && !visit_))
            table_->leave_to_player(update.decision);
        // In a room, the table says so to everyone.
        if (std::exchange(has_asked_to_undo_, false) && update.catching_up && !visit_)
            remark({"undo.done"}, now, brief_remark_time);
        if (update.is_partial) remark({"match.log_cut"}, now);
        decision_ = update.decision;
        to_act_ = update.to_act;
        outcome_ = update.outcome;
        if (outcome_) menu_.close();
    }

    void take(const Countdown& countdown, Time now) {
        if (clock_) clock_->take(countdown, now);
    }
    void take(const Refused& refused, Time now) {
        has_asked_to_undo_ = false;
        if (table_) table_->take(refused, now);
        if (result_ && !is_viewing_board_) remark(refused.reason, now);
    }
    void take(const Remark& heard, Time now) { remark(heard.text, now); }
    void take(const UndoVote& vote, Time now) {
        const bool was_open = std::exchange(vote_, vote).asker.has_value();
        if (was_open || !vote.asker || vote.asker == match_.viewer.seat ||
            index_of(*vote.asker) >= players_.players.size())
            return;
        hall_.easel.speaker.play(Sound::bell, now);
        remark({"undo.asks", {{"player", players_.players[index_of(*vote.asker)].name}}}, now,
               2 * brief_remark_time);
    }
    void take(const Status& status, Time) { status_ = status; }

    void remark(Message text, Time now, Time lasting = remark_time) {
        remark_ = std::move(text);
        remark_until_ = now + lasting;
    }

    void seat_players() {
        players_ = with_bots_named(played_, hall_.easel.catalogue);
        if (table_) table_->take(players_);
    }

    [[nodiscard]] const Status& status() const { return visit_ ? visit_->status : status_; }

    [[nodiscard]] TableMenu::Part part() const {
        using enum TableMenu::Part;
        const std::optional<Seat> seat = match_.viewer.seat;
        if (visit_ == nullptr) return occasion_ == Occasion::trial ? trying : practising;
        if (!seat) return watching;
        if (table_->has_conceded(*seat)) return out;
        return absence_of(players_, *seat) == Missing::away ? away : playing;
    }

    void ask(Request request) {
        if (visit_) visit_->authority->ask(std::move(request));
    }

    void grant(TableMenu::Wish wish) {
        using enum TableMenu::Wish;
        if (wish == away || wish == TableMenu::Wish::back) ask(request::Away{wish == away});
        if (wish == concede) authority_.concede();
        if (wish == undo) ask_to_undo();
        if (wish == leave) ask(request::Stand{});
        if (wish == leave || wish == see_room) wishes_to_leave_ = true;
    }

    void ask_to_undo() {
        if (!match_.viewer.seat || failure_ || status().connection != Connection::open) return;
        inspector_.resume();
        menu_.close();
        table_->back();
        has_asked_to_undo_ = true;
        authority_.undo(decision_);
    }

    void ask_for_hint() {
        const Sandbox* sandbox = authority_.sandbox();
        if (sandbox != nullptr && !hall_.panel && !menu_.is_open() && !inspector_.past_table())
            adviser_.toggle(*sandbox, *table_, players_);
    }

    [[nodiscard]] SeatSigns signs() const {
        return {hall_, *visit_, *table_, players_, match_.viewer, to_act_};
    }

    /// What cannot wait until the player returns from the past.
    void draw_beside_the_past(Time now) {
        if (!visit_ || outcome_) return;
        static_cast<void>(signs().draw_vote(vote_, table_->margins().log, now));
        clock_->draw_alarm(table_->margins().alarm);
    }

    void draw_around_table(Time now) {
        const Margins margins = table_->margins();
        Rect column = margins.log;
        if (visit_) {
            if (!outcome_) column = signs().draw_vote(vote_, signs().draw(now), now);
            if (!match_.viewer.seat && signs().draw_watching(now)) grant(TableMenu::Wish::leave);
        }
        Rect button = menu_button;
        if (talk_) button.width = draw_talk(column, now);
        Sheet sheet(hall_, now, Sheet::Reach::beside_table);
        if (authority_.sandbox() != nullptr && !result_) button.width = draw_hint_button(sheet);
        if (result_) {
            if (sheet.button("result.show", hall_.say(talk_ ? "result.show_short" : "result.show"),
                             button, Emphasis::primary))
                is_viewing_board_ = false;
        } else if (sheet.button("match.menu", button,
                                outcome_ ? Emphasis::inert : Emphasis::plain)) {
            menu_.toggle();
        }

        for (std::size_t i = 0; i < players_.players.size(); ++i) {
            const Rect plate = table_->plate_of(seat_at(i));
            // A table's dialog leaves only the log's column in sight.
            if (!margins.has_dialog || plate.x < margins.log.right())
                draw_at_seat(seat_at(i), plate);
        }
        if (!outcome_) clock_->draw_alarm(margins.alarm);
    }

    void draw_at_seat(Seat seat, Rect plate) {
        if (!outcome_ && clock_->face() && clock_->face()->seat == seat) {
            const bool is_near = plate.y > table_area.centre().y;
            clock_->draw_fuse({plate.centre().x, is_near ? plate.y - 2 : plate.bottom() + 2});
        }
        if (talk_) talk_->draw_at(seat, plate);
        draw_absence(hall_.easel.canvas, plate, players_, seat);
    }

    // These two return how much of the menu button's width is left to it.

    float draw_hint_button(Sheet& sheet) {
        constexpr float left = 92;
        const Rect rect{menu_button.x + left + 4, menu_button.y, menu_button.width - left - 4,
                        menu_button.height};
        if (occasion_ == Occasion::trial) {
            if (sheet.button("trial.edit", rect)) grant(TableMenu::Wish::leave);
        } else if (sheet.button("hint.ask",
                                hall_.say(adviser_.is_thinking() ? "hint.busy" : "hint.ask"), rect,
                                table_->awaits_player() ? Emphasis::plain : Emphasis::inert)) {
            ask_for_hint();
        }
        return left;
    }

    float draw_talk(Rect column, Time now) {
        constexpr float left = 74;
        talk_->draw(column,
                    {menu_button.x + left + 4, menu_button.y, menu_button.width - left - 4,
                     menu_button.height},
                    now);
        return left;
    }

    void draw_result(Time now) {
        using Wish = ResultPanel::Wish;
        const Roster seated = with_bots_named(seated_, hall_.easel.catalogue);
        const bool is_closed = status().connection == Connection::closed;
        const Wish wish = result_->draw(
            *table_,
            {players_, seated, pairing_, is_closed ? std::optional(status().text) : std::nullopt},
            now);
        if (wish == Wish::rematch) authority_.ask_rematch();
        if (wish == Wish::undo) ask_to_undo();
        if (wish == Wish::see_room) grant(TableMenu::Wish::see_room);
        if (wish == Wish::leave) grant(TableMenu::Wish::leave);
        if (wish == Wish::view_table) is_viewing_board_ = true;
        if (!talk_) return;
        draw_talk(table_->margins().log, now);
        for (std::size_t i = 0; i < players_.players.size(); ++i)
            talk_->draw_at(seat_at(i), table_->plate_of(seat_at(i)));
    }

    void draw_trouble(const std::string& heading, const std::string& text, Time now) {
        const bool may_mend = !failure_ && status().connection == Connection::interrupted;
        const Trouble trouble{heading, text, may_mend, may_mend && !outcome_ && match_.viewer.seat};
        if (draw_trouble_dialog(hall_, trouble, visit_ ? "seats.see_room" : "result.leave", now))
            wishes_to_leave_ = true;
    }

    Hall& hall_;
    Authority& authority_;
    RoomVisit* visit_;
    Occasion occasion_;
    Status status_{Connection::open};  ///< in practice
    bool was_cut_off_ = false;
    Roster seated_;
    Language language_ = hall_.easel.catalogue.language();

    Transcript transcript_{hall_.shelf, visit_ ? hall_.practice.journal_folder : std::nullopt};
    Inspector inspector_{hall_.easel, hall_.gui, hall_.data_folder()};

    Started match_;
    bool is_shown_afresh_ = false;  ///< it was `Started` again, and its update has not come yet
    DecisionId decision_{};
    bool has_asked_to_undo_ = false;
    UndoVote vote_;
    bool was_looking_back_ = false;
    std::unique_ptr<GameTable> table_;
    Roster played_;
    Roster players_;  ///< `played_`, with the names that are shown
    std::optional<Seat> to_act_;
    std::optional<PairingId> pairing_;
    std::optional<Outcome> outcome_;
    std::optional<Message> failure_;  ///< why the match cannot be shown

    std::optional<TurnClock> clock_;
    std::optional<TableTalk> talk_;
    std::optional<ResultPanel> result_;
    TableMenu menu_{hall_};
    Adviser adviser_{hall_};
    std::optional<Message> remark_;
    Time remark_until_{0};
    bool is_viewing_board_ = false;
    bool wishes_to_leave_ = false;
};

}  // namespace

std::unique_ptr<MatchView> match_view(Hall& hall, Authority& authority, RoomVisit* visit,
                                      Occasion occasion) {
    return std::make_unique<TableSide>(hall, authority, visit, occasion);
}

}  // namespace cardhall::ui
