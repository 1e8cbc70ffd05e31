#pragma once

#include <span>

#include "engine/games/duel/model/pool.hpp"
#include "engine/games/duel/state/state.hpp"

namespace cardhall::duel {

/// A selector looks in one kind of pile, or among instances, so this always has room.
using Selection = FixedVector<CardRef, 2 * max_pile>;

/// A card in a pile, or one that is about to be made.
[[nodiscard]] inline CardRef ref_in(const Pool& pool, CardId id, Zone zone, Seat owner,
                                    Known known) {
    return {Handle::none, id, zone, owner, owner, known, pool[id].attack, pool[id].health};
}

/// The card or link with this handle; empty if it is gone.
[[nodiscard]] CardRef ref_by_handle(const State& state, Handle handle);

/// A place on the chain, from the oldest link.
enum class LinkIndex : std::uint8_t {};

/// Some instances and links, in no order.
struct Found {
    SlotSet cards;
    IndexSet<LinkIndex> links;

    [[nodiscard]] bool empty() const { return cards.empty() && links.empty(); }
};

/// Visits the seats that a selector looks at, `you` first.
[[gnu::always_inline]] inline void for_each_side(const Selector& selector, Seat you, auto&& visit) {
    const int last = selector.side == Allegiance::friendly ? 0 : 1;
    for (int side = selector.side == Allegiance::enemy ? 1 : 0; side <= last; ++side)
        visit(side == 0 ? you : other(you));
}

/// Visits what was found in the order of a selector: the side of `you` first, then by zone and from
/// the left, and each side's links after its cards.
void for_each_found(const State& state, Found found, Seat you, auto&& on_card, auto&& on_link) {
    for (const Seat seat : {you, other(you)}) {
        state.for_each_in_order(found.cards & state.masks.of(seat), on_card);
        for (const LinkIndex index : found.links) {
            const Link& link = state.chain[index_of(index)];
            if (link.source.controller == seat) on_link(link);
        }
    }
}

/// Works out selectors (in selecting.cpp), amounts and conditions. It changes nothing and draws on
/// no chance.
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
    /// Those of the selection that have slots or are links.
    [[nodiscard]] Found find(const Selector& selector) const;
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
