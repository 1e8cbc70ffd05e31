#include "engine/games/duel/nodes/benefits.hpp"

#include <algorithm>
#include <cmath>

namespace cardhall::duel::benefit {
namespace {

/// The cards that a node acts on, as far as the card's text says.
struct Aim {
    bool is_many = false;
    bool is_own = false;
    bool reaches_hero = false;
};

Aim aim_of(const NodeUse& use) {
    const Selector* selector = use.node.target.get();
    if (selector == nullptr) return {};
    if (selector->anchor == Anchor::target && !use.ability.targets.empty()) {
        const Selector& target = *use.ability.targets[0];
        return {false, target.side == Allegiance::friendly, target.zones.has(Zone::hero)};
    }
    return {(!selector->anchor && selector->pick == Pick::all) || selector->anchor == Anchor::each,
            selector->side == Allegiance::friendly || selector->anchor == Anchor::self ||
                selector->anchor == Anchor::your_hero,
            selector->anchor == Anchor::enemy_hero || selector->zones.has(Zone::hero)};
}

float size_of_amount(const NodeUse& use) {
    return estimate(use.node.amount) / 4;
}

float size_of_buff(const Node& node) {
    constexpr CardRules burdens{CardRule::cannot_attack, CardRule::cannot_attack_heroes,
                                CardRule::cannot_be_healed, CardRule::stays_exhausted};
    const int others =
        node.keywords.size() + (node.rules - burdens).size() - 2 * (node.rules & burdens).size();
    const float stats =
        (estimate(node.attack) + estimate(node.health) + static_cast<float>(others)) / 4;
    return stats * (node.duration == Duration::lasting ? 1 : 0.4F);
}

}  // namespace

float estimate(const Part<Amount>& amount, float if_absent) {
    if (!amount) return if_absent;
    return amount->kind == AmountKind::number
               ? std::clamp(static_cast<float>(amount->number), -10.0F, 10.0F)
               : 2.5F;
}

std::optional<Benefit> of_its_parts(const NodeUse& /*use*/) {
    return std::nullopt;
}

std::optional<Benefit> nothing(const NodeUse& /*use*/) {
    return std::nullopt;
}

std::optional<Benefit> unclassified(const NodeUse& /*use*/) {
    return Benefit{BenefitKind::other};
}

std::optional<Benefit> damage(const NodeUse& use) {
    const Aim aim = aim_of(use);
    const BenefitKind single =
        aim.reaches_hero ? BenefitKind::hit_anything : BenefitKind::hit_creature;
    return Benefit{aim.is_own    ? BenefitKind::hit_own
                   : aim.is_many ? BenefitKind::hit_all
                                 : single,
                   size_of_amount(use)};
}

std::optional<Benefit> protection(const NodeUse& use) {
    return Benefit{BenefitKind::protect, size_of_amount(use)};
}

std::optional<Benefit> removal(const NodeUse& use) {
    const Aim aim = aim_of(use);
    return Benefit{aim.is_own    ? BenefitKind::lose_cards
                   : aim.is_many ? BenefitKind::remove_all
                                 : BenefitKind::remove_one,
                   0.5F};
}

std::optional<Benefit> added_stats(const NodeUse& use) {
    const float size = size_of_buff(use.node);
    if (size < 0) return Benefit{BenefitKind::weaken, -size};
    return Benefit{aim_of(use).is_many ? BenefitKind::strengthen_all : BenefitKind::strengthen_one,
                   size};
}

std::optional<Benefit> set_stats(const NodeUse& use) {
    if (aim_of(use).is_own) return added_stats(use);
    return Benefit{BenefitKind::weaken, std::abs(size_of_buff(use.node))};
}

std::optional<Benefit> new_in_play(const NodeUse& use) {
    const Definition& made = use.pool[use.node.card];
    const int stats = use.node.from ? 6 : std::min(made.attack + made.health, 20);
    return Benefit{BenefitKind::summon,
                   estimate(use.node.count, 1) * static_cast<float>(stats) / 6};
}

std::optional<Benefit> new_in_hand(const NodeUse& use) {
    return Benefit{
        use.node.who == Who::opponent ? BenefitKind::lose_cards : BenefitKind::gain_cards,
        estimate(use.node.count, 1) / 2};
}

std::optional<Benefit> discard(const NodeUse& use) {
    return Benefit{aim_of(use).is_own ? BenefitKind::lose_cards : BenefitKind::steal, 0.3F};
}

std::optional<Benefit> brought_back(const NodeUse& use) {
    return Benefit{BenefitKind::bring_back,
                   use.node.target ? estimate(use.node.target->count, 1) / 2 : 0};
}

std::optional<Benefit> counter(const NodeUse& /*use*/) {
    return Benefit{BenefitKind::counter, 1};
}

std::optional<Benefit> redirect(const NodeUse& /*use*/) {
    return Benefit{BenefitKind::counter};
}

std::optional<Benefit> sent_back(const NodeUse& use) {
    const Aim aim = aim_of(use);
    return Benefit{aim.is_own ? BenefitKind::gain_cards : BenefitKind::send_back,
                   aim.is_many ? 1 : 0.3F};
}

std::optional<Benefit> lost_chance(const NodeUse& use) {
    return Benefit{BenefitKind::freeze, aim_of(use).is_many || !use.node.target ? 1.0F : 0.0F};
}

std::optional<Benefit> silence(const NodeUse& use) {
    return Benefit{BenefitKind::silence, aim_of(use).is_many ? 1.0F : 0.0F};
}

std::optional<Benefit> theft(const NodeUse& /*use*/) {
    return Benefit{BenefitKind::steal, 1};
}

std::optional<Benefit> mana(const NodeUse& use) {
    const float size = size_of_amount(use);
    return Benefit{BenefitKind::gain_mana, use.node.mana == ManaKind::maximum ? 4 * size : size};
}

std::optional<Benefit> discount(const NodeUse& use) {
    return Benefit{BenefitKind::cheapen, -estimate(use.node.cost) / 3};
}

std::optional<Benefit> mill(const NodeUse& /*use*/) {
    return Benefit{BenefitKind::mill};
}

std::optional<Benefit> fixed_price(const NodeUse& use) {
    return Benefit{BenefitKind::cheapen, std::max(0.0F, 4 - estimate(use.node.cost)) / 3};
}

std::optional<Benefit> set_health(const NodeUse& use) {
    return Benefit{aim_of(use).is_own ? BenefitKind::protect : BenefitKind::weaken, 1};
}

std::optional<Benefit> second_chance(const NodeUse& use) {
    return Benefit{aim_of(use).is_many ? BenefitKind::strengthen_all : BenefitKind::strengthen_one,
                   0.5F};
}

std::optional<Benefit> extra_turn(const NodeUse& use) {
    return Benefit{
        use.node.who == Who::opponent ? BenefitKind::lose_cards : BenefitKind::gain_cards, 2};
}

std::optional<Benefit> victory(const NodeUse& use) {
    return Benefit{use.node.who == Who::you ? BenefitKind::hit_anything : BenefitKind::hit_own,
                   2.5F};
}

}  // namespace cardhall::duel::benefit
