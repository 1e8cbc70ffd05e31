#pragma once

// The two small languages of a scenario: moves ("0 play Ember Dart at hero 1") and questions
// ("hero 1 health").

#include "engine/core/step_input.hpp"
#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/event.hpp"
#include "engine/scenario/scripted_game.hpp"

namespace cardhall::duel {

/// Where a move looks for the card that it is made with, aimed at or paid for with.
inline constexpr Zones usable_zones = in_play | Zones{Zone::power};
inline constexpr Zones targetable{Zone::hero, Zone::battlefield, Zone::weapon, Zone::chain};
inline constexpr Zones payable_zones{Zone::hand, Zone::battlefield};

class Script final : public ScriptedGame {
public:
    Script(const Pool& pool, const State& state) : pool_(pool), start_(state), state_(state) {}

    /// Seats pass for as long as the move is not possible and passing is.
    Result<> move(std::string_view line) override;
    std::optional<Message> edit(const Edit& edit) override { return make(edit); }
    void resolve() override;
    bool is_over() const override { return state_.flow.stage == Stage::over; }
    /// Cards are given by their English names.
    Result<Answer> ask(std::string_view question) const override;
    std::vector<std::string> log(const WordingContext& wording) const override;

    [[nodiscard]] std::optional<Message> make(const StepInput<Action>& input);
    /// In play or in a hand, named as a move would name it.
    [[nodiscard]] Result<Handle> card_called(std::string_view phrase) const;
    /// The line that `move` reads as just this action, which must be legal now.
    [[nodiscard]] std::string line_for(const Action& action) const;

    [[nodiscard]] const State& start() const { return start_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const std::vector<StepInput<Action>>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }

private:
    // script_moves.cpp
    [[nodiscard]] Result<Action> read_action(Seat seat, std::string_view text) const;
    /// Which card is played, used or sent to attack.
    [[nodiscard]] Result<> read_actor(Seat seat, std::string_view phrase, Action& action) const;
    /// The cards may be named in any order.
    [[nodiscard]] Result<> read_payments(Seat seat, std::string_view phrases, Action& action) const;
    [[nodiscard]] Result<Action> read_choice(std::string_view text) const;
    [[nodiscard]] Result<Action> read_mulligan(Seat seat, std::string_view text) const;
    /// The cards or links that a phrase can mean, the likeliest first.
    [[nodiscard]] Result<std::vector<Handle>> find(std::string_view phrase, Zones zones,
                                                   std::optional<Seat> side) const;
    [[nodiscard]] Result<> apply(const Action& action);

    // script_lines.cpp
    [[nodiscard]] std::string phrase_for(Handle handle, Zones zones,
                                         std::optional<Seat> side) const;
    [[nodiscard]] std::string card_move_words(const Action& action, bool by_name) const;
    [[nodiscard]] std::string choice_words(const Action& action) const;
    [[nodiscard]] bool means(std::string_view words, const Action& action) const;

    // script_questions.cpp
    [[nodiscard]] std::optional<Json> about_game(std::string_view question) const;
    [[nodiscard]] std::optional<Json> about_seat(std::string_view what, Seat seat) const;
    [[nodiscard]] Result<Json> about_card(std::string_view question) const;

    const Pool& pool_;
    State start_;
    State state_;
    std::vector<StepInput<Action>> inputs_;
    std::vector<Event> events_;
    std::optional<Error> violation_;
};

}  // namespace cardhall::duel
