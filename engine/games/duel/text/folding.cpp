#include "engine/games/duel/text/folding.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace cardhall::duel {
namespace {

using duel::are_same;
using Operands = std::vector<Part<Amount>>;

Part<Amount> combined(AmountKind kind, Operands operands) {
    if (operands.size() == 1) return operands.front();
    return std::make_shared<Amount>(Amount{.kind = kind, .operands = std::move(operands)});
}

Part<Amount> opposite(const Part<Amount>& amount) {
    return folded({.kind = AmountKind::product, .operands = {constant(-1), amount}});
}

Operands opposites(Operands operands) {
    for (Part<Amount>& operand : operands) operand = opposite(operand);
    return operands;
}

/// A sum or a product, as one constant and the operands that are computed.
std::pair<int, Operands> gathered(const Amount& amount) {
    const bool adds = amount.kind == AmountKind::sum;
    int number = adds ? 0 : 1;
    Operands computed;
    for (const Part<Amount>& operand : amount.operands) {
        const Operands parts = operand->kind == amount.kind ? operand->operands : Operands{operand};
        for (const Part<Amount>& part : parts) {
            if (is_constant(part))
                number = saturate(adds ? number + part->number : number * part->number);
            else
                computed.push_back(part);
        }
    }
    return {number, std::move(computed)};
}

Part<Amount> folded_sum(const Amount& sum) {
    auto [number, terms] = gathered(sum);
    if (number != 0 || terms.empty()) terms.push_back(constant(number));
    if (terms.size() > 1 && std::ranges::all_of(terms, is_negative))
        return opposite(folded({.kind = AmountKind::sum, .operands = opposites(terms)}));
    std::ranges::stable_partition(terms, [](const auto& term) { return !is_negative(term); });
    return combined(AmountKind::sum, std::move(terms));
}

Part<Amount> folded_product(const Amount& product) {
    auto [number, factors] = gathered(product);
    if (number == 0 || factors.empty()) return constant(number);
    const Amount& first = *factors.front();
    const bool reverses_difference = number == -1 && factors.size() == 1 &&
                                     first.kind == AmountKind::sum &&
                                     is_negative(first.operands.back());
    if (reverses_difference)
        return folded({.kind = AmountKind::sum, .operands = opposites(first.operands)});
    if (number != 1) factors.insert(factors.begin(), constant(number));
    return combined(AmountKind::product, std::move(factors));
}

Part<Amount> folded_when(Amount when) {
    const Operands& results = when.operands;
    if (std::ranges::all_of(results, is_constant) && results[0]->number == results[1]->number)
        return results[0];
    const bool is_loss = std::ranges::all_of(results, [](const Part<Amount>& result) {
        return is_negative(result) || (is_constant(result) && result->number == 0);
    });
    if (!is_loss) return std::make_shared<Amount>(std::move(when));
    when.operands = opposites(when.operands);
    return opposite(std::make_shared<Amount>(std::move(when)));
}

bool are_same(const Range& one, const Range& other) {
    return are_same(one.at_least, other.at_least) && are_same(one.at_most, other.at_most);
}

bool are_same(const Part<Selector>& one, const Part<Selector>& other) {
    return one && other ? are_same(*one, *other) : one == other;
}

bool are_same(const Part<Condition>& one, const Part<Condition>& other) {
    if (!one || !other) return one == other;
    const auto same = [](const auto& a, const auto& b) { return are_same(a, b); };
    return one->kind == other->kind && one->who == other->who && one->cause == other->cause &&
           one->is_paid == other->is_paid && are_same(one->cards, other->cards) &&
           are_same(one->value, other->value) && are_same(one->range, other->range) &&
           std::ranges::equal(one->operands, other->operands, same);
}

}  // namespace

bool are_same(const Part<Amount>& one, const Part<Amount>& other) {
    return one && other && one != other ? are_same(*one, *other) : one == other;
}

bool are_same(const Amount& one, const Amount& other) {
    const auto plain_fields = [](const Amount& of) {
        return std::tie(of.kind, of.number, of.who, of.counter, of.moment, of.period);
    };
    const auto same = [](const auto& a, const auto& b) { return are_same(a, b); };
    return plain_fields(one) == plain_fields(other) && are_same(one.cards, other.cards) &&
           are_same(one.condition, other.condition) &&
           std::ranges::equal(one.operands, other.operands, same);
}

bool are_same(const Selector& one, const Selector& other) {
    const auto plain_fields = [](const Selector& of) {
        return std::tie(of.anchor, of.next_to, of.zones, of.side, of.types, of.tribe, of.faction,
                        of.keywords, of.counter, of.exhausted, of.equipped, of.link, of.card,
                        of.damaged, of.frozen, of.dying, of.other, of.pick);
    };
    const auto same = [](const StatTest& a, const StatTest& b) {
        return a.stat == b.stat && are_same(a.range, b.range);
    };
    return plain_fields(one) == plain_fields(other) && are_same(one.count, other.count) &&
           std::ranges::equal(one.stats, other.stats, same);
}

Part<Amount> constant(int number) {
    return std::make_shared<Amount>(Amount{.number = number});
}

bool is_constant(const Part<Amount>& amount) {
    return amount->kind == AmountKind::number;
}

Part<Amount> folded(Amount amount) {
    switch (amount.kind) {
        case AmountKind::sum: return folded_sum(amount);
        case AmountKind::product: return folded_product(amount);
        case AmountKind::when: return folded_when(std::move(amount));
        default: return std::make_shared<Amount>(std::move(amount));
    }
}

bool has_computed_number(const Node& node) {
    return std::ranges::any_of(
        std::array{node.amount, node.count, node.attack, node.health, node.cost},
        [](const Part<Amount>& one) { return one && !is_constant(one); });
}

bool is_negative(const Part<Amount>& amount) {
    if (!amount) return false;
    const Part<Amount>& sign = amount->kind == AmountKind::product ? amount->operands[0] : amount;
    return is_constant(sign) && sign->number < 0;
}

Part<Amount> without_sign(const Part<Amount>& amount) {
    return is_negative(amount) ? opposite(amount) : amount;
}

}  // namespace cardhall::duel
