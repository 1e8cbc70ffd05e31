#include "engine/games/duel/state/evaluator.hpp"

#include <limits>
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

void add_anchored(const Evaluator& evaluate, Anchor anchor, Selection& cards) {
    const Scope& scope = evaluate.scope;
    const State& state = evaluate.state;
    const auto add_live = [&](Handle handle) {
        if (const CardRef card = evaluate.by_handle(handle)) cards.push_back(card);
    };
    // A card that has left still answers, with its last values.
    const auto add_kept = [&](const CardRef& kept) {
        const CardRef live = evaluate.by_handle(kept.handle);
        if (live || kept.id != CardId::none) cards.push_back(live ? live : kept);
    };
    const Link* attack =
        anchor == Anchor::attacker || anchor == Anchor::defender ? newest_attack(state) : nullptr;
    switch (anchor) {
        case Anchor::self: return add_kept(scope.trigger.self);
        case Anchor::subject: return add_kept(scope.trigger.subject);
        case Anchor::target: return add_live(scope.targets[0]);
        case Anchor::second_target: return add_live(scope.targets[1]);
        case Anchor::source: return add_live(scope.trigger.source);
        case Anchor::attacker: return add_live(attack ? attack->source.handle : Handle::none);
        case Anchor::defender: return add_live(attack ? attack->targets[0] : Handle::none);
        case Anchor::each: return add_live(scope.each);
        case Anchor::your_hero: return cards.push_back(ref_to(state.hero(scope.you())));
        case Anchor::enemy_hero: return cards.push_back(ref_to(state.hero(other(scope.you()))));
        case Anchor::it: std::ranges::for_each(scope.it, add_kept); return;
        case Anchor::chosen: std::ranges::for_each(scope.chosen, add_kept); return;
    }
}

void add_neighbours(const Evaluator& evaluate, Anchor anchor, Selection& cards) {
    Selection centres;
    add_anchored(evaluate, anchor, centres);
    for (const CardRef& centre : centres) {
        const Row& row = evaluate.state[centre.controller].row(Zone::battlefield);
        const std::size_t place = row.find(centre.handle);
        if (place == row.size()) continue;
        for (const std::size_t beside : {place - 1, place + 1}) {
            if (beside >= row.size()) continue;
            const CardRef card = ref_to(evaluate.state[row[beside]]);
            if (!cards.contains(card)) cards.push_back(card);
        }
    }
}

