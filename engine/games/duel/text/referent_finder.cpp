#include "engine/games/duel/text/referent_finder.hpp"

#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/noun_writer.hpp"
#include "engine/games/duel/text/reach.hpp"

namespace cardhall::duel::phrasing {
namespace {

constexpr EnumSet<Anchor> hero_anchors{Anchor::your_hero, Anchor::enemy_hero};

}  // namespace

Referent ReferentFinder::new_referent(const Selector& selector, bool is_many) const {
    // "That creature" would fit a Sprout too.
    const Selector kind = selector.card == CardId::none
                              ? kind_of_card(selector)
                              : Selector{.types = {pool()[selector.card].type}};
    return {context().mentions.new_id(), std::make_shared<Selector>(selector), is_many,
            NounWriter(context()).head(kind, NounCount::one)};
}

Referent ReferentFinder::referent(Anchor anchor) const {
    if (anchor == Anchor::it) return context().at_hand.it;
    if (anchor == Anchor::chosen) return context().at_hand.chosen;
    if (anchor == Anchor::each) return context().at_hand.each;
    if (!context().ability) return {.id = index_of(anchor)};
    // A trigger that waited for a phase has the card that was kept for its subject.
    if (anchor == Anchor::subject && !context().ability->of) return context().at_hand.kept;

    Part<Selector> cards;
    if (target_index(anchor) < context().ability->targets.size())
        cards = context().ability->targets[target_index(anchor)];
    if (anchor == Anchor::subject) cards = context().ability->of;
    if (anchor == Anchor::source) cards = context().ability->by;
    if (cards && cards->anchor && cards->anchor < Anchor::subject) return referent(*cards->anchor);
    if (cards && cards->anchor && cards->anchor > Anchor::source)
        return {.id = index_of(*cards->anchor)};
    if (anchor == Anchor::source && context().ability->moment == Moment::attacked)
        return {.id = index_of(Anchor::attacker)};
    if (!cards) return {.id = index_of(anchor)};
    return {index_of(anchor), cards, false,
            NounWriter(context()).head(kind_of_card(*cards), NounCount::one)};
}

Referent ReferentFinder::referent(const Selector& selector) const {
    if (!selector.anchor) {
        const bool is_again = repeats_last_target(selector);
        return is_again ? context().at_hand.it : new_referent(selector, is_many(selector));
    }
    const Referent all = referent(*selector.anchor);
    const bool is_part = all.is_many && !selector.is_only(*selector.anchor);
    return is_part || is_many(selector) != all.is_many
               ? new_referent(meant_by(selector), is_many(selector))
               : all;
}

Selector ReferentFinder::meant_by(const Selector& selector) const {
    if (!selector.anchor) return selector;
    const Referent meant = referent(*selector.anchor);
    if (meant.cards) return *meant.cards;
    Selector named = selector;
    named.anchor = meant.anchor().value_or(*selector.anchor);
    return named;
}

CardTypes ReferentFinder::types_of(const Selector& selector) const {
    const Selector meant = meant_by(selector);
    if (meant.anchor == Anchor::self)
        return context().type == CardType::spell ? CardTypes{} : CardTypes{context().type};
    if (meant.anchor && hero_anchors.has(*meant.anchor)) return {CardType::hero};
    if (meant.anchor == Anchor::bearer) return {CardType::creature};
    if (meant.tribe != TribeId::none) {
        const CardTypes members = pool()[meant.tribe].types | CardTypes{CardType::creature};
        return meant.types.empty() || (meant.types & members).empty() ? members
                                                                      : meant.types & members;
    }
    return meant.card == CardId::none ? possible_types(meant) : CardTypes{pool()[meant.card].type};
}

CardType ReferentFinder::type_of(const Selector& selector) const {
    const CardTypes types = types_of(selector);
    return types.size() == 1 ? *types.begin() : CardType::spell;
}

bool ReferentFinder::is_many(const Selector& selector) const {
    if (selector.anchor && !referent(*selector.anchor).is_many) return false;
    const bool is_the_one =
        selector.side && !is_filtered(selector) &&
        (selector.zones == Zones{Zone::hero} || selector.zones == Zones{Zone::weapon});
    return !is_the_one && (selector.pick == Pick::all || !is_one(selector.count));
}

bool ReferentFinder::repeats_last_target(const Selector& selector) const {
    const auto is_simple = [](const Selector& one) {
        return !one.anchor && !one.next_to && one.pick == Pick::all && !is_filtered(one);
    };
    return context().last_target && is_simple(selector) && is_simple(*context().last_target) &&
           is_many(selector) && selector.zones == context().last_target->zones &&
           selector.side == context().last_target->side &&
           selector.types == context().last_target->types;
}

}  // namespace cardhall::duel::phrasing
