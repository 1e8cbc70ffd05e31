#include "engine/bots/duel_card_traits.hpp"

namespace cardhall::duel {
namespace {

NAMED_ENUM(PlainTrait, cost, high_cost, attack, health, tribe, two_forms, hard_to_play,
           needs_target, on_own_turn, on_own_event, on_other_event, intercepts, activated,
           aura_attack, aura_health, aura_cost, aura_on_self, aura_keywords);

/// When an effect runs.
NAMED_ENUM(Occasion, played, leaving, repeatedly);

NAMED_ENUM(Yield, hit_creature, hit_anything, hit_all, hit_own, protect, remove_one, remove_all,
           strengthen_one, strengthen_all, weaken, gain_cards, lose_cards, summon, bring_back,
           counter, send_back, freeze, silence, steal, gain_mana, cheapen, mill, other);

constexpr std::size_t first_type = enum_count<PlainTrait>;
constexpr std::size_t first_keyword = first_type + enum_count<CardType>;
constexpr std::size_t first_effect = first_keyword + enum_count<Keyword>;
static_assert(first_effect + 2 * enum_count<Occasion> * enum_count<Yield> <= trait_count);

/// An amount that is worked out in play is taken to be small.
float size_of(const Part<Amount>& amount, float if_absent = 0) {
    if (!amount) return if_absent;
    return amount->kind == AmountKind::number
               ? std::clamp(static_cast<float>(amount->number), -10.0F, 10.0F)
               : 2.5F;
}

/// The cards that a node acts on, as far as the card's text says.
struct Aim {
    bool is_many = false;
    bool is_own = false;
    bool reaches_hero = false;
};

Aim aim_of(const Ability& ability, const Node& node) {
    const Selector* selector = node.target.get();
    if (selector == nullptr) return {};
    if (selector->anchor == Anchor::target && !ability.targets.empty()) {
        const Selector& target = *ability.targets[0];
        return {false, target.side == Allegiance::friendly, target.zones.has(Zone::hero)};
    }
    return {(!selector->anchor && selector->pick == Pick::all) || selector->anchor == Anchor::each,
            selector->side == Allegiance::friendly || selector->anchor == Anchor::self ||
                selector->anchor == Anchor::your_hero,
            selector->anchor == Anchor::enemy_hero || selector->zones.has(Zone::hero)};
}

/// What a node is for, and how much of it there is: about 1 for a strong effect.
std::pair<Yield, float> yield_of(const Pool& pool, const Ability& ability, const Node& node) {
    const auto is = [&](auto... names) { return ((node.type->name == names) || ...); };
    const Aim aim = aim_of(ability, node);
    const float amount = size_of(node.amount) / 4;
    const float count = size_of(node.count, 1);
    if (is("damage")) {
        const Yield single = aim.reaches_hero ? Yield::hit_anything : Yield::hit_creature;
        return {aim.is_own ? Yield::hit_own : aim.is_many ? Yield::hit_all : single, amount};
    }
    if (is("heal", "armor")) return {Yield::protect, amount};
    if (is("destroy", "exile", "transform")) {
        return {aim.is_own    ? Yield::lose_cards
                : aim.is_many ? Yield::remove_all
                              : Yield::remove_one,
                0.5F};
    }
    if (is("buff", "grant", "set_stats")) {
        const float stats = (size_of(node.attack) + size_of(node.health) +
                             static_cast<float>(node.keywords.size())) /
                            4;
        const float lasting = node.duration == Duration::lasting ? 1 : 0.4F;
        if (stats < 0 || (is("set_stats") && !aim.is_own))
            return {Yield::weaken, std::abs(stats) * lasting};
        return {aim.is_many ? Yield::strengthen_all : Yield::strengthen_one, stats * lasting};
    }
    if (is("summon", "equip")) {
        const Definition& made = pool[node.card];
        return {Yield::summon,
                count *
                    static_cast<float>(node.from ? 6 : std::min(made.attack + made.health, 20)) /
                    6};
    }
    if (is("draw", "search", "discover", "create"))
        return {node.who == Who::opponent ? Yield::lose_cards : Yield::gain_cards, count / 2};
    if (is("discard")) return {aim.is_own ? Yield::lose_cards : Yield::steal, 0.3F};
    if (is("resurrect", "deploy", "copy"))
        return {Yield::bring_back, node.target ? size_of(node.target->count, 1) / 2 : 0};
    if (is("counter", "redirect")) return {Yield::counter, is("counter") ? 1 : 0};
    if (is("return_to_hand", "shuffle_into_deck"))
        return {aim.is_own ? Yield::gain_cards : Yield::send_back, aim.is_many ? 1 : 0.3F};
    if (is("freeze", "skip_phase")) return {Yield::freeze, aim.is_many || !node.target ? 1 : 0};
    if (is("silence")) return {Yield::silence, aim.is_many ? 1 : 0};
    if (is("take_control")) return {Yield::steal, 1};
    if (is("mana")) return {Yield::gain_mana, node.mana == ManaKind::maximum ? 4 * amount : amount};
    if (is("change_cost", "change_next_cost")) return {Yield::cheapen, -size_of(node.cost) / 3};
    return {is("mill") ? Yield::mill : Yield::other, 0};
}

class Description {
public:
    explicit Description(const Pool& pool) : pool_(pool) {}

