#pragma once

// The auras at work, and the order in which they see each other. Only stats.cpp uses them.

#include "engine/games/duel/state/card_view.hpp"
#include "engine/games/duel/state/evaluator.hpp"
#include "engine/games/duel/state/instances.hpp"

namespace cardhall::duel {

/// One aura of a card, or one discount on it.
struct Aura {
    const Ability* ability = nullptr;
    const Buff* discount = nullptr;
    int copies = 1;
    int looks = 0;
    const ValueSet* looks_at = nullptr;
    /// A discount, or a card's own price in the hand. No aura sees these: the second is hidden.
    bool is_price = false;
};

/// Visits a card's printed auras, its keywords' and its granted ones and its discounts, as far as
/// its looks go. `lent` are keywords that other auras give it. Returns what they all depend on.
Reads for_each_aura(const Pool& pool, const State& state, const Card& source, Keywords lent,
                    auto&& visit) {
    Reads reads;
    int looks_left = max_aura_looks;
    const auto offer = [&](const Aura& aura, const Reads& more) {
        reads |= more;
        looks_left -= aura.looks;
        if (looks_left >= 0) visit(aura);
    };
    const auto offer_ability = [&](const Ability& aura, int copies) {
        const bool is_in_hand = source.zone == Zone::hand;
        if (aura.kind == AbilityKind::aura && aura.prices_own_card() == is_in_hand)
            offer({&aura, nullptr, copies, aura.looks, &aura.looks_at, is_in_hand}, aura.reads);
    };
    Keywords keywords = lent;
    if (!state.is(source, Mark::silenced)) {
        for (const AbilityId id : pool[source.id].abilities) offer_ability(pool[id], 1);
        keywords |= pool[source.id].keywords;
    }
    for_each_buff(state, source, [&](const Buff& buff) {
        offer_ability(pool[pool[buff.node].ability], buff.copies);
        keywords |= pool[buff.node].keywords;
    });
    pool.for_each_ability_of(keywords & pool.keywords_with_auras,
                             [&](AbilityId id) { offer_ability(pool[id], 1); });
    for_each_buff(state, source, [&](const Buff& buff) {
        const Node& node = pool[buff.node];
        if (node.is_discount)
            offer({nullptr, &buff, 1, node.looks, &node.looks_at, true}, node.reads);
    });
    return reads;
}

/// What one copy of an aura adds, and to which cards.
struct Reach {
    AuraShare share;
    SlotSet cards;
};

[[gnu::always_inline]] inline Reach reach_of(const Pool& pool, const State& state,
                                             const Card& source, const Aura& aura) {
    const Scope scope = scope_of({.self = ref_to(source)});
    const Evaluator evaluate{pool, state, scope};
    Reach reach;
    if (const Buff* buff = aura.discount) {
        reach.share = {.source = pool[buff->node].owner,
                       .cost = saturate(buff->cost * buff->copies)};
        if (pool[buff->node].type->traits.has(NodeTrait::sets_buff))
            reach.share = {.source = reach.share.source, .set_cost = buff->cost};
    } else if (const Ability& ability = *aura.ability; evaluate.holds(ability.check)) {
        reach.share = {ability.owner,
                       evaluate.amount(ability.attack),
                       evaluate.amount(ability.health),
                       evaluate.amount(ability.cost),
                       ability.keywords,
                       ability.rules};
        if (ability.sets_cost)
            reach.share.set_cost = std::max<Number>(0, std::exchange(reach.share.cost, 0));
    }
    if (reach.share == AuraShare{.source = reach.share.source}) return reach;
    reach.cards =
        evaluate.find(aura.discount ? *pool[aura.discount->node].cards : *aura.ability->of).cards;
    return reach;
}

/// Sorts the auras that look at values into rounds, so that each comes after all those that it
/// depends on, and the auras of a circle share a round. It goes by which values they look at and
/// give, and so by no order of the cards.
class AuraRounds {
public:
    static constexpr std::size_t round_of_prices = 2 * (value_count + 1);

    void add(const Aura& aura) {
        if (aura.is_price) return;
        for_each_value(aura.ability->gives,
                       [&](std::size_t value) { inputs_[value] |= *aura.looks_at; });
    }

    /// An aura depends on no more values than any that comes after it. Among those that depend on
    /// the same ones, those that also give one of them are a circle, which the others wait for.
    [[nodiscard]] std::size_t round_of(const Aura& aura) const {
        if (aura.is_price) return round_of_prices;
        ValueSet upstream = *aura.looks_at;
        for (ValueSet before; std::exchange(before, upstream) != upstream;)
            for_each_value(before, [&](std::size_t value) { upstream |= inputs_[value]; });
        const bool is_in_circle = (aura.ability->gives & upstream).any();
        return 2 * upstream.count() + (is_in_circle ? 0 : 1);
    }

private:
    static void for_each_value(ValueSet values, auto&& visit) {
        for (std::size_t value = 0; values.any(); ++value, values >>= 1) {
            if (values[0]) visit(value);
        }
    }

    /// By value: those that are looked at by the auras which give it.
    std::array<ValueSet, value_count> inputs_;
};

}  // namespace cardhall::duel
