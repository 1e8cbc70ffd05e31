#include "engine/games/duel/bot/card_traits.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/games/duel/nodes/benefits.hpp"

namespace cardhall::duel {
namespace {

NAMED_ENUM(PlainTrait, cost, high_cost, attack, health, bulk, tribe, two_forms, form_attack,
           form_health, hard_to_play, optional_cost, pays_x, pays_health, pays_mana, pays_counters,
           needs_target, has_check, on_own_turn, on_enemy_turn, on_own_event, on_other_event,
           once_a_turn, intercepts, activated, at_any_time, from_hand, from_graveyard, aura_attack,
           aura_health, aura_cost, aura_on_self, passing_buff, adds_counters);

/// When an effect runs.
NAMED_ENUM(Occasion, played, leaving, repeatedly);

/// Why an ability selects cards: to act on them, or to watch, count or test them.
NAMED_ENUM(Purpose, acting, watching);
NAMED_ENUM(FilterTrait, friendly, enemy, neighbours, all, random, ranked, damaged, frozen,
           exhausted, equipped, keyword, counter, link);

/// A run of inputs: one for each value of `Key`, in each of its `copies`.
template <class Key, std::size_t Size = enum_count<Key>>
struct Section {
    std::size_t first = 0;
    std::size_t copies = 1;

    [[nodiscard]] constexpr std::size_t end() const { return first + copies * Size; }
    [[nodiscard]] constexpr std::size_t at(Key key, std::size_t copy = 0) const {
        return first + copy * Size + index_of(key) % Size;
    }
};

/// Nodes and tribes are told apart by a hash of their names, so that new ones disturb no others.
enum class NameHash : std::uint32_t {};

NameHash hash_of_name(std::string_view name) {
    std::uint32_t hash = 0;
    for (const char letter : name) hash = (hash + static_cast<std::uint8_t>(letter)) * 0x9E3779B1U;
    return static_cast<NameHash>(hash >> 16U);
}

namespace section {
constexpr std::size_t purposes = enum_count<Purpose>;
constexpr Section<PlainTrait> plain;
constexpr Section<CardType> type{plain.end()};
/// The card's own, and those that it gives.
constexpr Section<Keyword> keyword{type.end(), 2};
constexpr Section<CardRule> rule{keyword.end(), 2};
/// That it is there, and its size, for each occasion.
constexpr Section<BenefitKind> benefit{rule.end(), 2 * enum_count<Occasion>};
constexpr Section<NameHash, 96> node{benefit.end()};
/// The card's own, and those that it looks for.
constexpr Section<NameHash, 24> tribe{node.end(), 2};
constexpr Section<Moment> moment{tribe.end()};
constexpr Section<PaymentKind> payment{moment.end()};
constexpr Section<AmountKind> amount{payment.end()};
constexpr Section<Anchor> anchor{amount.end()};
/// A lower limit, and an upper one.
constexpr Section<Stat> limit{anchor.end(), 2};
constexpr Section<FilterTrait> filter{limit.end(), purposes};
constexpr Section<Zone> zone{filter.end(), purposes};
constexpr Section<CardType> wanted_type{zone.end(), purposes};
constexpr std::size_t end = wanted_type.end();
}  // namespace section

class Description {
public:
    explicit Description(const Pool& pool) : pool_(pool) {}

    void add(PlainTrait trait, float weight = 1) { add(section::plain.at(trait), weight); }
    void add(std::size_t input, float weight = 1) { weights_.at(input) += weight; }
    void add_number(PlainTrait trait, int number, float usual) {
        add(trait, static_cast<float>(number) / usual);
    }
    void add_tribe(TribeId tribe, bool is_wanted) {
        note(section::tribe.at(hash_of_name(pool_[tribe].id), is_wanted ? 1 : 0));
    }

    void add_keywords(Keywords keywords, CardRules rules, bool are_given) {
        for (const Keyword keyword : keywords& built_in_keywords)
            note(section::keyword.at(keyword, are_given ? 1 : 0));
        for (const CardRule rule : rules) note(section::rule.at(rule, are_given ? 1 : 0));
    }

    void add_cost(const ExtraCost& cost) {
        for (const CardPayment& payment : cost.payments)
            add(section::payment.at(payment.kind), static_cast<float>(payment.count));
        add_number(PlainTrait::pays_health, cost.health, 3);
        add_number(PlainTrait::pays_mana, cost.mana, 3);
        add_number(PlainTrait::pays_counters, cost.counters, 2);
        if (cost.has_x) add(PlainTrait::pays_x);
    }

    void add_condition(const Part<Condition>& condition) {
        if (!condition) return;
        add_selector(condition->cards, Purpose::watching);
        add_amount(condition->value);
        for (const Part<Condition>& operand : condition->operands) add_condition(operand);
    }

