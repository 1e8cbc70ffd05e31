#include "engine/games/duel/cards/summary.hpp"

namespace cardhall::duel {
namespace {

/// What a pick takes for each card, by drawing among them or by sorting them.
int looks_for(Pick pick) {
    if (pick == Pick::all) return 1;
    return pick < Pick::top ? 8 : 4;
}

/// The most cards that a selector can start from.
int candidates_of(const Part<Selector>& selector) {
    if (!selector) return 1;
    if (const auto start = selector->anchor ? selector->anchor : selector->next_to) {
        const int cards = start == Anchor::it || start == Anchor::chosen ? 16 : 1;
        return selector->anchor ? cards : 2 * cards;
    }
    std::size_t cards = 0;
    for (const Zone zone : selector->zones)
        cards += capacity_of(zone) * (selector->side || zone == Zone::chain ? 1 : 2);
    return std::max(1, static_cast<int>(cards));
}

/// Gathers what some expressions depend on.
struct ReadsOf {
    bool is_in_hand = false;  ///< the card whose expressions they are
    Reads reads;
    ValueSet values;
    /// Wide, since a faulty card is measured too.
    std::int64_t looks = 0;
    bool names_neighbours = false;
    bool names_targets = false;

    void add(const Range& range) {
        add(range.at_least);
        if (range.at_most != range.at_least) add(range.at_most);
    }

    void add(Stat stat, const Selector& cards) {
        // Off the hand a card's cost is the printed one.
        const bool may_be_in_hand =
            cards.zones.has(Zone::hand) || (is_in_hand && cards.anchor == Anchor::self);
        if (stat != Stat::cost || may_be_in_hand) values |= value_bit(stat);
    }

    void add(const Part<Selector>& selector) {
        if (!selector) return;
        looks += std::int64_t{candidates_of(selector)} * looks_for(selector->pick);
        names_neighbours |= selector->next_to.has_value();
        const std::optional<Anchor> start = selector->anchor ? selector->anchor : selector->next_to;
        names_targets |= start == Anchor::target || start == Anchor::second_target;
        const bool follows_chain = selector->zones.has(Zone::chain) || selector->link ||
                                   start == Anchor::attacker || start == Anchor::defender;
        const bool follows_row = selector->next_to || start == Anchor::bearer || selector->equipped;
        reads |= {selector->zones | (follows_row ? Zones{Zone::battlefield} : Zones{}),
                  follows_chain || selector->pick != Pick::all || !selector->keywords.empty() ||
                      selector->damaged || selector->dying};
        for (const Keyword keyword : selector->keywords) values |= value_bit(keyword);
        if (selector->equipped || selector->counter != CounterId::none)
            looks += std::int64_t{4} * candidates_of(selector);
        if (selector->dying) values |= value_bit(Stat::health);
        if (selector->pick > Pick::top) add(stat_ranked_by(selector->pick), *selector);
        for (const StatTest& test : selector->stats) {
            reads |= {.anything = test.stat == Stat::health};
            add(test.stat, *selector);
            add(test.range);
        }
        add(selector->count);
    }

    void add(const ExtraCost& cost) {
        for (const CardPayment& part : cost.payments) add(part.cards);
    }

    void add(const Part<Amount>& amount) {
        if (!amount) return;
        ++looks;
        constexpr EnumSet followed{AmountKind::number,    AmountKind::count, AmountKind::cost_of,
                                   AmountKind::attack_of, AmountKind::sum,   AmountKind::product,
                                   AmountKind::when};
        reads |= {.anything = !followed.has(amount->kind)};
        if (amount->kind == AmountKind::remembered) return;  // its operand is only for its wording
        if (amount->kind == AmountKind::history) looks += int{max_history};
        if (amount->kind == AmountKind::cost_of) add(Stat::cost, *amount->cards);
        if (amount->kind == AmountKind::attack_of) add(Stat::attack, *amount->cards);
        if (amount->kind == AmountKind::health_of) add(Stat::health, *amount->cards);
        add(amount->cards);
        add(amount->condition);
        for (const Part<Amount>& operand : amount->operands) add(operand);
    }

