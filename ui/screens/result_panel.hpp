#pragma once

#include "ui/scene/particles.hpp"
#include "ui/screens/screen.hpp"

namespace cardhall::ui {

/// The end of a match: who won, what each side did, and what to do next.
class ResultPanel {
public:
    enum class Wish : std::uint8_t { none, rematch, leave, view_table };

    /// Sounds the result.
    ResultPanel(Hall& hall, const Outcome& outcome, Seat seat, Time now);

    /// `parting` is why the connection closed, if it has.
    [[nodiscard]] Wish draw(GameTable& table, const Roster& roster,
                            const std::optional<Message>& parting, Time now);
    [[nodiscard]] bool busy(Time now) const;

private:
    enum class Verdict : std::uint8_t { victory, defeat, draw };

    void draw_verdict(GameTable& table, Time now);
    void draw_tally(const GameTable& table, const Roster& roster);

    Hall& hall_;
    Seat seat_;
    Verdict verdict_;
    Time opened_;
    Particles particles_;
};

}  // namespace cardhall::ui
