#include "ui/screens/match_view.hpp"

#include <imgui.h>

#include "ui/screens/result_panel.hpp"
#include "ui/screens/seating.hpp"

#include "ui/screens/widgets.hpp"

namespace cardhall::ui {
namespace {

constexpr Time remark_time{6000};

class TableSide final : public MatchView {
public:
    TableSide(Hall& hall, Authority& authority, RoomVisit* visit)
        : hall_(hall), authority_(authority), visit_(visit) {}

    void hear(const Notice& notice, Time now) override {
        if (!is_closed()) std::visit([&](const auto& one) { take(one, now); }, notice);
    }
    bool take_wish_to_leave() override { return std::exchange(wishes_to_leave_, false); }

    void on(const Gesture& gesture, Time now) override {
        if (table_) table_->on(gesture, now);
    }

    void on(Command command, Time now) override {
        if (command == Command::toggle_inspector) is_inspecting_ = !is_inspecting_;
        if (command == Command::menu && table_ && !result_) is_menu_open_ = !is_menu_open_;
        if (table_) table_->on(command, now);
    }

    bool back() override {
        if (result_ && !is_viewing_board_) return is_viewing_board_ = true;
        return std::exchange(is_menu_open_, false) || table_->back() ||
               std::exchange(is_viewing_board_, false);
    }

    bool tick(Time now) override {
        if (std::exchange(language_, hall_.easel.catalogue.language()) !=
            hall_.easel.catalogue.language())
            take(Roster(roster_), now);
        const bool remark_is_over = remark_ && now - remark_at_ > remark_time;
        if (remark_is_over) remark_.reset();
        const bool table_has_changed = table_ && table_->tick(now);
        if (outcome_ && !result_ && !table_->is_playing_back())
            result_.emplace(hall_, *outcome_, seat_, now);
        return table_has_changed || remark_is_over || (result_ && result_->busy(now));
    }

    void draw(Time now) override {
        table_->draw(now);
        if (result_ && !is_viewing_board_)
            draw_result(now);
        else if (!table_ || (is_closed() && !outcome_))
            draw_status(now);
        else if (is_menu_open_ && !result_)
            draw_menu(now);
        else
            draw_corner_button(now);

        if (status_ && status_->connection == Connection::interrupted && table_) {
            draw_notice(hall_.easel.canvas, {640, 150}, hall_.easel.catalogue.say(status_->text),
                        colours::bad);
        } else if (const Player* absent = other_who_is(Presence::lost);
                   absent && table_ && !outcome_ && !is_closed()) {
            draw_notice(hall_.easel.canvas, {640, 150},
                        hall_.say("match.away", {{"player", absent->name}}), colours::bad);
        } else if (remark_) {
            draw_notice(hall_.easel.canvas, {640, 150}, hall_.easel.catalogue.say(*remark_),
                        colours::gold);
        }
        if (is_inspecting_ && table_) draw_inspector();
    }

    bool is_ready() const override { return !table_->is_playing_back(); }
    const GameTable* table() const override { return table_.get(); }

private:
    void take(const Roster& roster, Time) {
        roster_ = roster;
        // Bots are named in this player's language.
        const auto bots = std::ranges::count_if(
            roster.players, [](const Player& one) { return one.bot.has_value(); });
        int number = 0;
        for (Player& player : roster_.players) {
            if (!player.bot) continue;
            player.name = hall_.easel.catalogue.name("bot", *player.bot) +
                          (bots > 1 ? ' ' + std::to_string(++number) : "");
        }
        if (table_) table_->take(roster_);
    }
    void take(const Started& started, Time) {
        seat_ = started.viewer.seat.value_or(Seat{});
        table_ = table_for(hall_, enum_named<GameId>(started.rules.game).value_or(GameId::duel),
                           authority_, seat_);
        table_->take(roster_);
        outcome_.reset();
        result_.reset();
        is_menu_open_ = is_viewing_board_ = false;
    }
    void take(const Update& update, Time now) {
        if (!table_) return;
        const Result<> taken = table_->take(update, now);
        if (taken) outcome_ = update.outcome;
        if (!taken)
            status_ = {Connection::closed, {"match.unreadable", {{"cause", taken.error().text}}}};
    }
    void take(const Refused& refused, Time now) {
        if (table_) table_->take(refused, now);
    }
    void take(const Remark& remark, Time now) {
        remark_ = remark.text;
        remark_at_ = now;
    }
    void take(const Status& status, Time) { status_ = status; }
    void take(const Countdown&, Time) {}

