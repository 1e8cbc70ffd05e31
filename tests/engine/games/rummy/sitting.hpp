#pragma once

#include <gtest/gtest.h>

#include "engine/games/rummy/rules/rummy.hpp"
#include "tests/engine/games/rummy/cards.hpp"

namespace cardhall::rummy {

/// The same state, but for the key and the cards that `viewer` cannot see.
[[nodiscard]] State twin_of(const State& state, Viewer viewer, RandomStream& random);

/// A match for a test to play. At every step it checks the state, and that each viewer's events
/// lead to that viewer's board.
class Sitting {
public:
    explicit Sitting(std::size_t seats, const std::string& preset = "", Options options = {},
                     std::uint64_t seed = 1);

    void play(const Action& action);
    void play(Move kind, const std::string& text = "", std::uint8_t meld = 0) {
        play({kind, cards(text), meld});
    }
    /// Draws from the stock, and discards that card.
    void idle();
    void concede(std::size_t seat);

    /// The last part of the refusal's key, or "" if the move is legal. The active seat's view must
    /// give the same reason, and the list of legal moves must agree.
    [[nodiscard]] std::string refusal(Move kind, const std::string& text = "",
                                      std::uint8_t meld = 0) const;
    [[nodiscard]] std::vector<Action> legal() const;
    [[nodiscard]] View view(Viewer viewer) const { return Rummy::view(rules, state, viewer); }
    [[nodiscard]] View movers_view() const { return view(Viewer::at(state.active)); }
    [[nodiscard]] std::optional<Outcome> outcome() const { return Rummy::outcome(rules, state); }
    [[nodiscard]] std::vector<EventKind> kinds() const;

    Rules rules;
    std::vector<Event> events;  ///< of the last step
    State state;

private:
    void follow();

    std::vector<std::pair<Viewer, Board>> boards_;
};

}  // namespace cardhall::rummy
