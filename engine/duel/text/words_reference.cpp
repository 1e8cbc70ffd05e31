// Cards that the text has at hand already: "this", "it", "that creature", "the attacker".

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

constexpr EnumSet<Anchor> hero_anchors{Anchor::your_hero, Anchor::enemy_hero};

/// Enough of a selector to tell its cards from others.
Selector kind_of_card(const Selector& selector) {
    return {.next_to = selector.next_to,
            .zones = selector.zones,
            .types = selector.types,
            .tribe = selector.tribe,
            .link = selector.link,
            .card = selector.card};
}

/// Which of an ability's targets an anchor is, or else `max_targets`.
std::size_t target_index(std::optional<Anchor> anchor) {
    if (anchor == Anchor::target) return 0;
    return anchor == Anchor::second_target ? 1 : max_targets;
}

}  // namespace

Referent Words::new_referent(const Selector& selector, bool is_many) {
    // "That creature" would fit a Sprout too.
    const Selector kind = selector.card == CardId::none
                              ? kind_of_card(selector)
                              : Selector{.types = {(*pool_)[selector.card].type}};
    return {mentions_.new_id(), std::make_shared<Selector>(selector), is_many,
            head(kind, Count::one)};
}

/// One referent for a card that has two anchors, such as `subject` and `self` in "when this dies".
Referent Words::referent(Anchor anchor) const {
    if (anchor == Anchor::it) return at_hand_.it;
    if (anchor == Anchor::chosen) return at_hand_.chosen;
    if (anchor == Anchor::each) return at_hand_.each;
    if (!ability_) return {.id = index_of(anchor)};
    // A trigger that waited for a phase has the card that was kept for its subject.
    if (anchor == Anchor::subject && !ability_->of) return at_hand_.kept;

    Part<Selector> cards;
    if (target_index(anchor) < ability_->targets.size())
        cards = ability_->targets[target_index(anchor)];
    if (anchor == Anchor::subject) cards = ability_->of;
    if (anchor == Anchor::source) cards = ability_->by;
    if (cards && cards->anchor && cards->anchor < Anchor::subject) return referent(*cards->anchor);
    if (cards && cards->anchor && cards->anchor > Anchor::source)
        return {.id = index_of(*cards->anchor)};
    if (anchor == Anchor::source && ability_->moment == Moment::attacked)
        return {.id = index_of(Anchor::attacker)};
    if (!cards) return {.id = index_of(anchor)};
    return {index_of(anchor), cards, false, head(kind_of_card(*cards), Count::one)};
}

/// The cards that a node acts on.
Referent Words::referent(const Selector& selector) {
    if (!selector.anchor) {
        const bool is_again = repeats_last_target(selector);
        return is_again ? at_hand_.it : new_referent(selector, is_many(selector));
    }
    const Referent all = referent(*selector.anchor);
    const bool is_part = all.is_many && !selector.is_only(*selector.anchor);
    return is_part || is_many(selector) != all.is_many
               ? new_referent(meant_by(selector), is_many(selector))
               : all;
}

/// The selector that says what kind of card an anchor stands for; itself if none does.
Selector Words::meant_by(const Selector& selector) const {
    if (!selector.anchor) return selector;
    const Referent meant = referent(*selector.anchor);
    if (meant.cards) return *meant.cards;
    Selector named = selector;
    named.anchor = meant.anchor().value_or(*selector.anchor);
    return named;
}

/// The types that the cards can have; empty if the card's text does not tell.
CardTypes Words::types_of(const Selector& selector) const {
    const Selector meant = meant_by(selector);
    if (meant.anchor == Anchor::self)
        return type_ == CardType::spell ? CardTypes{} : CardTypes{type_};
    if (meant.anchor && hero_anchors.has(*meant.anchor)) return {CardType::hero};
    if (meant.tribe != TribeId::none) return {CardType::creature};
    return meant.card == CardId::none ? possible_types(meant)
                                      : CardTypes{(*pool_)[meant.card].type};
}

/// A spell stands for "some card", if the selector does not tell.
CardType Words::type_of(const Selector& selector) const {
    const CardTypes types = types_of(selector);
    return types.size() == 1 ? *types.begin() : CardType::spell;
}

/// The other cards so far that its noun would fit.
std::vector<Referent> Words::namesakes(const Referent& meant) const {
    const auto fits = [&](const Referent& other) {
        if (other.id == meant.id || other.is_many != meant.is_many || !other.cards) return false;
        // "For each creature, summon a Sprout and freeze that creature" is the usual way to say it.
        if (meant.id == at_hand_.each.id && other.cards->card != CardId::none) return false;
        return other.noun == meant.noun || meant.noun == say("noun.card") ||
               (meant.noun == say("noun.character") && other.noun == say("noun.creature"));
    };
    std::vector<Referent> others;
    std::ranges::copy_if(mentions_.all(), std::back_inserter(others), fits);
    return others;
}

