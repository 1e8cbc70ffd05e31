#include "engine/games/duel/text/reading.hpp"

#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/reach.hpp"

namespace cardhall::duel {
namespace {

Part<Selector> narrowed_to(const Part<Selector>& selector, CardTypes reach) {
    return selector ? std::make_shared<Selector>(within(*selector, reach)) : nullptr;
}

bool is_one_card(std::optional<Anchor> anchor) {
    return anchor && anchor != Anchor::it && anchor != Anchor::chosen;
}

}  // namespace

Who Reading::of(Who who) const {
    if (!is_for_opponent || who == Who::both) return who;
    return who == Who::you ? Who::opponent : Who::you;
}

std::optional<Anchor> Reading::of(std::optional<Anchor> anchor) const {
    if (is_for_opponent && anchor == Anchor::your_hero) return Anchor::enemy_hero;
    return is_for_opponent && anchor == Anchor::enemy_hero ? Anchor::your_hero : anchor;
}

Range Reading::of(const Range& range) const {
    const Part<Amount> least = of(range.at_least);
    return {least, range.at_most == range.at_least ? least : of(range.at_most)};
}

Part<Selector> Reading::of(const Part<Selector>& original) const {
    if (!original) return nullptr;
    Selector selector = *original;
    selector.anchor = of(selector.anchor);
    selector.next_to = of(selector.next_to);
    selector.count = of(selector.count);
    for (StatTest& test : selector.stats) test.range = of(test.range);
    if (is_for_opponent && selector.side) {
        selector.side =
            selector.side == Allegiance::friendly ? Allegiance::enemy : Allegiance::friendly;
    }
    if (is_for_opponent && selector.pick == Pick::chosen)
        selector.opponent_chooses = !selector.opponent_chooses;
    const bool is_in_play = selector.next_to || !(selector.zones & in_play).empty();
    if (is_in_play && (selector.frozen == true || selector.damaged == true))
        selector = within(selector, selector.frozen == true ? any_character : any_with_stats);
    return std::make_shared<Selector>(std::move(selector));
}

Part<Amount> Reading::of(const Part<Amount>& original) const {
    if (!original || is_constant(original)) return original;
    if (original->kind == AmountKind::event_amount && event_amount) return constant(*event_amount);
    if (original->kind == AmountKind::x && x) return constant(*x);
    if (original->kind == AmountKind::remembered) {
        const std::optional<int> value = remembered.at(static_cast<std::size_t>(original->number));
        return value ? constant(*value) : original;
    }
    if (original->kind == AmountKind::count && is_one_card(original->cards->anchor)) {
        const Condition is_there{.kind = ConditionKind::any, .cards = of(original->cards)};
        return folded({.kind = AmountKind::when,
                       .condition = std::make_shared<Condition>(is_there),
                       .operands = {constant(1), constant(0)}});
    }
    Amount amount = *original;
    amount.who = of(amount.who);
    amount.cards = of(amount.cards);
    const bool adds_stats =
        EnumSet{AmountKind::attack_of, AmountKind::health_of, AmountKind::damage_on}.has(
            amount.kind);
    if (adds_stats && amount.cards && amount.cards->pick == Pick::all)
        amount.cards = narrowed_to(amount.cards, any_with_stats);
    amount.condition = of(amount.condition);
    for (Part<Amount>& operand : amount.operands) operand = of(operand);
    return folded(std::move(amount));
}

Part<Condition> Reading::of(const Part<Condition>& original) const {
    if (!original) return nullptr;
    Condition condition = *original;
    condition.cards = of(condition.cards);
    condition.value = of(condition.value);
    condition.range = of(condition.range);
    condition.who = of(condition.who);
    for (Part<Condition>& operand : condition.operands) operand = of(operand);
    return std::make_shared<Condition>(std::move(condition));
}

Node Reading::of(Node node) const {
    node.target = narrowed_to(of(node.target), reach_of(node));
    node.cards = of(node.cards);
    for (Part<Amount>* amount : {&node.amount, &node.count, &node.attack, &node.health, &node.cost})
        *amount = of(*amount);
    node.condition = of(node.condition);
    node.who = of(node.who);
    return node;
}

Ability Reading::of(Ability ability) const {
    ability.check = of(ability.check);
    for (Part<Selector>& target : ability.targets) target = of(target);

    ability.of = of(ability.of);
    ability.by = of(ability.by);
    ability.whose = of(ability.whose);
    ability.redirect = narrowed_to(of(ability.redirect), any_character);
    for (Part<Amount>* amount : {&ability.amount, &ability.attack, &ability.health, &ability.cost})
        *amount = of(*amount);
    return ability;
}

}  // namespace cardhall::duel