    void add(PlainTrait trait, float weight = 1) { add(index_of(trait), weight); }
    void add(std::size_t input, float weight) { weights_.at(input) += weight; }

    void add_ability(const Ability& ability, bool is_secret) {
        const bool is_about_itself = ability.of && ability.of->anchor == Anchor::self;
        Occasion occasion = Occasion::repeatedly;
        if (ability.kind == AbilityKind::play || is_secret) occasion = Occasion::played;
        if (is_about_itself && ability.moment == Moment::destroyed) occasion = Occasion::leaving;
        if (ability.kind == AbilityKind::aura) {
            add(PlainTrait::aura_attack, size_of(ability.attack) / 2);
            add(PlainTrait::aura_health, size_of(ability.health) / 2);
            add(PlainTrait::aura_cost, std::abs(size_of(ability.cost)) / 2);
            add(PlainTrait::aura_keywords, static_cast<float>(ability.keywords.size()));
            if (is_about_itself) add(PlainTrait::aura_on_self);
        }
        if (ability.kind == AbilityKind::before) add(PlainTrait::intercepts);
        if (ability.kind == AbilityKind::activated) add(PlainTrait::activated);
        if (ability.kind == AbilityKind::trigger && occasion != Occasion::leaving) {
            add(!ability.of       ? PlainTrait::on_own_turn
                : is_about_itself ? PlainTrait::on_own_event
                                  : PlainTrait::on_other_event);
        }
        if (!ability.targets.empty()) add(PlainTrait::needs_target);
        add_effect(ability, ability.resolve, occasion, ability.check ? uncertain : 1);
    }

    /// No trait may go far beyond what the network has seen.
    [[nodiscard]] Recipe recipe() const {
        Recipe terms;
        for (std::size_t input = 0; input < weights_.size(); ++input) {
            if (weights_[input] != 0)
                terms.push_back({input, std::clamp(weights_[input], -2.5F, 2.5F)});
        }
        return terms;
    }

private:
    /// The share that is counted of an effect which may not happen.
    static constexpr float uncertain = 0.6F;

    void add_effect(const Ability& ability, NodeId id, Occasion occasion, float share) {
        if (id == NodeId::none) return;
        const Node& node = pool_[id];
        if (!node.type->traits.has(NodeTrait::control)) {
            const auto [yield, size] = yield_of(pool_, ability, node);
            const std::size_t input =
                first_effect + 2 * (index_of(occasion) * enum_count<Yield> + index_of(yield));
            add(input, share);
            add(input + 1, share * size);
            return;
        }
        const float rounds = node.body.empty() ? 1 : size_of(node.amount, 1);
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
    std::array<float, trait_count> weights_{};
};

}  // namespace

Recipe traits_of(const Pool& pool, CardId id, bool is_in_hand) {
    const Definition& card = pool[id];
    Description description(pool);
    description.add(first_type + index_of(card.type), 1);
    if (card.tribe != TribeId::none) description.add(PlainTrait::tribe);
    if (card.form != CardId::none) description.add(PlainTrait::two_forms);
    bool has_ability = false;
    for (const AbilityId ability : card.abilities) {
        if (!is_in_hand && pool[ability].kind == AbilityKind::play) continue;
        description.add_ability(pool[ability], card.type == CardType::secret);
        has_ability = true;
    }
    // The cost is the best guide to how strong an ability is.
    if (is_in_hand || has_ability)
        description.add(PlainTrait::cost, static_cast<float>(card.cost) / 5);
    if (!is_in_hand) return description.recipe();
    description.add(PlainTrait::high_cost, static_cast<float>(std::max(0, card.cost - 3)) / 4);
    description.add(PlainTrait::attack, static_cast<float>(card.attack) / 5);
    description.add(PlainTrait::health, static_cast<float>(card.health) / 5);
    if (card.play_if || card.extra_cost.card || card.extra_cost.health > 0)
        description.add(PlainTrait::hard_to_play);
    for (const Keyword keyword : card.keywords)
        description.add(first_keyword + index_of(keyword), 1);
    return description.recipe();
}

}  // namespace cardhall::duel