    [[nodiscard]] bool is_closed() const {
        return status_ && status_->connection == Connection::closed;
    }

    [[nodiscard]] const Player* other_who_is(Presence presence) const {
        for (std::size_t i = 0; i < roster_.players.size(); ++i) {
            if (seat_at(i) != seat_ && roster_.players[i].presence == presence)
                return &roster_.players[i];
        }
        return nullptr;
    }

    void draw_status(Time now) {
        constexpr Rect frame{360, 190, 560, 340};
        Sheet sheet = open_dialog(hall_, now, frame, hall_.say("match.ended"), rgb(0xff8c7c));
        hall_.easel.canvas.text(hall_.easel.catalogue.say(status_->text),
                                {frame.x + 40, frame.y + 84, frame.width - 80, 160},
                                {.size = 18, .min_size = 11, .line_height = 1.35F});
        if (sheet.button("decks.back", {530, 448, 220, 52}, Emphasis::primary))
            wishes_to_leave_ = true;
    }

    void draw_result(Time now) {
        using Wish = ResultPanel::Wish;
        const Wish wish = result_->draw(
            *table_, roster_, is_closed() ? std::optional(status_->text) : std::nullopt, now);
        if (wish == Wish::rematch) authority_.ask_rematch();
        if (wish == Wish::leave) wishes_to_leave_ = true;
        if (wish == Wish::view_table) is_viewing_board_ = true;
    }

    void draw_menu(Time now) {
        if (hall_.is_behind_panel) return;
        Sheet sheet = open_dialog(hall_, now, {450, 156, 380, 408}, hall_.say("match.menu"));
        if (sheet.button("match.resume", {500, 244, 280, 54}, Emphasis::primary))
            is_menu_open_ = false;
        if (sheet.button("settings.title", {500, 314, 280, 42})) hall_.panel = Panel::settings;
        if (sheet.button("keys.title", {500, 364, 280, 42})) hall_.panel = Panel::keys;
        if (sheet.button("match.concede", {500, 434, 280, 42})) {
            authority_.concede();
            is_menu_open_ = false;
        }
        if (sheet.button(visit_ ? "match.concede_and_leave" : "result.leave",
                         {500, 484, 280, 42})) {
            if (visit_) visit_->authority->ask(request::Stand{});
            wishes_to_leave_ = true;
        }
    }

    void draw_corner_button(Time now) {
        Sheet sheet(hall_, now, Sheet::Reach::beside_table);
        if (result_) {
            if (sheet.button("result.show", menu_button, Emphasis::primary))
                is_viewing_board_ = false;
        } else if (sheet.button("match.menu", menu_button)) {
            is_menu_open_ = true;
        }
    }

    void draw_inspector() {
        // Over the log at first, where it hides no card. It can be moved and widened.
        ImGui::SetNextWindowPos({4, 6}, ImGuiCond_FirstUseEver);
        ImGui::SetNextWindowSize({228, 658}, ImGuiCond_FirstUseEver);
        ImGui::PushFont(hall_.gui.font(GuiFont::small));
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 8});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 2});
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {4, 3});
        ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, 12.F);
        if (ImGui::Begin((hall_.say("inspector.title") + "###inspector").c_str(),
                         &is_inspecting_)) {
            table_->inspect();
        }
        ImGui::End();
        ImGui::PopFont();
        ImGui::PopStyleVar(4);
    }

    Hall& hall_;
    Authority& authority_;
    RoomVisit* visit_;
    bool wishes_to_leave_ = false;
    std::unique_ptr<GameTable> table_;
    Seat seat_{};
    Roster roster_;
    std::optional<Status> status_;
    std::optional<Outcome> outcome_;
    std::optional<ResultPanel> result_;
    Language language_ = hall_.easel.catalogue.language();

    std::optional<Message> remark_;
    Time remark_at_{0};
    bool is_menu_open_ = false;
    bool is_viewing_board_ = false;
    bool is_inspecting_ = false;
};

}  // namespace

std::unique_ptr<MatchView> match_view(Hall& hall, Authority& authority, RoomVisit* visit) {
    return std::make_unique<TableSide>(hall, authority, visit);
}

}  // namespace cardhall::ui
