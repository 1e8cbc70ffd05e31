#pragma once

#include "ui/screens/match/match_state.hpp"
#include "ui/screens/match/match_view.hpp"
#include "ui/screens/match/result_panel.hpp"
#include "ui/screens/match/seat_signs.hpp"
#include "ui/screens/match/table_chat.hpp"

namespace cardhall::ui {

/// What is drawn over a game's table: the signs, the clock, the chat, the buttons in the corner and
/// the result.
class MatchOverlay {
public:
    /// What its buttons ask of the screen. Each is called during `draw`.
    struct Handlers {
        std::function<void()> toggle_menu;
        std::function<void()> hint;
        std::function<void()> undo;
        std::function<void()> see_room;
        std::function<void()> leave;
        std::function<void(Sequel)> go_on;
    };

    MatchOverlay(AppContext& app, MatchState& match, MatchPurpose purpose, Handlers handlers)
        : app_(app), match_(match), purpose_(purpose), handlers_(std::move(handlers)) {}

    /// For each `Started`.
    void start_match();
    /// Returns whether the next frame would differ from the last.
    bool tick(Time now);
    void draw(bool awaits_hint, Time now);
    /// Only what cannot wait until the player returns from the past.
    void draw_beside_the_past(Time now);

    /// Whether the result covers the table.
    [[nodiscard]] bool shows_result() const { return result_ && !is_viewing_board_; }
    /// These two each go one step back, and return false if there is none to go. The first has the
    /// steps that come before the table's own.
    bool close_result();
    bool back();

private:
    [[nodiscard]] SeatSigns signs() const;
    void draw_around_table(bool awaits_hint, Time now);
    void draw_at_seat(Seat seat, Rect plate);
    void draw_practice_button(Widgets& widgets, Rect rect, bool awaits_hint);
    /// Returns what is left for the menu's button.
    Rect draw_chat(Rect column, Time now);
    void draw_result(Time now);
    [[nodiscard]] ResultPanel::Offers offers() const;
    void show_their_deck(Time now);

    AppContext& app_;
    MatchState& match_;
    MatchPurpose purpose_;
    Handlers handlers_;
    std::optional<TableChat> chat_;  ///< only in a room
    std::optional<ResultPanel> result_;
    bool is_viewing_board_ = false;
    bool is_viewing_deck_ = false;  ///< the result comes back when that closes
};

}  // namespace cardhall::ui
