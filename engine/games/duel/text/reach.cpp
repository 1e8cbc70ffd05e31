#include "engine/games/duel/text/reach.hpp"

namespace cardhall::duel {

CardTypes possible_types(const Selector& selector) {
    const Zones zones = selector.next_to ? Zones{Zone::battlefield} : selector.zones;
    if (zones.empty()) return selector.types;
    const bool is_in_play = (zones - in_play).empty();
    CardTypes types;
    for (const CardType type : enum_values<CardType>) {
        const bool is_playable = type != CardType::hero && type != CardType::power;
        if (zones.has(home_of(type)) || (is_playable && !is_in_play)) types.add(type);
    }
    if (selector.types.empty()) return types;
    return (types & selector.types).empty() ? selector.types : types & selector.types;
}

CardTypes reach_of_buff(const Node& buff) {
    // These work on a relic too, which can be chosen and can deal damage.
    constexpr Keywords for_any_card{Keyword::stealth, Keyword::lifesteal, Keyword::venom};
    const bool suits_any_card =
        buff.cost || buff.ability != AbilityId::none || !(buff.keywords & for_any_card).empty() ||
        !(buff.keywords - built_in_keywords).empty() ||
        !(buff.rules & CardRules{CardRule::cannot_be_targeted, CardRule::stays_exhausted}).empty();
    return suits_any_card ? CardTypes{} : any_with_stats;
}

CardTypes reach_of(const Node& node) {
    if (!node.target) return {};
    if (node.buff != BuffId::none && !node.type->traits.has(NodeTrait::keeps_note))
        return reach_of_buff(node);
    return std::ranges::find(node.type->params, std::string_view("target"), &Param::name)->types;
}

CardTypes reach_on_target(const Pool& pool, const Ability& ability, Anchor target) {
    CardTypes types;
    bool takes_any = false;
    for_each_node_in(pool, ability.resolve, [&](const Node& node) {
        if (!node.target) return;
        const std::optional<Anchor> anchor = node.target->anchor;
        const bool acts_on_it = anchor == target || anchor == Anchor::it;
        if (acts_on_it) types |= reach_of(node);
        takes_any =
            takes_any || node.target->next_to == target || (acts_on_it && reach_of(node).empty());
    });
    return takes_any ? CardTypes{} : types;
}

Selector within(Selector selector, CardTypes reach) {
    if (selector.anchor || selector.tribe != TribeId::none || selector.card != CardId::none)
        return selector;
    // "A random creature from your deck" would promise that the pick never falls on a spell.
    const bool may_miss = selector.pick != Pick::all && selector.pick != Pick::chosen;
    if (may_miss && !(selector.zones - in_play).empty()) return selector;
    const CardTypes possible = possible_types(selector);
    const CardTypes types = possible.empty() ? reach : possible & reach;
    if (!types.empty() && types != possible) selector.types = types;
    return selector;
}

}  // namespace cardhall::duel
