#pragma once

// The two small languages of a scenario: moves ("0 play Ember Dart at hero 1") and questions
// ("hero 1 health").

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/view/event.hpp"
#include "engine/text/voice.hpp"

namespace cardhall::duel {

/// A game that is played and questioned in words.
class Script {
public:
    Script(const Pool& pool, const State& state, const Voice& voice);

    /// Makes a move. Seats pass for as long as the move is not possible and passing is.
    [[nodiscard]] Result<> move(std::string_view line);
    /// Passes until the chain is empty and no response is asked for.
    void resolve();

    /// The answer as JSON; cards by their English names.
    [[nodiscard]] Result<Json> ask(std::string_view question) const;

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] std::vector<std::string> log() const;

private:
    // script_moves.cpp
    [[nodiscard]] Result<Action> read_action(Seat seat, std::string_view text) const;
    [[nodiscard]] Result<Action> read_choice(std::string_view text) const;
    [[nodiscard]] Result<Action> read_mulligan(Seat seat, std::string_view text) const;
    /// The cards or links that a phrase can mean, the likeliest first.
    [[nodiscard]] Result<std::vector<Handle>> find(std::string_view phrase, Zones zones,
                                                   std::optional<Seat> side) const;
    [[nodiscard]] Result<> apply(const Action& action);

    // script_questions.cpp
    [[nodiscard]] std::optional<Json> about_game(std::string_view question) const;
    [[nodiscard]] std::optional<Json> about_seat(std::string_view what, Seat seat) const;
    [[nodiscard]] Result<Json> about_card(std::string_view question) const;

    const Pool& pool_;
    State state_;
    const Voice& voice_;
    std::vector<Event> events_;
    std::optional<Error> violation_;
};

}  // namespace cardhall::duel
