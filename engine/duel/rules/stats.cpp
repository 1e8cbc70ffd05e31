#include "engine/duel/rules/stats.hpp"

#include "engine/duel/effects/evaluator.hpp"
#include "engine/duel/rules/instances.hpp"

namespace cardhall::duel {
namespace {

/// The keywords of a weapon that its hero fights with.
constexpr Keywords wielded{Keyword::flying, Keyword::frenzy, Keyword::lifesteal, Keyword::venom};

void for_each_instance(State& state, auto&& visit) {
    for (SlotSet set = state.occupied; set != 0; set &= set - 1) {
        const auto slot = static_cast<std::size_t>(std::countr_zero(set));
        visit(state.slots[slot], slot);
    }
    for (std::size_t slot = State::listening_slots; slot < State::slot_count; ++slot) {
        if (state.slots[slot].handle != Handle::none) visit(state.slots[slot], slot);
    }
}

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

/// Sets every card's stats to what they are before auras, and returns them unbounded.
std::array<Stats, State::slot_count> reset_to_own_stats(const Pool& pool, State& state) {
    std::array<Stats, State::slot_count> own;
    for_each_instance(state, [&](const Card& card, std::size_t slot) {
        own[slot] = printed_stats(pool[card.id], card);
    });
    for (const Buff& buff : state.buffs) {
        const auto slot = static_cast<std::size_t>(state.find(buff.card) - state.slots.data());
        apply_buff(pool[buff.node], buff, own[slot]);
    }
    for_each_instance(state, [&](Card& card, std::size_t slot) {
        card.now = within_bounds(pool[card.id], card, own[slot]);
    });
    return own;
}

/// Calls `affect(card, share)` for each card that an aura of `source` reaches.
void spread_auras(const Pool& pool, const State& state, const Card& source, auto&& affect) {
    const Scope scope{.trigger = {.self = ref_to(source)}};
    const Evaluator evaluate{pool, state, scope};
    const auto spread = [&](const Selector& cards, const AuraShare& share) {
        if (share == AuraShare{.source = share.source}) return;
        for (const CardRef& card : evaluate.select(cards)) {
            if (const Card* live = state.find(card.handle)) affect(*live, share);
        }
    };
    for_each_ability(pool, state, source, [&](AbilityId id) {
        const Ability& aura = pool[id];
        if (aura.kind != AbilityKind::aura) return;
        if (aura.prices_own_card() != (source.zone == Zone::hand)) return;
        if (!evaluate.holds(aura.check)) return;
        spread(*aura.of, {aura.owner, evaluate.amount(aura.attack), evaluate.amount(aura.health),
                          evaluate.amount(aura.cost), aura.keywords});
    });
    for (const Buff& buff : state.buffs) {
        const Node& node = pool[buff.node];
        if (buff.card != source.handle || !node.cards) continue;
        spread(*node.cards, {.source = node.owner, .cost = saturate(buff.cost * buff.copies)});
    }
}

void arm_heroes(State& state) {
    for (const Seat seat : both_seats) {
        if (const Card* weapon = state.find(state.weapon(seat))) {
            Stats& hero = state.hero(seat).now;
            hero.attack = saturate(hero.attack + weapon->now.attack);
            hero.keywords |= weapon->now.keywords & wielded;
        }
    }
}

/// Returns whether some card's damage changed, which an aura may depend on.
bool refresh_once(const Pool& pool, State& state) {
    std::array<Number, State::slot_count> old_max_health{};
    for_each_instance(state, [&](const Card& card, std::size_t slot) {
        old_max_health[slot] = card.now.max_health;
    });
    const std::array<Stats, State::slot_count> own = reset_to_own_stats(pool, state);

    // Wide sums, so that saturation does not depend on the order of the slots.
    struct Sum {
        int cost, attack, health;
        Keywords keywords;
    };
    std::array<Sum, State::slot_count> sums{};
    state.for_each_in(state.aura_sources, [&](const Card& source) {
        spread_auras(pool, state, source, [&](const Card& card, const AuraShare& share) {
            Sum& sum = sums[static_cast<std::size_t>(&card - state.slots.data())];
            sum = {sum.cost + share.cost, sum.attack + share.attack, sum.health + share.health,
                   sum.keywords | share.keywords};
        });
    });

    bool damage_changed = false;
    for_each_instance(state, [&](Card& card, std::size_t slot) {
        const Sum& sum = sums[slot];
        card.now = within_bounds(
            pool[card.id], card,
            {saturate(own[slot].cost + sum.cost), saturate(own[slot].attack + sum.attack),
             saturate(own[slot].max_health + sum.health), own[slot].keywords | sum.keywords});
        const int fall = old_max_health[slot] - card.now.max_health;
        if (fall <= 0 || card.damage == 0) return;
        card.damage = saturate(std::max(0, card.damage - fall));
        damage_changed = true;
    });
    arm_heroes(state);
    return damage_changed;
}

}  // namespace

Stats own_stats(const Pool& pool, const State& state, const Card& card) {
    Stats stats = printed_stats(pool[card.id], card);
    for (const Buff& buff : state.buffs) {
        if (buff.card == card.handle) apply_buff(pool[buff.node], buff, stats);
    }
    return within_bounds(pool[card.id], card, stats);
}

void refresh(const Pool& pool, State& state) {
    // Damage only falls here, so this ends.
    while (refresh_once(pool, state) && state.aura_sources != 0) {
    }
}

std::vector<AuraOnCard> auras_in_effect(const Pool& pool, const State& state) {
    std::vector<AuraOnCard> auras;
    if (state.aura_sources == 0) return auras;
    State bare = state;
    reset_to_own_stats(pool, bare);
    bare.for_each_card([&](const Card& source) {
        if ((bare.aura_sources & bare.slot_bit(source)) == 0) return;
        spread_auras(pool, bare, source, [&](const Card& card, const AuraShare& share) {
            auras.push_back({card.handle, share});
        });
    });
    return auras;
}

}  // namespace cardhall::duel
