#pragma once

#include "engine/duel/cards/pool.hpp"
#include "engine/duel/rules/state.hpp"

namespace cardhall::duel {

/// A selector looks in one kind of pile, or among instances, so this always has room.
using Selection = FixedVector<CardRef, 2 * max_pile>;

/// A card in a pile, or one that is about to be made.
[[nodiscard]] CardRef ref_in(const Pool& pool, CardId id, Zone zone, Seat owner, Known known);

/// The card or link with this handle; empty if it is gone.
[[nodiscard]] CardRef ref_by_handle(const State& state, Handle handle);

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
    /// Visits those of the selection that are instances.
    void for_each_live(const Selector& selector, auto&& visit) const {
        if (looks_in_rows(selector)) return for_each_in_rows(selector, visit);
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

    /// Most selectors take all the cards of some kind from the table or a hand. Those need no list.
    [[nodiscard]] static bool looks_in_rows(const Selector& selector) {
        constexpr Zones rows = instance_zones - Zones{Zone::chain};
        return selector.is_simple && selector.pick < Pick::top && !selector.zones.empty() &&
               (selector.zones - rows).empty();
    }
    /// Visits the selection of such a selector.
    void for_each_in_rows(const Selector& selector, auto&& visit) const {
        const Handle left_out = selector.other ? scope.trigger.self.handle : Handle::none;
        for (const Allegiance side : enum_values<Allegiance>) {
            if (selector.side && *selector.side != side) continue;
            const Seat seat = side == Allegiance::friendly ? scope.you() : other(scope.you());
            for (const Zone zone : selector.zones) {
                for (const Handle handle : state[seat].row(zone)) {
                    const Card& card = state[handle];
                    if (handle != left_out && is_of_kind(selector, pool[card.id])) visit(card);
                }
            }
        }
    }
    [[nodiscard]] static bool is_of_kind(const Selector& selector, const Definition& card) {
        return (selector.types.empty() || selector.types.has(card.type)) &&
               (selector.tribe == TribeId::none || selector.tribe == card.tribe);
    }

private:
    [[nodiscard]] Number work_out(const Amount& amount) const;
    [[nodiscard]] bool work_out(const Condition& condition) const;
};

}  // namespace cardhall::duel