void add_zone(const Evaluator& evaluate, Seat seat, Zone zone, Selection& cards) {
    const State& state = evaluate.state;
    if (zone == Zone::chain) {
        for (const Link& link : state.chain) {
            if (link.source.controller == seat) cards.push_back(ref_to_link(state, link));
        }
    } else if (instance_zones.has(zone)) {
        for (const Handle card : state[seat].row(zone)) cards.push_back(ref_to(state[card]));
    } else {
        const Pile& pile = state[seat].pile(zone);
        for (std::size_t i = 0; i < pile.size(); ++i) {
            const Known known = zone == Zone::deck ? state[seat].deck_known[i] : everyone;
            cards.push_back(ref_in(evaluate.pool, pile[i], zone, seat, known));
        }
    }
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

bool is_face_down_link(const CardRef& card) {
    return card.zone == Zone::chain && card.known != everyone;
}

int stat_of(const Evaluator& evaluate, const CardRef& card, Stat stat) {
    // A secret has neither attack nor health, unless a buff that is not public gave it some.
    if (stat != Stat::cost && is_face_down_link(card)) return 0;
    if (stat != Stat::cost) return stat == Stat::attack ? card.attack : card.health;
    // Off the hand a card's cost is the printed one, as its discounts are over.
    const Card* live = card.zone == Zone::hand ? evaluate.state.find(card.handle) : nullptr;
    return live != nullptr ? live->now.cost : evaluate.pool[card.id].cost;
}

struct Bounds {
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();

    [[nodiscard]] bool hold(int value) const { return value >= least && value <= most; }
};

/// They do not depend on the card that is tested, so they are worked out once for all cards:
/// otherwise each selector within another would multiply the work.
Bounds bounds_of(const Evaluator& evaluate, const Range& range) {
    Bounds bounds;
    if (range.at_least) bounds.least = evaluate.amount(range.at_least);
    if (range.at_most)
        bounds.most =
            range.at_most == range.at_least ? bounds.least : evaluate.amount(range.at_most);
    return bounds;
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

bool passes_status(const Evaluator& evaluate, const Selector& selector, const CardRef& card) {
    const Card* live = evaluate.state.find(card.handle);
    const Definition& definition = evaluate.pool[card.id];
    if (selector.keyword &&
        !(live ? live->now.keywords : definition.keywords).has(*selector.keyword)) {
        return false;
    }
    if (selector.damaged && *selector.damaged != (live && live->damage > 0)) return false;
    if (selector.frozen && *selector.frozen != (live && live->is(Mark::frozen))) return false;
    if (selector.dying) {
        const bool dying = live && in_play.has(live->zone) && definition.health > 0 &&
                           (live->is(Mark::destroyed) || live->health() <= 0);
        if (*selector.dying != dying) return false;
    }
    return true;
}

bool passes_but_for_stats(const Evaluator& evaluate, const Selector& selector, const CardRef& card,
                          bool either_side) {
    const Definition& definition = evaluate.pool[card.id];
    const Scope& scope = evaluate.scope;
    if (selector.side && !either_side &&
        (card.controller == scope.you()) != (selector.side == Allegiance::friendly)) {
        return false;
    }
    if (!is_of_kind(selector, definition)) return false;
    if (selector.other && card.handle != Handle::none && card.handle == scope.trigger.self.handle) {
        return false;
    }
    if (selector.is_simple) return true;
    // Of a face-down secret on the chain, only its type and its price are public.
    if (is_face_down_link(card) &&
        (selector.faction || selector.keyword || selector.card != CardId::none)) {
        return false;
    }
    if (selector.faction && selector.faction != definition.faction) return false;
    if (selector.card != CardId::none && selector.card != card.id) return false;
    if (selector.link) {
        const Link* link = evaluate.state.find_link(card.handle);
        if (link == nullptr || link->kind != selector.link) return false;
    }
    return passes_status(evaluate, selector, card);
}

/// Adds the cards that a selector starts from, if they pass its filters other than those of stats.
[[gnu::always_inline]] inline void add_candidates(const Evaluator& evaluate,
                                                  const Selector& selector, Selection& cards) {
    if (selector.anchor) {
        add_anchored(evaluate, *selector.anchor, cards);
    } else if (selector.next_to) {
        add_neighbours(evaluate, *selector.next_to, cards);
    } else {
        for_each_side(selector, evaluate.scope.you(), [&](Seat seat) {
            for (const Zone zone : selector.zones) add_zone(evaluate, seat, zone, cards);
        });
        if (selector.other) drop_from_pile(evaluate.scope.trigger.self, cards);
    }
    const bool has_filter = !selector.is_simple || selector.side || !selector.types.empty() ||
                            selector.tribe != TribeId::none || selector.other;
    if (!has_filter) return;
    cards.erase_if([&](const CardRef& card) {
        return !passes_but_for_stats(evaluate, selector, card, /*either_side=*/false);
    });
}

void keep_within(const Evaluator& evaluate, Stat stat, Bounds bounds, Selection& cards) {
    cards.erase_if(
        [&](const CardRef& card) { return !bounds.hold(stat_of(evaluate, card, stat)); });
}

int total_of(const Evaluator& evaluate, const Amount& amount) {
    if (amount.kind == AmountKind::count) return static_cast<int>(evaluate.count(*amount.cards));
    int total = 0;
    for (const CardRef& card : evaluate.select(*amount.cards)) {
        const Card* live = evaluate.state.find(card.handle);
        switch (amount.kind) {
            case AmountKind::cost_of: total += stat_of(evaluate, card, Stat::cost); break;
            case AmountKind::attack_of: total += stat_of(evaluate, card, Stat::attack); break;
            case AmountKind::health_of:
                total += std::max(stat_of(evaluate, card, Stat::health), 0);
                break;
            default: total += live != nullptr ? live->damage : 0;
        }
    }
    return total;
}

Number resource_of(const Evaluator& evaluate, Who who, Number Resources::*resource) {
    int total = 0;
    for (const Seat seat : both_seats) {
        if (includes(who, evaluate.scope.you(), seat))
            total += evaluate.state[seat].resources.*resource;
    }
    return saturate(total);
}

}  // namespace

CardRef ref_in(const Pool& pool, CardId id, Zone zone, Seat owner, Known known) {
    return {Handle::none, id, pool[id].attack, pool[id].health, zone, owner, owner, known};
}

CardRef ref_by_handle(const State& state, Handle handle) {
    if (handle == Handle::none) return {};
    if (const Card* card = state.find(handle)) return ref_to(*card);
    const Link* link = state.find_link(handle);
    return link != nullptr ? ref_to_link(state, *link) : CardRef{};
}

void Evaluator::select(const Selector& selector, Selection& cards) const {
    if (selector.looks_in_rows)
        return for_each_live(selector, [&](const Card& card) { cards.push_back(ref_to(card)); });
    add_candidates(*this, selector, cards);
    for (const StatTest& test : selector.stats) {
        if (!cards.empty()) keep_within(*this, test.stat, bounds_of(*this, test.range), cards);
    }
    if (selector.pick >= Pick::top) keep_best(*this, selector, cards);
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
    std::size_t found = 0;
    if (selector.looks_in_rows) {
        for_each_live(selector, [&](const Card&) { ++found; });
    } else if (selector.is_simple && selector.zones == Zones{Zone::graveyard} && !selector.other &&
               selector.pick == Pick::all) {
        for_each_side(selector, scope.you(), [&](Seat seat) {
            for (const CardId card : state[seat].pile(Zone::graveyard))
                found += is_of_kind(selector, pool[card]) ? 1U : 0U;
        });
    } else {
        found = select(selector).size();
    }
    return found;
}

bool Evaluator::matches(const Selector& selector, const CardRef& card) const {
    if (!card || !passes(selector, card)) return false;
    if (!selector.anchor && !selector.next_to) return true;
    Selection cards;
    selector.anchor ? add_anchored(*this, *selector.anchor, cards)
                    : add_neighbours(*this, *selector.next_to, cards);
    return std::ranges::any_of(
        cards, [&](const CardRef& one) { return one.handle == card.handle && one.id == card.id; });
}

bool Evaluator::passes(const Selector& selector, const CardRef& card, bool either_side) const {
    return passes_but_for_stats(*this, selector, card, either_side) &&
           std::ranges::all_of(selector.stats, [&](const StatTest& test) {
               return bounds_of(*this, test.range).hold(stat_of(*this, card, test.stat));
           });
}

Number Evaluator::work_out(const Amount& amount) const {
    switch (amount.kind) {
        case AmountKind::number: return saturate(amount.number);
        case AmountKind::event_amount: return scope.trigger.amount;
        case AmountKind::mana_of: return resource_of(*this, amount.who, &Resources::mana);
        case AmountKind::max_mana_of: return resource_of(*this, amount.who, &Resources::max_mana);
        case AmountKind::armor_of: return resource_of(*this, amount.who, &Resources::armor);
        case AmountKind::remembered:
            return scope.remembered[static_cast<std::size_t>(amount.number)];
        case AmountKind::when:
            return this->amount(amount.operands[holds(amount.condition) ? 0 : 1]);
        case AmountKind::sum:
        case AmountKind::product: {
            const bool adds = amount.kind == AmountKind::sum;
            Number result = adds ? 0 : 1;
            for (const Part<Amount>& operand : amount.operands) {
                const int term = this->amount(operand);
                result = saturate(adds ? result + term : result * term);
            }
            return result;
        }
        default: return saturate(total_of(*this, amount));
    }
}

bool Evaluator::work_out(const Condition& condition) const {
    const auto part_holds = [this](const Part<Condition>& part) { return holds(part); };
    switch (condition.kind) {
        case ConditionKind::any: return count(*condition.cards) > 0;
        case ConditionKind::none: return count(*condition.cards) == 0;
        case ConditionKind::value:
            return bounds_of(*this, condition.range).hold(amount(condition.value));
        case ConditionKind::all: return std::ranges::all_of(condition.operands, part_holds);
        case ConditionKind::either: return std::ranges::any_of(condition.operands, part_holds);
        case ConditionKind::unless: return std::ranges::none_of(condition.operands, part_holds);
        case ConditionKind::turn: return includes(condition.who, scope.you(), state.flow.active);
        case ConditionKind::cause: return scope.trigger.cause == condition.cause;
    }
    return false;
}

}  // namespace cardhall::duel