    void add(const Part<Condition>& condition) {
        if (!condition) return;
        ++looks;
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

int narrowed(std::int64_t looks) {
    return static_cast<int>(std::min<std::int64_t>(looks, max_looks + 1));
}

Part<Selector> target_of(const Ability& ability, std::size_t index) {
    return index < ability.targets.size() ? ability.targets[index] : nullptr;
}

int sets_of_targets(const Ability& ability) {
    return candidates_of(target_of(ability, 0)) * candidates_of(target_of(ability, 1));
}

ValueSet values_given_by(const Ability& aura) {
    ValueSet values;
    if (aura.attack) values |= value_bit(Stat::attack);
    if (aura.health) values |= value_bit(Stat::health);
    if (aura.cost) values |= value_bit(Stat::cost);
    for (const Keyword keyword : aura.keywords) values |= value_bit(keyword);
    return values;
}

Cause cause_of(const Definition& card) {
    if (card.stands_for) return Cause::ability;
    const CardType owner = card.type;
    constexpr CardTypes spells{CardType::spell, CardType::instant, CardType::secret};
    return spells.has(owner)          ? Cause::spell
           : owner == CardType::power ? Cause::power
                                      : Cause::ability;
}

std::int64_t ways_to_pay(const ExtraCost& cost) {
    std::int64_t ways = cost.has_x ? max_mana + 1 : 1;
    for (const CardPayment& part : cost.payments) {
        for (std::int64_t paid = 0; paid < static_cast<std::int64_t>(part.count); ++paid)
            ways = ways * std::max<std::int64_t>(candidates_of(part.cards) - paid, 1) / (paid + 1);
    }
    return ways;
}

void note_ability(Definition& card, AbilityId id, const Ability& ability) {
    if (ability.kind == AbilityKind::activated) card.uses[index_of(ability.locus)] = id;
    card.works_in_hand |= ability.locus == Locus::hand || ability.prices_own_card();
    card.works_in_graveyard |= ability.locus == Locus::graveyard;
    if (ability.locus != Locus::play) {
        if (ability.kind == AbilityKind::trigger)
            (ability.locus == Locus::hand ? card.awaits_in_hand : card.awaits_in_graveyard)
                .add(ability.moment);
        return;
    }
    card.has_instant_use |= ability.is_instant;
    if (ability.kind == AbilityKind::aura)
        (ability.prices_own_card() ? card.has_own_price : card.has_aura) = true;
    if (ability.kind == AbilityKind::before) card.has_before = true;
    if (ability.kind == AbilityKind::trigger || ability.kind == AbilityKind::before)
        card.awaits.add(ability.moment);
    if (ability.kind != AbilityKind::trigger) return;
    if (!ability.of) return card.awaits_phases.add(ability.phase);
    (ability.of->anchor == Anchor::self ? card.awaits_own : card.awaits_others).add(ability.moment);
}

int work_to_list(const Pool& pool, const Definition& card) {
    const Ability& play = pool[card.play];
    const int places = home_of(card.type) == Zone::battlefield ? int{max_battlefield} : 1;
    std::int64_t work = looks_to_play(card) + play.looks +
                        ways_to_pay_and_aim(play, card.extra_cost, card.optional_cost) * places;
    for (const AbilityId id : card.uses) {
        if (id != AbilityId::none)
            work += pool[id].looks + ways_to_pay_and_aim(pool[id], pool[id].extra_cost, {});
    }
    return static_cast<int>(work);
}

}  // namespace

Part<Selector> summarised(Selector selector) {
    selector.is_simple = !selector.faction && selector.keywords.empty() &&
                         selector.counter == CounterId::none && !selector.link &&
                         selector.card == CardId::none && !selector.tests_status() &&
                         selector.stats.empty();
    selector.is_bare = selector.is_simple && !selector.side && selector.types.empty() &&
                       selector.tribe == TribeId::none && !selector.other;
    selector.uses_masks =
        !selector.anchor && !selector.next_to && !(selector.zones & instance_zones).empty();
    if (selector.uses_masks) selector.zone_masks = MaskUnion(selector.zones & instance_zones);
    if (!selector.types.empty()) selector.type_masks = MaskUnion(selector.types);
    return std::make_shared<Selector>(std::move(selector));
}

void summarise(Ability& ability) {
    ability.check_names_targets = gather(ability.check).names_targets;
    const ReadsOf found = gather(ability.of, ability.by, ability.check, ability.amount,
                                 ability.redirect, ability.attack, ability.health, ability.cost,
                                 ability.extra_cost, target_of(ability, 0));
    // A second target is sought for each first one, and such a check is tried for each set.
    std::int64_t looks =
        found.looks + candidates_of(target_of(ability, 0)) * gather(target_of(ability, 1)).looks;
    if (ability.kind == AbilityKind::activated && ability.check_names_targets)
        looks += sets_of_targets(ability) * gather(ability.check).looks;
    ability.looks = narrowed(looks);
    if (ability.kind != AbilityKind::aura) return;
    ability.reads = found.reads;
    ReadsOf aura{.is_in_hand = ability.prices_own_card()};
    aura.add(ability.of);
    aura.add(ability.check);
    for (const Part<Amount>& amount : {ability.attack, ability.health, ability.cost})
        aura.add(amount);
    ability.looks_at = aura.values;
    ability.gives = values_given_by(ability);
}

void summarise(Node& node) {
    node.looks = narrowed(gather(node.target, node.cards, node.amount, node.count, node.attack,
                                 node.health, node.cost, node.condition)
                              .looks);
    if (!node.is_discount) return;
    const ReadsOf found = gather(node.cards);
    node.reads = found.reads;
    node.looks_at = found.values;
}

int looks_to_play(const Definition& card) {
    return narrowed(gather(card.play_if, card.extra_cost, card.optional_cost).looks);
}

std::int64_t ways_to_pay_and_aim(const Ability& ability, const ExtraCost& cost,
                                 const ExtraCost& optional) {
    return ways_to_pay(cost) * (optional.empty() ? 1 : 1 + ways_to_pay(optional)) *
           sets_of_targets(ability);
}

void summarise_abilities(Pool& pool) {
    for (Ability& ability : pool.abilities) {
        ability.cause = cause_of(pool[ability.owner]);
        if (const std::optional<Keyword> keyword = pool[ability.owner].stands_for;
            keyword && ability.kind == AbilityKind::aura)
            pool.keywords_with_auras.add(*keyword);
        pool.has_hidden_triggers |= ability.locus == Locus::hand &&
                                    ability.kind == AbilityKind::trigger &&
                                    (ability.of || ability.whose != Who::you);
        pool.cards[index_of(ability.owner)].minds_neighbours |=
            gather(ability.of, ability.check, ability.attack, ability.health, ability.cost,
                   ability.redirect)
                .names_neighbours;
    }
    for (const Node& node : pool.nodes) {
        pool.cards[index_of(node.owner)].minds_neighbours |=
            gather(node.target, node.cards, node.amount, node.condition).names_neighbours;
    }
    for (const Ability& ability : pool.abilities)
        pool.lends_auras |= !(ability.keywords & pool.keywords_with_auras).empty();
    for (const CardId owner : pool.card_ids()) {
        Definition& card = pool.cards[index_of(owner)];
        pool.for_each_printed_ability(owner, [&](AbilityId id) {
            note_ability(card, id, pool[id]);
            card.minds_neighbours |= pool[pool[id].owner].minds_neighbours;
        });
        card.rules = card.own_rules | pool.rules_of(card.keywords);
        card.has_ways_to_pay = card.extra_cost.has_choices() || !card.optional_cost.empty();
        card.work_to_list = work_to_list(pool, card);
        for (const TribeId tribe : card.tribes) pool.tribes[index_of(tribe)].types.add(card.type);
    }
}

}  // namespace cardhall::duel