    void add_ability(const Ability& ability, bool is_secret) {
        const bool is_about_itself = ability.of && ability.of->anchor == Anchor::self;
        Occasion occasion = Occasion::repeatedly;
        if (ability.kind == AbilityKind::play || is_secret || ability.locus == Locus::hand)
            occasion = Occasion::played;
        if (ability.locus == Locus::graveyard) occasion = Occasion::leaving;
        if (is_about_itself && ability.moment == Moment::destroyed) occasion = Occasion::leaving;
        if (ability.locus == Locus::hand) add(PlainTrait::from_hand);
        if (ability.locus == Locus::graveyard) add(PlainTrait::from_graveyard);
        switch (ability.kind) {
            case AbilityKind::aura: add_aura(ability, is_about_itself); break;
            case AbilityKind::activated: add_use(ability); break;
            case AbilityKind::before: add(PlainTrait::intercepts); [[fallthrough]];
            case AbilityKind::trigger: add_moment(ability, is_about_itself); break;
            case AbilityKind::play:
            case AbilityKind::delayed: break;
        }
        if (!ability.targets.empty()) add(PlainTrait::needs_target);
        for (const Part<Selector>& target : ability.targets) add_selector(target, Purpose::acting);
        if (ability.check) add(PlainTrait::has_check);
        add_condition(ability.check);
        add_effect(ability, ability.resolve, occasion, ability.check ? uncertain : 1);
    }

    /// No trait may go far beyond what the network has seen.
    [[nodiscard]] SparseInput terms() const {
        constexpr std::size_t usual_terms = 32;
        SparseInput inputs;
        inputs.reserve(usual_terms);
        for (std::size_t input = 0; input < weights_.size(); ++input) {
            if (weights_[input] != 0)
                inputs.push_back({input, std::clamp(weights_[input], -2.5F, 2.5F)});
        }
        return inputs;
    }

private:
    /// The share that is counted of an effect which may not happen.
    static constexpr float uncertain = 0.6F;
    /// A detail says less about a card than its effects do, and so should count for less in a card
    /// that the network has never met.
    static constexpr float detail = 0.5F;

    void note(std::size_t input) { weights_.at(input) = detail; }

    void add_aura(const Ability& aura, bool is_about_itself) {
        add(PlainTrait::aura_attack, benefit::estimate(aura.attack) / 2);
        add(PlainTrait::aura_health, benefit::estimate(aura.health) / 2);
        add(PlainTrait::aura_cost, benefit::estimate(aura.cost) / 2);
        if (is_about_itself) add(PlainTrait::aura_on_self);
        add_keywords(aura.keywords, aura.rules, /*are_given=*/true);
        add_selector(aura.of, Purpose::watching);
        for (const Part<Amount>* amount : {&aura.attack, &aura.health, &aura.cost})
            add_amount(*amount);
    }

    void add_use(const Ability& use) {
        add(PlainTrait::activated);
        if (use.is_instant) add(PlainTrait::at_any_time);
        add_number(PlainTrait::pays_mana, use.mana, 3);
        add_cost(use.extra_cost);
    }

    void add_moment(const Ability& ability, bool is_about_itself) {
        note(section::moment.at(ability.moment));
        add(ability.of ? is_about_itself ? PlainTrait::on_own_event : PlainTrait::on_other_event
            : ability.whose == Who::opponent ? PlainTrait::on_enemy_turn
                                             : PlainTrait::on_own_turn);
        if (ability.spent != BuffId::none) add(PlainTrait::once_a_turn);
        if (!is_about_itself) add_selector(ability.of, Purpose::watching);
    }

    void add_selector(const Part<Selector>& part, Purpose purpose) {
        if (!part) return;
        const Selector& selector = *part;
        const std::size_t copy = index_of(purpose);
        const auto note_if = [&](bool holds, FilterTrait trait) {
            if (holds) note(section::filter.at(trait, copy));
        };
        if (selector.anchor && purpose == Purpose::acting)
            note(section::anchor.at(*selector.anchor));
        for (const Zone zone : selector.zones) note(section::zone.at(zone, copy));
        for (const CardType type : selector.types) note(section::wanted_type.at(type, copy));
        if (selector.tribe != TribeId::none) add_tribe(selector.tribe, /*is_wanted=*/true);
        note_if(selector.side == Allegiance::friendly, FilterTrait::friendly);
        note_if(selector.side == Allegiance::enemy, FilterTrait::enemy);
        note_if(selector.next_to.has_value(), FilterTrait::neighbours);
        note_if(!selector.anchor && selector.pick == Pick::all, FilterTrait::all);
        note_if(selector.pick == Pick::random, FilterTrait::random);
        note_if(selector.pick > Pick::top, FilterTrait::ranked);
        note_if(selector.damaged.has_value(), FilterTrait::damaged);
        note_if(selector.frozen.has_value(), FilterTrait::frozen);
        note_if(selector.exhausted.has_value(), FilterTrait::exhausted);
        note_if(selector.equipped.has_value(), FilterTrait::equipped);
        note_if(!selector.keywords.empty(), FilterTrait::keyword);
        note_if(selector.counter != CounterId::none, FilterTrait::counter);
        note_if(selector.link.has_value(), FilterTrait::link);
        for (const StatTest& test : selector.stats) {
            add(section::limit.at(test.stat, 0), benefit::estimate(test.range.at_least) / 4);
            add(section::limit.at(test.stat, 1), benefit::estimate(test.range.at_most) / 4);
        }
    }

