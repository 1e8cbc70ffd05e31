#pragma once

#include <memory>
#include <vector>

#include "engine/record/record_report.hpp"
#include "ui/scene/particles.hpp"
#include "ui/screens/match/room_session.hpp"

namespace cardhall::ui {

/// The end of a match: who won, what each side did, whether it was fair, and what to do next.
class ResultPanel {
public:
    /// `see_room` keeps the seat, and `leave` gives it up.
    enum class Action : std::uint8_t {
        none,
        rematch,
        undo,
        see_room,
        leave,
        view_table,
        replay,
        review,
        their_deck,
        change_deck,
        next_opponent
    };

    /// What can follow this match.
    struct Offers {
        bool replay = false;
        bool has_decks = false;
        bool their_deck = false;  ///< it can be seen by now
        bool new_setup = false;
        bool next_opponent = false;
        bool is_in_series = false;  ///< which goes on, in place of a rematch
    };

    /// How things stand at the table now.
    struct TableAfterMatch {
        const Roster& played;  ///< those who played the match
        const Roster& seated;  ///< those who would play the next
        std::optional<PairingId> pairing;
        std::optional<Message> parting;  ///< why the connection closed, if it has
        std::vector<int> wins;           ///< by seat, in this match and those before it here
        Offers offers;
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
    void draw_series(const TableAfterMatch& after, Rect plaque);
    [[nodiscard]] Action draw_buttons(const TableAfterMatch& after, Rect area, Time now);

    AppContext& app_;
    const RoomSession* session_;
    MatchId match_;
    std::optional<Seat> seat_;
    Outcome outcome_;
    Verdict verdict_ = Verdict::draw;
    Time opened_;
    Particles particles_;
    std::string game_;
    std::shared_ptr<const PlayerRecord> record_;
    Score score_;  ///< these three are of that record, in this game
    int streak_ = 0;
    std::optional<LevelAdvice> advice_;
};

}  // namespace cardhall::ui
