#include "engine/games/duel/bot/card_traits.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/games/duel/nodes/benefits.hpp"

namespace cardhall::duel {
namespace {

NAMED_ENUM(PlainTrait, cost, high_cost, attack, health, tribe, two_forms, hard_to_play,
           needs_target, on_own_turn, on_own_event, on_other_event, intercepts, activated,
           aura_attack, aura_health, aura_cost, aura_on_self, aura_keywords);

/// When an effect runs.
NAMED_ENUM(Occasion, played, leaving, repeatedly);

constexpr std::size_t first_type = enum_count<PlainTrait>;
constexpr std::size_t first_keyword = first_type + enum_count<CardType>;
constexpr std::size_t first_effect = first_keyword + enum_count<Keyword>;
static_assert(first_effect + 2 * enum_count<Occasion> * enum_count<BenefitKind> <= trait_count);

class Description {
public:
    explicit Description(const Pool& pool) : pool_(pool) {}

    void add(PlainTrait trait, float weight = 1) { add(index_of(trait), weight); }
    void add(std::size_t input, float weight) { weights_.at(input) += weight; }

    void add_ability(const Ability& ability, bool is_secret) {
        const bool is_about_itself = ability.of && ability.of->anchor == Anchor::self;
        Occasion occasion = Occasion::repeatedly;
        if (ability.kind == AbilityKind::play || is_secret || ability.locus == Locus::hand)
            occasion = Occasion::played;
        if (ability.locus == Locus::graveyard) occasion = Occasion::leaving;
        if (is_about_itself && ability.moment == Moment::destroyed) occasion = Occasion::leaving;
        if (ability.kind == AbilityKind::aura) {
            add(PlainTrait::aura_attack, benefit::estimate(ability.attack) / 2);
            add(PlainTrait::aura_health, benefit::estimate(ability.health) / 2);
            add(PlainTrait::aura_cost, std::abs(benefit::estimate(ability.cost)) / 2);
            add(PlainTrait::aura_keywords,
                static_cast<float>(ability.keywords.size() + ability.rules.size()));
            if (is_about_itself) add(PlainTrait::aura_on_self);
        }
        if (ability.kind == AbilityKind::before) add(PlainTrait::intercepts);
        if (ability.kind == AbilityKind::activated && ability.locus == Locus::play)
            add(PlainTrait::activated);
        if (ability.kind == AbilityKind::trigger && occasion != Occasion::leaving) {
            add(!ability.of       ? PlainTrait::on_own_turn
                : is_about_itself ? PlainTrait::on_own_event
                                  : PlainTrait::on_other_event);
        }
        if (!ability.targets.empty()) add(PlainTrait::needs_target);
        add_effect(ability, ability.resolve, occasion, ability.check ? uncertain : 1);
    }

    /// No trait may go far beyond what the network has seen.
    [[nodiscard]] SparseInput terms() const {
        constexpr std::size_t usual_terms = 24;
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

    void add_effect(const Ability& ability, NodeId id, Occasion occasion, float share) {
        if (id == NodeId::none) return;
        const Node& node = pool_[id];
        if (const std::optional<Benefit> own = node.type->benefit({pool_, ability, node})) {
            const std::size_t input =
                first_effect +
                2 * (index_of(occasion) * enum_count<BenefitKind> + index_of(own->kind));
            add(input, share);
            add(input + 1, share * own->size);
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
    std::array<float, trait_count> weights_{};
};

}  // namespace

SparseInput traits_of(const Pool& pool, CardId id, bool is_in_hand) {
    const Definition& card = pool[id];
    Description description(pool);
    description.add(first_type + index_of(card.type), 1);
    if (!card.tribes.empty()) description.add(PlainTrait::tribe);
    if (card.form != CardId::none) description.add(PlainTrait::two_forms);
    bool has_ability = false;
    pool.for_each_printed_ability(id, [&](AbilityId ability) {
        const Ability& own = pool[ability];
        if (!is_in_hand && (own.kind == AbilityKind::play || own.locus == Locus::hand)) return;
        description.add_ability(own, card.type == CardType::secret);
        has_ability = true;
    });
    if (!(card.rules & CardRules{CardRule::cannot_be_targeted, CardRule::cannot_be_attacked,
                                 CardRule::strikes_first})
             .empty())
        description.add(PlainTrait::intercepts);
    // The cost is the best guide to how strong an ability is.
    if (is_in_hand || has_ability)
        description.add(PlainTrait::cost, static_cast<float>(card.cost) / 5);
    if (!is_in_hand) return description.terms();
    description.add(PlainTrait::high_cost, static_cast<float>(std::max(0, card.cost - 3)) / 4);
    description.add(PlainTrait::attack, static_cast<float>(card.attack) / 5);
    description.add(PlainTrait::health, static_cast<float>(card.health) / 5);
    if (card.play_if || !card.extra_cost.payments.empty() || card.extra_cost.health > 0)
        description.add(PlainTrait::hard_to_play);
    for (const Keyword keyword : card.keywords& built_in_keywords)
        description.add(first_keyword + index_of(keyword), 1);
    return description.terms();
}

}  // namespace cardhall::duel
