#include "engine/duel/cards/summary.hpp"

namespace cardhall::duel {
namespace {

/// Gathers what some expressions depend on.
struct ReadsOf {
    Reads reads;
    bool names_neighbours = false;

    void add(const Range& range) {
        add(range.at_least);
        add(range.at_most);
    }

    void add(const Part<Selector>& selector) {
        if (!selector) return;
        names_neighbours |= selector->next_to.has_value();
        const std::optional<Anchor> start = selector->anchor ? selector->anchor : selector->next_to;
        const bool follows_chain = selector->zones.has(Zone::chain) || selector->link ||
                                   start == Anchor::attacker || start == Anchor::defender;
        reads |= {selector->next_to ? Zones{Zone::battlefield} : selector->zones,
                  follows_chain || selector->pick != Pick::all || selector->keyword ||
                      selector->damaged || selector->dying};
        for (const StatTest& test : selector->stats) {
            reads |= {.anything = test.stat == Stat::health};
            add(test.range);
        }
        add(selector->count);
    }

    void add(const Part<Amount>& amount) {
        if (!amount) return;
        constexpr EnumSet followed{AmountKind::number,    AmountKind::count, AmountKind::cost_of,
                                   AmountKind::attack_of, AmountKind::sum,   AmountKind::product,
                                   AmountKind::when};
        reads |= {.anything = !followed.has(amount->kind)};
        add(amount->cards);
        add(amount->condition);
        for (const Part<Amount>& operand : amount->operands) add(operand);
    }

    void add(const Part<Condition>& condition) {
        if (!condition) return;
        reads |= {.anything = condition->kind == ConditionKind::turn};
        add(condition->cards);
        add(condition->value);
        add(condition->range);
        for (const Part<Condition>& operand : condition->operands) add(operand);
    }
};

ReadsOf gather(const auto&... parts) {
    ReadsOf gathered;
    (gathered.add(parts), ...);
    return gathered;
}

}  // namespace

void summarise_abilities(Pool& pool) {
    for (Ability& ability : pool.abilities) {
        const ReadsOf found = gather(ability.of, ability.check, ability.attack, ability.health,
                                     ability.cost, ability.redirect);
        if (ability.kind == AbilityKind::aura) ability.reads = found.reads;
        pool.cards[index_of(ability.owner)].minds_neighbours |= found.names_neighbours;
    }
    for (Node& node : pool.nodes) {
        if (node.buff != BuffId::none) node.reads = gather(node.cards).reads;
        pool.cards[index_of(node.owner)].minds_neighbours |=
            gather(node.target, node.cards, node.amount, node.condition).names_neighbours;
    }
    for (Definition& card : pool.cards) {
        for (const AbilityId id : card.abilities) {
            const Ability& ability = pool[id];
            const bool is_trigger = ability.kind == AbilityKind::trigger;
            if (is_trigger || ability.kind == AbilityKind::before) card.awaits.add(ability.moment);
            if (is_trigger && ability.of && ability.of->anchor == Anchor::self)
                card.awaits_own.add(ability.moment);
            if (ability.kind == AbilityKind::before) card.has_before = true;
            if (ability.kind == AbilityKind::aura) card.has_aura = true;
        }
    }
}

}  // namespace cardhall::duel
