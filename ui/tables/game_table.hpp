#pragma once

#include "engine/core/result.hpp"
#include "engine/match/authority.hpp"
#include "ui/input/focus.hpp"
#include "ui/platform/clock.hpp"

namespace cardhall::ui {

/// The screen around a table puts its own button here.
inline constexpr Rect menu_button{14, 670, 208, 36};

/// A line of the result: what was counted, and how much of it each seat had.
struct TallyLine {
    std::string label;
    std::vector<int> by_seat;
};

/// One match of some game on screen. The screen around it knows no game.
class GameTable {
public:
    GameTable() = default;
    GameTable(const GameTable&) = delete;
    GameTable& operator=(const GameTable&) = delete;
    virtual ~GameTable() = default;

    /// Fails if the update cannot be read.
    [[nodiscard]] virtual Result<> take(const Update& update, Time now) = 0;
    virtual void take(const Refused& refused, Time now) = 0;
    /// It is given again when the language changes.
    virtual void take(const Roster& roster) = 0;

    virtual void on(const Gesture& gesture, Time now) = 0;
    virtual void on(Command command, Time now) = 0;
    /// Puts back what is held, or closes what is open. Returns false if there was nothing.
    virtual bool back() = 0;
    [[nodiscard]] virtual std::vector<FocusStop> focus_stops() const = 0;
    /// Whether a move is half made, so that the focus must stay with it.
    [[nodiscard]] virtual bool is_holding() const = 0;

    /// Moves the animation on, and makes the moves that need no player. Returns whether the next
    /// frame would differ from the last.
    virtual bool tick(Time now) = 0;
    virtual void draw(Time now) = 0;
    /// What stands for a seat on the result, in a square.
    virtual void draw_emblem(Seat seat, const Box& box, bool has_lost) = 0;
    [[nodiscard]] virtual std::vector<TallyLine> tally() const = 0;
    /// How the match ended, in a sentence.
    [[nodiscard]] virtual std::string ending() const = 0;
    /// Fills an ImGui window.
    virtual void inspect() = 0;

    /// Whether moves are still being shown.
    [[nodiscard]] virtual bool is_playing_back() const = 0;
};

}  // namespace cardhall::ui
