#pragma once

#include "engine/games/duel/model/definition.hpp"
#include "engine/games/duel/model/node.hpp"

namespace cardhall::duel {

/// Tells whether a part of a card may go one way or another by cards that a seat cannot see. It
/// errs towards yes. Face-down secrets are not its concern.
struct HiddenReads {
    bool is_own = false;  ///< the seat controls the effect
    /// An unknown card has just gone to a hand or a pile, where it could be anything.
    bool has_unknown_moved = false;

    [[nodiscard]] bool in(const Node& node) const;
    /// Apart from its effect.
    [[nodiscard]] bool in(const Ability& ability) const;

private:
    [[nodiscard]] bool in(const Part<Amount>& amount) const;
    [[nodiscard]] bool in(const Part<Condition>& condition) const;
    [[nodiscard]] bool in(const Range& range) const;
    /// To count cards takes no look at them, unless a filter does.
    [[nodiscard]] bool in_count_of(const Part<Selector>& selector) const;
    [[nodiscard]] bool in_cards_of(const Part<Selector>& selector) const;
    [[nodiscard]] bool in_numbers_of(const Selector& selector) const;
    [[nodiscard]] bool finds_unknown(const Selector& selector) const;
};

}  // namespace cardhall::duel
