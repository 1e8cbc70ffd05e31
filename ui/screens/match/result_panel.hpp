#pragma once

#include "ui/scene/particles.hpp"
#include "ui/screens/match/room_session.hpp"

namespace cardhall::ui {

/// The end of a match: who won, what each side did, whether it was fair, and what to do next.
class ResultPanel {
public:
    /// `see_room` keeps the seat, and `leave` gives it up.
    enum class Action : std::uint8_t { none, rematch, undo, see_room, leave, view_table };

    /// How things stand at the table now.
    struct TableAfterMatch {
        const Roster& played;  ///< those who played the match
        const Roster& seated;  ///< those who would play the next
        std::optional<PairingId> pairing;
        std::optional<Message> parting;  ///< why the connection closed, if it has
    };

    /// Sounds the result. `session` is null in practice.
    ResultPanel(AppContext& app, const RoomSession* session, const Started& match, Outcome outcome,
                Time now);

    [[nodiscard]] Action draw(GameTable& table, const TableAfterMatch& after, Time now);
    [[nodiscard]] bool busy(Time now) const;

private:
    enum class Verdict : std::uint8_t { victory, defeat, draw, watched };

    [[nodiscard]] const Tournament* tournament(const TableAfterMatch& after) const;
    [[nodiscard]] const Pairing* pairing(const TableAfterMatch& after) const;
    [[nodiscard]] bool is_ready(const TableAfterMatch& after) const;
    [[nodiscard]] std::string heading(const Roster& played) const;
    [[nodiscard]] std::string news(const TableAfterMatch& after) const;
    void draw_verdict(GameTable& table, const Roster& played, Time now);
    void draw_tally(const GameTable& table, const TableAfterMatch& after);
    void draw_fairness(const TableAfterMatch& after, Rect plaque) const;
    void draw_pairing(const TableAfterMatch& after, Rect plaque) const;
    [[nodiscard]] Action draw_buttons(const TableAfterMatch& after, Rect area, Time now);

    AppContext& app_;
    const RoomSession* session_;
    MatchId match_;
    std::optional<Seat> seat_;
    Outcome outcome_;
    Verdict verdict_ = Verdict::draw;
    Time opened_;
    Particles particles_;
};

}  // namespace cardhall::ui
