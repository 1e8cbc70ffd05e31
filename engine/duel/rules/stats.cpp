#include "engine/duel/rules/stats.hpp"

#include "engine/duel/effects/evaluator.hpp"
#include "engine/duel/rules/instances.hpp"

namespace cardhall::duel {
namespace {

/// The keywords of a weapon that its hero fights with.
constexpr Keywords wielded{Keyword::flying, Keyword::frenzy, Keyword::lifesteal, Keyword::venom};

Stats printed_stats(const Definition& definition, const Card& card) {
    return {definition.cost, definition.attack, definition.health,
            card.is(Mark::silenced) ? Keywords{} : definition.keywords};
}

void apply_buff(const Node& node, const Buff& buff, Stats& stats) {
    if (node.cards) return;  // a discount, which acts on other cards
    if (node.type->traits.has(NodeTrait::sets_buff)) {
        if (node.attack) stats.attack = buff.attack;
        if (node.health) stats.max_health = buff.health;
        if (node.cost) stats.cost = buff.cost;
        return;
    }
    stats.attack = saturate(stats.attack + buff.attack * buff.copies);
    stats.max_health = saturate(stats.max_health + buff.health * buff.copies);
    stats.cost = saturate(stats.cost + buff.cost * buff.copies);
    stats.keywords |= node.keywords;
}

Stats within_bounds(const Definition& definition, const Card& card, Stats stats) {
    stats.attack = std::max<Number>(stats.attack, 0);
    stats.max_health = std::max<Number>(stats.max_health, 0);
    stats.cost = std::max<Number>(stats.cost, definition.type == CardType::instant ? 1 : 0);
    if (card.is(Mark::shield_spent)) stats.keywords.remove(Keyword::shield);
    if (card.is(Mark::stealth_spent)) stats.keywords.remove(Keyword::stealth);
    return stats;
}

/// Before any bound.
[[gnu::always_inline]] inline Stats buffed_stats(const Pool& pool, const State& state,
                                                 const Card& card) {
    Stats stats = printed_stats(pool[card.id], card);
    for (const Buff& buff : state.buffs) {
        if (buff.card == card.handle) apply_buff(pool[buff.node], buff, stats);
    }
    return stats;
}

/// Calls `affect(card, share)` for each card that an aura of `source` reaches.
Reads spread_auras(const Pool& pool, const State& state, const Card& source, auto&& affect) {
    const Scope scope = scope_of({.self = ref_to(source)});
    const Evaluator evaluate{pool, state, scope};
    const auto spread = [&](const Selector& cards, const AuraShare& share) {
        if (share == AuraShare{.source = share.source}) return;
        evaluate.for_each_live(cards, [&](const Card& card) { affect(card, share); });
    };
    Reads reads;
    for_each_ability(pool, state, source, [&](AbilityId id) {
        const Ability& aura = pool[id];
        if (aura.kind != AbilityKind::aura) return;
        if (aura.prices_own_card() != (source.zone == Zone::hand)) return;
        reads |= aura.reads;
        if (!evaluate.holds(aura.check)) return;
        spread(*aura.of, {aura.owner, evaluate.amount(aura.attack), evaluate.amount(aura.health),
                          evaluate.amount(aura.cost), aura.keywords});
    });
    for (const Buff& buff : state.buffs) {
        if (buff.card != source.handle) continue;
        const Node& node = pool[buff.node];
        if (!node.cards) continue;
        reads |= node.reads;
        spread(*node.cards, {.source = node.owner, .cost = saturate(buff.cost * buff.copies)});
    }
    return reads;
}

/// Returns the heroes that have a weapon.
SlotSet arm_heroes(State& state) {
    SlotSet armed = 0;
    for (const Seat seat : both_seats) {
        if (const Card* weapon = state.find(state.weapon(seat))) {
            Card& hero = state.hero(seat);
            hero.now.attack = saturate(hero.now.attack + weapon->now.attack);
            hero.now.keywords |= weapon->now.keywords & wielded;
            armed |= state.slot_bit(hero);
        }
    }
    return armed;
}

/// What auras add to one card. The sums are wide, so that saturation does not depend on the order
/// of the slots, and they start unset, since few cards need one.
struct AuraSum {
    int cost, attack, health;
};

/// Adds the auras to cards that have their own stats. Returns the cards that any reaches, and puts
/// in `old_max_health` what those that were not `known` there had.
SlotSet apply_auras(const Pool& pool, State& state, SlotSet known,
                    std::span<Number> old_max_health) {
    std::array<AuraSum, State::listening_slots> sums;
    std::array<Keywords, State::listening_slots> keywords;
    SlotSet reached = 0;
    Reads reads;
    state.for_each_in(state.aura_sources, [&](const Card& source) {
        reads |= spread_auras(pool, state, source, [&](const Card& card, const AuraShare& share) {
            AuraSum& sum = sums[state.slot_of(card)];
            if ((reached & state.slot_bit(card)) == 0) sum = {};
            reached |= state.slot_bit(card);
            sum = {sum.cost + share.cost, sum.attack + share.attack, sum.health + share.health};
            keywords[state.slot_of(card)] |= share.keywords;
        });
    });
    state.aura_zones = reads.zones;
    state.auras_read_anything = reads.anything;
    state.for_each_in(reached, [&](Card& card) {
        const std::size_t slot = state.slot_of(card);
        if ((known & state.slot_bit(card)) == 0) old_max_health[slot] = card.now.max_health;
        const Stats own = buffed_stats(pool, state, card);
        card.now = within_bounds(
            pool[card.id], card,
            {saturate(own.cost + sums[slot].cost), saturate(own.attack + sums[slot].attack),
             saturate(own.max_health + sums[slot].health), own.keywords | keywords[slot]});
    });
    return reached;
}

}  // namespace

Stats own_stats(const Pool& pool, const State& state, const Card& card) {
    return within_bounds(pool[card.id], card, buffed_stats(pool, state, card));
}

SlotSet refresh_altered(const Pool& pool, State& state) {
    SlotSet changed = 0;
    // An aura may depend on damage. That only falls here, so this ends.
    for (bool is_settled = false; !is_settled;) {
        std::array<Number, State::listening_slots> old_max_health;
        const SlotSet stale = state.altered & state.occupied;
        state.for_each_in(stale, [&](Card& card) {
            old_max_health[state.slot_of(card)] = card.now.max_health;
            card.now = own_stats(pool, state, card);
        });
        state.aura_zones = {};
        state.auras_read_anything = false;
        const SlotSet reached =
            state.aura_sources == 0 ? 0 : apply_auras(pool, state, stale, old_max_health);
        is_settled = true;
        state.for_each_in(stale | reached, [&](Card& card) {
            const int fall = old_max_health[state.slot_of(card)] - card.now.max_health;
            if (fall <= 0 || card.damage == 0) return;
            card.damage = saturate(std::max(0, card.damage - fall));
            is_settled = !state.auras_read_anything;
        });
        state.altered = reached | arm_heroes(state);
        changed |= stale | reached;
    }
    return changed;
}

void refresh(const Pool& pool, State& state) {
    for (Card& power : std::span(state.slots).subspan(State::listening_slots)) {
        if (power.handle != Handle::none) power.now = own_stats(pool, state, power);
    }
    state.altered = every_slot;
    refresh_altered(pool, state);
}

std::vector<AuraOnCard> auras_in_effect(const Pool& pool, const State& state) {
    std::vector<AuraOnCard> auras;
    if (state.aura_sources == 0) return auras;
    State bare = state;
    bare.for_each_in(bare.altered & bare.occupied,
                     [&](Card& card) { card.now = own_stats(pool, bare, card); });
    bare.for_each_card([&](const Card& source) {
        if ((bare.aura_sources & bare.slot_bit(source)) == 0) return;
        spread_auras(pool, bare, source, [&](const Card& card, const AuraShare& share) {
            auras.push_back({card.handle, share});
        });
    });
    return auras;
}

}  // namespace cardhall::duel
