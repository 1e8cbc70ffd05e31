#pragma once

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/rules/state.hpp"

namespace cardhall::duel {

/// A selector looks in one kind of pile, or among instances, so this always has room.
using Selection = FixedVector<CardRef, 2 * max_pile>;

/// A card in a pile, or one that is about to be made.
[[nodiscard]] CardRef ref_in(const Pool& pool, CardId id, Zone zone, Seat owner, Known known);

/// Works out expressions. It changes nothing and draws on no chance.
struct Evaluator {
    const Pool& pool;
    const State& state;
    const Scope& scope;

    /// The effect's own side first, then by zone and from the left. For a random or chosen pick
    /// it gives all the candidates; the interpreter picks among them.
    [[nodiscard]] Selection select(const Selector& selector) const;
    /// Whether a card is the selector's anchor and passes its filters, wherever the card is.
    [[nodiscard]] bool matches(const Selector& selector, const CardRef& card) const;
    /// The filters alone. `either_side` passes over the one on sides.
    [[nodiscard]] bool passes(const Selector& selector, const CardRef& card,
                              bool either_side = false) const;

    [[nodiscard]] Number amount(const Part<Amount>& amount, Number if_absent = 0) const;
    /// True if there is no condition.
    [[nodiscard]] bool holds(const Part<Condition>& condition) const;

    /// The card or link with this handle; empty if it is gone.
    [[nodiscard]] CardRef by_handle(Handle handle) const;
};

}  // namespace cardhall::duel
