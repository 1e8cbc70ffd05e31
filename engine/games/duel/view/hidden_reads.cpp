#include "engine/games/duel/view/hidden_reads.hpp"

#include <algorithm>

namespace cardhall::duel {

bool HiddenReads::finds_unknown(const Selector& selector) const {
    const Zones zones = selector.zones;
    if (has_unknown_moved) {
        return !(zones & Zones{Zone::hand, Zone::deck, Zone::graveyard, Zone::exile}).empty() ||
               selector.anchor == Anchor::it || selector.anchor == Anchor::chosen;
    }
    const Allegiance own_side = is_own ? Allegiance::friendly : Allegiance::enemy;
    return zones.has(Zone::deck) || (zones.has(Zone::hand) && selector.side != own_side);
}

bool HiddenReads::in_numbers_of(const Selector& selector) const {
    return in(selector.count) || std::ranges::any_of(selector.stats, [&](const StatTest& test) {
               return in(test.range);
           });
}

bool HiddenReads::in_count_of(const Part<Selector>& selector) const {
    return selector && (in_numbers_of(*selector) ||
                        (finds_unknown(*selector) && (selector->reads_faces() || selector->other)));
}

bool HiddenReads::in_cards_of(const Part<Selector>& selector) const {
    return selector && (in_numbers_of(*selector) || finds_unknown(*selector));
}

bool HiddenReads::in(const Range& range) const {
    return in(range.at_least) || (range.at_most != range.at_least && in(range.at_most));
}

bool HiddenReads::in(const Part<Amount>& amount) const {
    // What was remembered was looked at when it was stored.
    if (!amount || amount->kind == AmountKind::remembered) return false;
    if (amount->kind == AmountKind::history)
        return has_unknown_moved && amount->cards->reads_faces();
    return (amount->kind == AmountKind::count ? in_count_of(amount->cards)
                                              : in_cards_of(amount->cards)) ||
           in(amount->condition) ||
           std::ranges::any_of(amount->operands, [&](const Part<Amount>& one) { return in(one); });
}

bool HiddenReads::in(const Part<Condition>& condition) const {
    return condition &&
           (in_count_of(condition->cards) || in(condition->value) || in(condition->range) ||
            std::ranges::any_of(condition->operands,
                                [&](const Part<Condition>& one) { return in(one); }));
}

bool HiddenReads::in(const Node& node) const {
    return in_cards_of(node.target) || in(node.condition) || in(node.amount) || in(node.count) ||
           in(node.attack) || in(node.health) || in(node.cost);
}

bool HiddenReads::in(const Ability& ability) const {
    // What an aura does to an unknown card shows only to an effect that looks at that card.
    const auto in_filter = [&](const Part<Selector>& selector) {
        return selector && in_numbers_of(*selector);
    };
    return in(ability.check) || in_filter(ability.of) || in_filter(ability.by) ||
           std::ranges::any_of(ability.targets, in_filter) || in_cards_of(ability.redirect) ||
           in(ability.amount) || in(ability.attack) || in(ability.health) || in(ability.cost);
}

}  // namespace cardhall::duel
