#include "tests/engine/games/duel/vocabulary.hpp"

namespace cardhall::test {

using namespace duel;

void Vocabulary::add(const Pool& pool) {
    for (std::size_t i = 1; i < pool.cards.size(); ++i) add(pool, static_cast<CardId>(i));
}

void Vocabulary::add(const Pool& pool, CardId card) {
    const auto add_own = [&](const auto& table, std::size_t first) {
        for (std::size_t i = first; i < table.size() && table[i].owner == card; ++i) add(table[i]);
    };
    keywords |= pool[card].keywords;
    rules |= pool[card].own_rules;
    add_all(pool[card].play_if, pool[card].extra_cost, pool[card].optional_cost);
    pool.for_each_ability_of(pool[card].keywords, [&](AbilityId id) { add(pool[id]); });
    add_own(pool.abilities, index_of(pool[card].first_ability));
    add_own(pool.nodes, index_of(pool[card].first_node));
}

void Vocabulary::add(const Ability& ability) {
    if (ability.kind != AbilityKind::aura && ability.kind != AbilityKind::activated) {
        moments.add(ability.moment);
    }
    keywords |= ability.keywords;
    rules |= ability.rules;
    places.add(ability.locus);
    for (const Part<Selector>& target : ability.targets) add(target);
    add_all(ability.check, ability.extra_cost, ability.of, ability.by, ability.amount,
            ability.redirect, ability.attack, ability.health, ability.cost);
}

void Vocabulary::add(const ExtraCost& cost) {
    for (const CardPayment& part : cost.payments) {
        payments.add(part.kind);
        add(part.cards);
    }
}

void Vocabulary::add(const Node& node) {
    nodes.insert(node.type->name);
    keywords |= node.keywords;
    rules |= node.rules;
    add_all(node.target, node.cards, node.amount, node.count, node.attack, node.health, node.cost,
            node.condition);
}

void Vocabulary::add(const Part<Selector>& selector) {
    if (!selector) return;
    if (selector->anchor) anchors.add(*selector->anchor);
    picks.add(selector->pick);
    const bool may_be_hidden =
        !(selector->zones & hidden_zones).empty() || selector->anchor == Anchor::it;
    reads_hidden_faces = reads_hidden_faces || (may_be_hidden && selector->reads_faces());
    add(selector->count);
    for (const StatTest& test : selector->stats) add_all(test.range.at_least, test.range.at_most);
}

void Vocabulary::add(const Part<Amount>& amount) {
    if (!amount) return;
    amounts.add(amount->kind);
    if (amount->cards && amount->kind != AmountKind::count) {
        const Selector& cards = *amount->cards;
        reads_hidden_faces = reads_hidden_faces || !(cards.zones & hidden_zones).empty() ||
                             cards.anchor == Anchor::it || cards.anchor == Anchor::chosen;
    }
    add_all(amount->cards, amount->condition);
    for (const Part<Amount>& operand : amount->operands) add(operand);
}

void Vocabulary::add(const Part<Condition>& condition) {
    if (!condition) return;
    conditions.add(condition->kind);
    add_all(condition->cards, condition->value, condition->range.at_least,
            condition->range.at_most);
    for (const Part<Condition>& operand : condition->operands) add(operand);
}

std::string missing_from(const std::set<std::string_view>& used) {
    std::string names;
    for (const NodeType& type : node_types()) {
        if (!used.contains(type.name)) names.append(type.name).append(" ");
    }
    return names;
}

}  // namespace cardhall::test
