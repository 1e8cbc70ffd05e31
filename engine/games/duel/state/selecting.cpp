// The Evaluator's part that finds a selector's cards.

#include "engine/games/duel/state/filters.hpp"
#include "engine/games/duel/state/instances.hpp"

#include <ranges>

namespace cardhall::duel {
namespace {

/// A link stands for its card, or for the attacker or the ability's source.
CardRef ref_to_link(const State& state, const Link& link) {
    const Card* source = state.find(link.source.handle);
    CardRef ref = source != nullptr ? ref_to(*source) : link.source;
    ref.handle = link.handle;
    ref.zone = Zone::chain;
    ref.controller = link.source.controller;
    return ref;
}

const Link* newest_attack(const State& state) {
    for (const Link& link : std::views::reverse(state.chain)) {
        if (link.kind == LinkKind::attack) return &link;
    }
    return nullptr;
}

void add_live(const State& state, Handle handle, Selection& cards) {
    if (const Card* card = state.find(handle)) return cards.push_back(ref_to(*card));
    if (const Link* link = state.find_link(handle)) cards.push_back(ref_to_link(state, *link));
}

/// A card that has left still answers, with its last values.
void add_kept(const State& state, const CardRef& kept, Selection& cards) {
    const std::size_t before = cards.size();
    add_live(state, kept.handle, cards);
    if (cards.size() == before && kept.id != CardId::none) cards.push_back(kept);
}

void add_anchored(const Evaluator& evaluate, Anchor anchor, Selection& cards) {
    const Scope& scope = evaluate.scope;
    const State& state = evaluate.state;
    switch (anchor) {
        case Anchor::self: return add_kept(state, scope.trigger.self, cards);
        case Anchor::subject: return add_kept(state, scope.trigger.subject, cards);
        case Anchor::target: return add_live(state, scope.targets[0], cards);
        case Anchor::second_target: return add_live(state, scope.targets[1], cards);
        case Anchor::source: return add_live(state, scope.trigger.source, cards);
        case Anchor::each: return add_live(state, scope.each, cards);
        case Anchor::bearer:
            return add_live(state, bearer_of(state, scope.trigger.self.handle), cards);
        case Anchor::your_hero: return cards.push_back(ref_to(state.hero(scope.you())));
        case Anchor::enemy_hero: return cards.push_back(ref_to(state.hero(other(scope.you()))));
        case Anchor::attacker:
        case Anchor::defender:
            if (const Link* attack = newest_attack(state))
                add_live(state,
                         anchor == Anchor::attacker ? attack->source.handle : attack->targets[0],
                         cards);
            return;
        case Anchor::it:
            for (const CardRef& kept : scope.it) add_kept(state, kept, cards);
            return;
        case Anchor::chosen:
            for (const CardRef& kept : scope.chosen) add_kept(state, kept, cards);
            return;
    }
}

void add_neighbours(const Evaluator& evaluate, Anchor anchor, Selection& cards) {
    Selection centres;
    add_anchored(evaluate, anchor, centres);
    for (const CardRef& centre : centres) {
        const Card* live = evaluate.state.find(centre.handle);
        if (live == nullptr || live->zone != Zone::battlefield) continue;
        const Row& row = evaluate.state[live->controller].row(Zone::battlefield);
        const std::size_t place = evaluate.state.place_of(*live);
        for (const std::size_t beside : {place - 1, place + 1}) {
            if (beside >= row.size()) continue;
            const CardRef card = ref_to(evaluate.state[row[beside]]);
            if (!cards.contains(card)) cards.push_back(card);
        }
    }
}

/// Visits the cards of the selector's pile, with their indices there, if they are of its kind.
void for_each_in_piles(const Evaluator& evaluate, const Selector& selector, auto&& visit) {
    for_each_side(selector, evaluate.scope.you(), [&](Seat seat) {
        const Pile& pile = evaluate.state[seat].pile(selector.zones.last());
        for (std::size_t i = 0; i < pile.size(); ++i) {
            if (is_of_kind(selector, evaluate.pool[pile[i]])) visit(seat, i);
        }
    });
}

/// A card in a pile has no handle to tell it by: it is the topmost copy there.
void drop_from_pile(const CardRef& card, Selection& cards) {
    if (instance_zones.has(card.zone)) return;
    for (std::size_t i = cards.size(); i-- > 0;) {
        if (cards[i].zone == card.zone && cards[i].owner == card.owner && cards[i].id == card.id) {
            return cards.erase(i);
        }
    }
}

/// Keeps the best `count` by the selector's pick; among equals, the earlier.
void keep_best(const Evaluator& evaluate, const Selector& selector, Selection& cards) {
    if (selector.pick == Pick::top) {
        std::reverse(cards.begin(), cards.end());
    } else {
        const std::size_t rank = index_of(selector.pick) - index_of(Pick::highest_cost);
        const Stat stat = stat_ranked_by(selector.pick);
        const int sign = rank % 2 == 0 ? -1 : 1;
        const auto key = [&](const CardRef& card) { return sign * stat_of(evaluate, card, stat); };
        for (CardRef* next = cards.begin(); next != cards.end(); ++next) {
            std::rotate(std::ranges::upper_bound(cards.begin(), next, key(*next), {}, key), next,
                        next + 1);
        }
    }
    cards.truncate(static_cast<std::size_t>(std::max<int>(0, evaluate.amount(selector.count, 1))));
}

/// Applies the filters for which there is no mask, and adds the links.
[[gnu::noinline]] Found find_by_details(const Evaluator& evaluate, const Selector& selector,
                                        SlotSet cards) {
    const State& state = evaluate.state;
    if (selector.tribe != TribeId::none)
        cards = cards.where([&](Slot slot) {
            return evaluate.pool[state[slot].id].tribes.contains(selector.tribe);
        });
    if (!selector.is_simple)
        cards = cards.where(
            [&](Slot slot) { return passes_details(evaluate, selector, ref_to(state[slot])); });
    Found found{cards};
    for (std::size_t i = 0; selector.zones.has(Zone::chain) && i < state.chain.size(); ++i) {
        const Link& link = state.chain[i];
        if (is_on_side(selector, link.source.controller, evaluate.scope.you()) &&
            selector.link.value_or(link.kind) == link.kind &&
            passes_but_for_stats(evaluate, selector, ref_to_link(state, link),
                                 /*either_side=*/true)) {
            found.links.add(static_cast<LinkIndex>(i));
        }
    }
    return found;
}

/// For a selector that `uses_masks`: what passes its filters, other than those of stats.
[[gnu::always_inline]] inline Found find_candidates(const Evaluator& evaluate,
                                                    const Selector& selector) {
    const Masks& masks = evaluate.state.masks;
    const Seat you = evaluate.scope.you();
    SlotSet cards = masks.in[selector.zone_masks];
    if (selector.side) cards &= masks.of(selector.side == Allegiance::friendly ? you : other(you));
    if (!selector.types.empty()) cards &= masks.of_type[selector.type_masks];
    if (selector.other) {
        if (const Card* self = evaluate.state.find(evaluate.scope.trigger.self.handle))
            cards.remove(self->slot);
    }
    const bool is_done =
        selector.is_simple && selector.tribe == TribeId::none && !selector.zones.has(Zone::chain);
    return is_done ? Found{cards} : find_by_details(evaluate, selector, cards);
}

/// Adds the cards that a selector starts from, if they pass its filters other than those of stats.
void add_candidates(const Evaluator& evaluate, const Selector& selector, Selection& cards) {
    const State& state = evaluate.state;
    if (selector.uses_masks) {
        return for_each_found(
            state, find_candidates(evaluate, selector), evaluate.scope.you(),
            [&](const Card& card) { cards.push_back(ref_to(card)); },
            [&](const Link& link) { cards.push_back(ref_to_link(state, link)); });
    }
    if (selector.anchor) {
        add_anchored(evaluate, *selector.anchor, cards);
    } else if (selector.next_to) {
        add_neighbours(evaluate, *selector.next_to, cards);
    } else if (!selector.zones.empty()) {
        const Zone zone = selector.zones.last();
        for_each_in_piles(evaluate, selector, [&](Seat seat, std::size_t index) {
            const Known known = zone == Zone::deck ? state[seat].deck_known[index] : everyone;
            cards.push_back(
                ref_in(evaluate.pool, state[seat].pile(zone)[index], zone, seat, known));
        });
        if (selector.other) drop_from_pile(evaluate.scope.trigger.self, cards);
    }
    if (selector.is_bare) return;
    cards.erase_if([&](const CardRef& card) {
        return !passes_but_for_stats(evaluate, selector, card, /*either_side=*/false);
    });
}

void keep_within(const Evaluator& evaluate, Stat stat, Bounds bounds, Selection& cards) {
    cards.erase_if(
        [&](const CardRef& card) { return !bounds.hold(stat_of(evaluate, card, stat)); });
}

void keep_within(const Evaluator& evaluate, Stat stat, Bounds bounds, Found& found) {
    const State& state = evaluate.state;
    const auto is_within = [&](const CardRef& card) {
        return bounds.hold(stat_of(evaluate, card, stat));
    };
    found = {found.cards.where([&](Slot slot) { return is_within(ref_to(state[slot])); }),
             found.links.where([&](LinkIndex index) {
                 return is_within(ref_to_link(state, state.chain[index_of(index)]));
             })};
}

[[gnu::noinline]] void test_stats(const Evaluator& evaluate, const Selector& selector,
                                  auto& cards) {
    for (const StatTest& test : selector.stats) {
        if (!cards.empty())
            keep_within(evaluate, test.stat, bounds_of(evaluate, test.range), cards);
    }
}

/// Whether its cards can be found with no regard to their order.
bool needs_no_list(const Selector& selector) {
    return selector.uses_masks && selector.pick < Pick::top;
}

[[gnu::noinline]] Found find_by_list(const Evaluator& evaluate, const Selector& selector) {
    const State& state = evaluate.state;
    Found found;
    for (const CardRef& card : evaluate.select(selector)) {
        if (card.zone != Zone::chain) {
            if (const Card* live = state.find(card.handle)) found.cards.add(live->slot);
        } else if (const Link* link = state.find_link(card.handle)) {
            found.links.add(static_cast<LinkIndex>(link - state.chain.begin()));
        }
    }
    return found;
}

}  // namespace

CardRef ref_by_handle(const State& state, Handle handle) {
    if (handle == Handle::none) return {};
    if (const Card* card = state.find(handle)) return ref_to(*card);
    const Link* link = state.find_link(handle);
    return link != nullptr ? ref_to_link(state, *link) : CardRef{};
}

void Evaluator::select(const Selector& selector, Selection& cards) const {
    selector.anchor&& selector.is_bare ? add_anchored(*this, *selector.anchor, cards)
                                       : add_candidates(*this, selector, cards);
    if (!selector.stats.empty()) test_stats(*this, selector, cards);
    if (selector.pick >= Pick::top) keep_best(*this, selector, cards);
}

Found Evaluator::find(const Selector& selector) const {
    if (!needs_no_list(selector)) return find_by_list(*this, selector);
    const Found found = find_candidates(*this, selector);
    if (selector.stats.empty()) return found;
    Found within = found;
    test_stats(*this, selector, within);
    return within;
}

Selection Evaluator::select_within(const Selector& selector, const OptionSpread& spread) const {
    Selection cards;
    add_candidates(*this, selector, cards);
    for (const StatTest& test : selector.stats) {
        const std::size_t stat = index_of(test.stat);
        keep_within(*this, test.stat, {spread.least[stat], spread.most[stat]}, cards);
    }
    return cards;
}

OptionSpread Evaluator::spread_of(std::span<const CardRef> cards) const {
    OptionSpread spread;
    for (const CardRef& card : cards) {
        for (const Stat stat : enum_values<Stat>) {
            const Number value = saturate(stat_of(*this, card, stat));
            spread.least[index_of(stat)] = std::min(spread.least[index_of(stat)], value);
            spread.most[index_of(stat)] = std::max(spread.most[index_of(stat)], value);
        }
    }
    return spread;
}

std::size_t Evaluator::count(const Selector& selector) const {
    if (needs_no_list(selector)) {
        const Found found = find(selector);
        return found.cards.size() + (found.links.empty() ? 0 : found.links.size());
    }
    if (selector.zones.empty() || !selector.is_simple || selector.other ||
        selector.pick != Pick::all)
        return select(selector).size();
    std::size_t piled = 0;
    for_each_in_piles(*this, selector, [&](Seat, std::size_t) { ++piled; });
    return piled;
}

bool Evaluator::matches(const Selector& selector, const CardRef& card) const {
    if (!card || !passes(selector, card)) return false;
    if (!selector.anchor && !selector.next_to) return true;
    // A bearer that has just left is still the one that the event is about.
    if (selector.anchor == Anchor::bearer)
        return card.handle != Handle::none &&
               card.handle == bearer_of(state, scope.trigger.self.handle);
    Selection cards;
    selector.anchor ? add_anchored(*this, *selector.anchor, cards)
                    : add_neighbours(*this, *selector.next_to, cards);
    return std::ranges::any_of(
        cards, [&](const CardRef& one) { return one.handle == card.handle && one.id == card.id; });
}

}  // namespace cardhall::duel
