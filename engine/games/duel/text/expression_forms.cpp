#include "engine/games/duel/text/expression_forms.hpp"

#include <algorithm>
#include <array>

#include "engine/games/duel/text/folding.hpp"

namespace cardhall::duel::phrasing {

std::string_view side_of(const Selector& selector) {
    return selector.side ? name_of(*selector.side) : "any";
}

bool is_filtered(const Selector& selector) {
    return selector.tribe != TribeId::none || selector.faction || !selector.keywords.empty() ||
           selector.counter != CounterId::none || selector.card != CardId::none ||
           selector.tests_status() || selector.other || selector.link || !selector.stats.empty();
}

bool is_whole_hand(const Selector& selector) {
    return selector.zones == Zones{Zone::hand} && selector.pick == Pick::all &&
           selector.types.empty() && !is_filtered(selector);
}

Selector kind_of_card(const Selector& selector) {
    return {.next_to = selector.next_to,
            .zones = selector.zones,
            .types = selector.types,
            .tribe = selector.tribe,
            .link = selector.link,
            .card = selector.card};
}

std::size_t target_index(std::optional<Anchor> anchor) {
    if (anchor == Anchor::target) return 0;
    return anchor == Anchor::second_target ? 1 : max_targets;
}

bool is_arithmetic(const Amount& amount) {
    return amount.kind == AmountKind::sum || amount.kind == AmountKind::product;
}

bool is_one(const Part<Amount>& amount) {
    return !amount || (is_constant(amount) && amount->number == 1);
}

bool is_plain(const Range& range) {
    return (!range.at_least || is_constant(range.at_least)) &&
           (!range.at_most || is_constant(range.at_most));
}

PerCard per_card(const Amount& amount) {
    const bool is_scaled = amount.kind == AmountKind::product && amount.operands.size() == 2 &&
                           is_constant(amount.operands[0]);
    const Amount& count = is_scaled ? *amount.operands[1] : amount;
    constexpr Moments of_amounts{Moment::damaged, Moment::healed, Moment::attacks};
    const bool has_units =
        count.kind == AmountKind::counters_on ||
        (count.kind == AmountKind::history && !of_amounts.has(count.moment)) ||
        (count.kind == AmountKind::count && !count.cards->anchor && count.cards->pick == Pick::all);
    return has_units ? PerCard{is_scaled ? amount.operands[0]->number : 1, &count} : PerCard{};
}

bool has_qualifier(const Node& node) {
    return std::ranges::any_of(
        std::array{node.amount, node.count, node.attack, node.health, node.cost},
        [](const Part<Amount>& one) {
            return one && (per_card(*one).count != nullptr || one->kind == AmountKind::when);
        });
}

const Param* find_param(const Node& node, std::string_view name) {
    const auto found = std::ranges::find(node.type->params, name, &Param::name);
    return found == node.type->params.end() ? nullptr : &*found;
}

}  // namespace cardhall::duel::phrasing