/// "That creature", with as much more as tells it from its namesakes.
std::string Words::that(const Referent& meant, CardTypes reach) {
    Selector kind = kind_of_card(*meant.cards);
    if (!is_card(kind)) kind = within(kind, reach);
    const Values values{{"noun", head(kind, meant.is_many ? Count::all : Count::one)},
                        {"unit", unit(kind)}};
    const std::vector<Referent> others = namesakes(meant);
    const std::string many = meant.is_many ? ".many" : "";
    if (others.empty()) return say("that" + many, values);

    const Referent& rival = others.front();
    const bool is_one_of_two = others.size() == 1;
    kind.side = meant.cards->side;
    if (is_one_of_two && kind.side && rival.cards->side && kind.side != rival.cards->side) {
        kind.next_to.reset();
        return say("that" + many,
                   {{"noun", noun(kind, meant.is_many ? Count::all : Count::one, true, false)}});
    }
    const bool is_first = mentions_.place_of(meant.id) < mentions_.place_of(rival.id);
    const std::optional<Anchor> anchor = meant.anchor();
    if (anchor == Anchor::source) return say("anchor.source");
    if (anchor == Anchor::subject)
        return say(narrowed("the_subject", name_of(ability_->moment)), values);
    if (target_index(anchor) < max_targets) {
        const auto is_target = [](const Referent& one) {
            return target_index(one.anchor()) < max_targets;
        };
        const auto second = std::ranges::find_if(others, is_target);
        if (second == others.end()) return say("the_target", values);
        if (!is_one_of_two) {
            const bool leads = mentions_.place_of(meant.id) < mentions_.place_of(second->id);
            return say(leads ? "the_target.first" : "the_target.second", values);
        }
    }
    if (meant.id == at_hand_.each.id) return say("the_current", values);
    if (meant.id == at_hand_.chosen.id) return say("the_chosen", values);
    if (meant.is_new && std::ranges::none_of(others, &Referent::is_new))
        return say("the_new", values);
    if (!is_one_of_two) return say("the_last" + many, values);
    return say((is_first ? "first" : "second") + many, values);
}

/// What to call cards that have been introduced, where a pronoun will not do.
std::string Words::called(const Referent& meant, CardTypes reach) {
    const std::optional<Anchor> anchor = meant.anchor();
    const std::string many = meant.is_many ? ".many" : "";
    if (anchor == Anchor::self) return self("self");
    if (!meant.cards) {
        if (!anchor || anchor == Anchor::it)
            return say("that" + many, {{"noun", say("noun.card" + many)}});
        return say("anchor." + std::string(name_of(*anchor)));
    }
    if (meant.noun == say("noun.copy")) return say("the_copy" + many);
    if (std::optional<std::string> text = whole(*meant.cards, {.article = Article::one}))
        return *text;
    return that(meant, reach);
}

/// The card whose text it is. `group` is "self", or "this" where English leaves out the noun.
std::string Words::self(const std::string& group) const {
    if (type_ == CardType::hero && reading_.is_for_opponent) return say("anchor.enemy_hero");
    return say(narrowed(group, name_of(type_)));
}

std::string Words::anchor(Anchor anchor, Style style) {
    const Referent meant = referent(anchor);
    if (const auto name = names_.find(meant.id); name != names_.end()) {
        mentions_.add(meant);
        return name->second;
    }
    const std::size_t index = target_index(meant.anchor());
    if (meant.cards && index < max_targets && !std::exchange(introduced_[index], true)) {
        const CardTypes types = possible_types(*meant.cards);
        const bool suits_verb =
            style.reach.empty() || (types - style.reach).empty() || (types & style.reach).empty();
        needs_introductions_ = needs_introductions_ || !style.introduces || !suits_verb;
        mention(meant);
        return cards(
            *meant.cards,
            {.article = Article::one, .assumes_chain = style.assumes_chain, .is_mention = false});
    }
    const bool is_hero = type_of({.anchor = anchor}) == CardType::hero;
    if (mentions_.is_alone(meant) && !is_hero) return say(meant.is_many ? "them" : "it");
    std::string text = called(meant, style.reach);
    mention(meant);
    return text;
}

void Words::mention(const Referent& referent) {
    // "Redirect an attack to it" leaves no doubt.
    if (!referent.cards || referent.cards->link != LinkKind::attack) mentions_.add(referent);
}

/// An anchor, with whatever its selector asks of it besides.
std::string Words::referred(const Selector& selector, Style style) {
    std::string text = anchor(*selector.anchor, style);
    Selector filter = selector;
    filter.anchor.reset();
    const bool is_narrowed = is_filtered(filter) || filter.side || !filter.types.empty();
    if (filter.types.empty()) filter.types = meant_by(selector).types;
    filter = within(filter, style.reach);
    if (is_many({.anchor = selector.anchor}) && (is_narrowed || filter.pick != Pick::all)) {
        style.is_mention = false;
        return say("among", {{"noun", cards(filter, style)}, {"cards", text}});
    }
    if (!is_narrowed) return text;
    filter.pick = Pick::all;
    filter.count = nullptr;
    filter.up_to = filter.opponent_chooses = false;
    return say(
        "if_it_is",
        {{"cards", text}, {"noun", cards(filter, {.article = Article::one, .is_mention = false})}});
}

/// Whether these are the last clause's cards, as in "Deal 1 damage to all enemies and freeze them".
bool Words::repeats_last_target(const Selector& selector) const {
    const auto is_simple = [](const Selector& one) {
        return !one.anchor && !one.next_to && one.pick == Pick::all && !is_filtered(one);
    };
    return last_target_ && is_simple(selector) && is_simple(*last_target_) && is_many(selector) &&
           selector.zones == last_target_->zones && selector.side == last_target_->side &&
           selector.types == last_target_->types;
}

/// "Choose a creature", if the ability needs its targets before some clause can bring them in.
std::string Words::introductions(const Part<Condition>& check) {
    if (ability_->targets.empty()) return {};
    Words trial = *this;
    if (check) static_cast<void>(trial.condition(*check));
    static_cast<void>(trial.in_order({&ability_->resolve, 1}));
    if (!trial.needs_introductions_ && !trial.has_targets_to_introduce()) return {};
    std::vector<std::string> targets{anchor(Anchor::target, {})};
    if (ability_->targets.size() > 1) targets.push_back(anchor(Anchor::second_target, {}));
    return say("choose", {{"cards", list(targets, "targets")}});
}

bool Words::has_targets_to_introduce() const {
    return ability_ && std::ranges::count(introduced_, true) < std::ssize(ability_->targets);
}

}  // namespace cardhall::duel
