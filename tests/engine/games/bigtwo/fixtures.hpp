#pragma once

// What the tests of Big Two share: cards from text, and a match to make moves in.

#include <gmock/gmock.h>

#include "engine/games/bigtwo/rules/bigtwo.hpp"
#include "engine/text/catalogue.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::bigtwo {

/// Hands for four seats, of one suit each. Seat 0 holds the lowest card.
inline constexpr std::string_view all_diamonds = "3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2d";
inline constexpr std::string_view all_clubs = "3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2c";
inline constexpr std::string_view all_hearts = "3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2h";
inline constexpr std::string_view all_spades = "3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As 2s";

/// "3d Ts"
[[nodiscard]] CardSet cards_of(std::string_view text);
/// A play of those cards, or a pass for "pass".
[[nodiscard]] Action move_of(std::string_view text);
/// The same state, but for the key and the cards that `viewer` cannot see.
[[nodiscard]] State twin_of(const Rules& rules, State state, Viewer viewer, RandomStream& random);

/// A match in progress, with all of its events so far.
struct Sitting {
    /// The first deal gives each seat its 13 cards from `hands`.
    Sitting(std::initializer_list<std::string_view> hands, const Options& options = {});
    Sitting(std::size_t seats, std::uint64_t seed, const Options& options = {});

    /// Each move must be legal.
    void make(std::initializer_list<std::string_view> moves);
    void make(const Action& action);
    void concede(std::size_t seat);

    [[nodiscard]] std::vector<Action> legal() const;
    [[nodiscard]] View view(Viewer viewer) const { return BigTwo::view(rules, state, viewer); }
    [[nodiscard]] View active_view() const { return view(Viewer::at(state.active)); }
    /// In English, or empty if the move is legal.
    [[nodiscard]] std::string refusal(std::string_view move) const;
    /// The last events in English, as a spectator is told them.
    [[nodiscard]] std::vector<std::string> last_told(std::size_t count) const;

    Rules rules;
    std::vector<Event> events;
    State state;

private:
    void start(std::size_t seats, std::uint64_t seed);
};

}  // namespace cardhall::bigtwo