    void add_amount(const Part<Amount>& amount) {
        if (!amount || amount->kind == AmountKind::number) return;
        note(section::amount.at(amount->kind));
        add_selector(amount->cards, Purpose::watching);
        add_condition(amount->condition);
        for (const Part<Amount>& operand : amount->operands) add_amount(operand);
    }

    void add_details(const Node& node) {
        if (!node.type->traits.has(NodeTrait::control))
            note(section::node.at(hash_of_name(node.type->name)));
        add_selector(node.target, Purpose::acting);
        add_selector(node.cards, Purpose::watching);
        for (const Part<Amount>* amount : {&node.amount, &node.count, &node.attack, &node.health})
            add_amount(*amount);
        add_condition(node.condition);
        add_keywords(node.keywords, node.rules, /*are_given=*/true);
        if (node.duration != Duration::lasting) note(section::plain.at(PlainTrait::passing_buff));
        if (node.counter != CounterId::none) note(section::plain.at(PlainTrait::adds_counters));
    }

    void add_effect(const Ability& ability, NodeId id, Occasion occasion, float share) {
        if (id == NodeId::none) return;
        const Node& node = pool_[id];
        add_details(node);
        if (const std::optional<Benefit> own = node.type->benefit({pool_, ability, node})) {
            add(section::benefit.at(own->kind, 2 * index_of(occasion)), share);
            add(section::benefit.at(own->kind, 2 * index_of(occasion) + 1), share * own->size);
            return;
        }
        const float rounds = node.body.empty() ? 1 : benefit::estimate(node.amount, 1);
        for (const NodeId part : node.body) add_effect(ability, part, occasion, share * rounds);
        add_effect(ability, node.then, occasion, share * uncertain);
        add_effect(ability, node.otherwise, occasion, share * (1 - uncertain));
        for (const Branch& branch : node.branches)
            add_effect(ability, branch.effect, occasion,
                       share / static_cast<float>(node.branches.size()));
        const Ability& later = pool_[node.ability];
        add_effect(later, later.resolve, occasion, share * uncertain);
    }

    const Pool& pool_;
    std::array<float, section::end> weights_{};
};

}  // namespace

std::size_t trait_count() {
    return section::end;
}

SparseInput traits_of(const Pool& pool, CardId id, bool is_in_hand) {
    const Definition& card = pool[id];
    Description description(pool);
    description.add(section::type.at(card.type));
    if (!card.tribes.empty()) description.add(PlainTrait::tribe);
    for (const TribeId tribe : card.tribes) description.add_tribe(tribe, /*is_wanted=*/false);
    if (card.form != CardId::none) {
        description.add(PlainTrait::two_forms);
        description.add_number(PlainTrait::form_attack, pool[card.form].attack - card.attack, 3);
        description.add_number(PlainTrait::form_health, pool[card.form].health - card.health, 3);
    }
    bool has_ability = false;
    pool.for_each_printed_ability(id, [&](AbilityId ability) {
        const Ability& own = pool[ability];
        if (!is_in_hand && (own.kind == AbilityKind::play || own.locus == Locus::hand)) return;
        description.add_ability(own, card.type == CardType::secret);
        has_ability = true;
    });
    // The cost is the best guide to how strong an ability is.
    if (is_in_hand || has_ability) description.add_number(PlainTrait::cost, card.cost, 5);
    if (!is_in_hand) return description.terms();
    description.add_number(PlainTrait::high_cost, std::max(0, card.cost - 3), 4);
    description.add_number(PlainTrait::attack, card.attack, 4);
    description.add_number(PlainTrait::health, card.health, 4);
    description.add_number(PlainTrait::bulk, card.attack * card.health, 25);
    if (card.play_if) description.add(PlainTrait::hard_to_play);
    description.add_condition(card.play_if);
    description.add_cost(card.extra_cost);
    if (!card.optional_cost.empty()) description.add(PlainTrait::optional_cost);
    description.add_keywords(card.keywords, card.rules, /*are_given=*/false);
    return description.terms();
}

}  // namespace cardhall::duel
