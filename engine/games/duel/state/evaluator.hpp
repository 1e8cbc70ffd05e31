#pragma once

#include <span>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// A selector looks in one kind of pile, or among instances, so this always has room.
using Selection = FixedVector<CardRef, 2 * max_pile>;

/// A card in a pile, or one that is about to be made.
[[nodiscard]] CardRef ref_in(const Pool& pool, CardId id, Zone zone, Seat owner, Known known);

/// The card or link with this handle; empty if it is gone.
[[nodiscard]] CardRef ref_by_handle(const State& state, Handle handle);

[[nodiscard]] inline bool is_of_kind(const Selector& selector, const Definition& card) {
    return (selector.types.empty() || selector.types.has(card.type)) &&
           (selector.tribe == TribeId::none || selector.tribe == card.tribe);
}

/// Visits the seats that a selector looks at, `you` first.
[[gnu::always_inline]] inline void for_each_side(const Selector& selector, Seat you, auto&& visit) {
    const int last = selector.side == Allegiance::friendly ? 0 : 1;
    for (int side = selector.side == Allegiance::enemy ? 1 : 0; side <= last; ++side)
        visit(side == 0 ? you : other(you));
}

/// Visits the cards of a selector that `looks_in_rows`, for the card `self` of seat `you`.
void for_each_in_rows(const Pool& pool, const State& state, const Selector& selector, Seat you,
                      Handle self, auto&& visit) {
    const Handle left_out = selector.other ? self : Handle::none;
    for_each_side(selector, you, [&](Seat seat) {
        for (const Zone zone : selector.zones) {
            for (const Handle handle : state[seat].row(zone)) {
                const Card& card = state[handle];
                if (handle != left_out && is_of_kind(selector, pool[card.id])) visit(card);
            }
        }
    });
}

/// Works out expressions. It changes nothing and draws on no chance.
struct Evaluator {
    const Pool& pool;
    const State& state;
    const Scope& scope;

    /// The effect's own side first, then by zone and from the left. For a random or chosen pick
    /// it gives all the candidates; the interpreter picks among them.
    [[nodiscard]] Selection select(const Selector& selector) const {
        Selection cards;
        select(selector, cards);
        return cards;
    }
    /// The same, into `cards`, which must be empty.
    void select(const Selector& selector, Selection& cards) const;
    /// The candidates of a chosen pick, with `spread` in place of its tests of stats.
    [[nodiscard]] Selection select_within(const Selector& selector,
                                          const OptionSpread& spread) const;
    [[nodiscard]] OptionSpread spread_of(std::span<const CardRef> cards) const;
    [[nodiscard]] std::size_t count(const Selector& selector) const;
    /// Visits those of the selection that are instances.
    void for_each_live(const Selector& selector, auto&& visit) const {
        if (selector.looks_in_rows)
            return for_each_in_rows(pool, state, selector, scope.you(), scope.trigger.self.handle,
                                    visit);
        for (const CardRef& card : select(selector)) {
            if (const Card* live = state.find(card.handle)) visit(*live);
        }
    }
    /// Whether a card is the selector's anchor and passes its filters, wherever the card is.
    [[nodiscard]] bool matches(const Selector& selector, const CardRef& card) const;
    /// The filters alone. `either_side` passes over the one on sides.
    [[nodiscard]] bool passes(const Selector& selector, const CardRef& card,
                              bool either_side = false) const;

    [[nodiscard]] Number amount(const Part<Amount>& amount, Number if_absent = 0) const {
        if (!amount) return if_absent;
        return amount->kind == AmountKind::number ? saturate(amount->number) : work_out(*amount);
    }
    /// True if there is no condition.
    [[nodiscard]] bool holds(const Part<Condition>& condition) const {
        return !condition || work_out(*condition);
    }

    [[nodiscard]] CardRef by_handle(Handle handle) const { return ref_by_handle(state, handle); }

private:
    [[nodiscard]] Number work_out(const Amount& amount) const;
    [[nodiscard]] bool work_out(const Condition& condition) const;
};

}  // namespace cardhall::duel
