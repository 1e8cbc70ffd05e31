#pragma once

#include <optional>
#include <vector>

#include "engine/games/duel/view/view.hpp"

namespace cardhall::duel {

// What a move will do to the cards on the table, as far as the seat that makes it can know.

/// How a hero, a weapon or a card on the battlefield stands.
struct Fate {
    bool is_gone = false;  ///< then nothing below is set; a hero is gone when it has lost the game
    Seat controller{};
    Number attack = 0;
    Number health = 0;
    Number armor = 0;
    bool has_shield = false;
    bool is_frozen = false;

    bool operator==(const Fate&) const = default;
};

[[nodiscard]] Fate fate_in(const State& state, Handle card);

/// `likely` was so in every world that was tried, though chance, a hidden card or a choice has a
/// say. Of what is `unknown`, the worlds did not agree.
NAMED_ENUM(Certainty, sure, likely, unknown);

struct CardPreview {
    Handle card{};
    Certainty certainty = Certainty::sure;
    Fate before;
    Fate after;         ///< the same as `before`, if it is unknown
    bool dies = false;  ///< it is gone by death, and not by being moved

    bool operator==(const CardPreview&) const = default;
};

struct Preview {
    std::vector<CardPreview> cards;  ///< those that change, or may
    bool is_sure = false;            ///< of all that it says, and that no other card changes

    [[nodiscard]] const CardPreview* find(Handle card) const;
    bool operator==(const Preview&) const = default;
};

/// A legal play, use or attack.
struct Aim {
    Action move;
    /// After that attack, every other card that can attacks the same target.
    bool is_all_out = false;

    bool operator==(const Aim&) const = default;
};

/// Up to the next decision after the chain has resolved, supposing that nobody responds. `view` is
/// that of the seat to act, and nothing else counts, so equal views give equal previews.
[[nodiscard]] Preview preview_of(const Pool& pool, const View& view, const Aim& aim);

/// What follows by itself once the aim's move is made: a pass, or an all-out attack's next blow.
[[nodiscard]] std::optional<Action> next_of_aim(const Pool& pool, const State& state, Seat seat,
                                                const Aim& aim);

}  // namespace cardhall::duel
