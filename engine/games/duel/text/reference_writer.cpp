#include "engine/games/duel/text/reference_writer.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/noun_writer.hpp"
#include "engine/games/duel/text/reach.hpp"
#include "engine/games/duel/text/referent_finder.hpp"
#include "engine/games/duel/text/selector_writer.hpp"

namespace cardhall::duel::phrasing {

void ReferenceWriter::name_cards(Anchor anchor, const std::vector<std::string>& names) const {
    const bool are_many = names.size() > 1;
    if (anchor == Anchor::it) context().at_hand.it.is_many = are_many;
    if (anchor == Anchor::chosen) context().at_hand.chosen.is_many = are_many;
    context().names[ReferentFinder(context()).referent(anchor).id] =
        phrasebook().list(names, "and");
}

/// The other cards so far that its noun would fit.
std::vector<Referent> ReferenceWriter::namesakes(const Referent& meant) const {
    const auto fits = [&](const Referent& other) {
        if (other.id == meant.id || other.is_many != meant.is_many || !other.cards) return false;
        // "For each creature, summon a Sprout and freeze that creature" is the usual way to say it.
        if (meant.id == context().at_hand.each.id && other.cards->card != CardId::none)
            return false;
        return other.noun == meant.noun || meant.noun == say("noun.card") ||
               (meant.noun == say("noun.character") && other.noun == say("noun.creature"));
    };
    std::vector<Referent> others;
    std::ranges::copy_if(context().mentions.all(), std::back_inserter(others), fits);
    return others;
}

/// "That creature", with as much more as tells it from its namesakes.
std::string ReferenceWriter::that_card(const Referent& meant, CardTypes reach) const {
    Selector kind = kind_of_card(*meant.cards);
    if (!NounWriter::is_card(kind)) kind = within(kind, reach);
    const Values values{
        {"noun", NounWriter(context()).head(kind, meant.is_many ? NounCount::all : NounCount::one)},
        {"unit", NounWriter(context()).unit(kind)}};
    const std::vector<Referent> others = namesakes(meant);
    const std::string many = meant.is_many ? ".many" : "";
    if (others.empty()) return say("that" + many, values);

    const Referent& rival = others.front();
    const bool is_one_of_two = others.size() == 1;
    kind.side = meant.cards->side;
    if (is_one_of_two && kind.side && rival.cards->side && kind.side != rival.cards->side) {
        kind.next_to.reset();
        return say(
            "that" + many,
            {{"noun", NounWriter(context()).noun(
                          kind, meant.is_many ? NounCount::all : NounCount::one, true, false)}});
    }
    const bool is_first =
        context().mentions.place_of(meant.id) < context().mentions.place_of(rival.id);
    const std::optional<Anchor> anchor = meant.anchor();
    if (anchor == Anchor::source) return say("anchor.source");
    if (anchor == Anchor::subject)
        return say(phrasebook().narrowed("the_subject", name_of(context().ability->moment)),
                   values);
    if (target_index(anchor) < max_targets) {
        const auto is_target = [](const Referent& one) {
            return target_index(one.anchor()) < max_targets;
        };
        const auto second = std::ranges::find_if(others, is_target);
        if (second == others.end()) return say("the_target", values);
        if (!is_one_of_two) {
            const bool leads =
                context().mentions.place_of(meant.id) < context().mentions.place_of(second->id);
            return say(leads ? "the_target.first" : "the_target.second", values);
        }
    }
    if (meant.id == context().at_hand.each.id) return say("the_current", values);
    if (meant.id == context().at_hand.chosen.id) return say("the_chosen", values);
    if (meant.is_new && std::ranges::none_of(others, &Referent::is_new))
        return say("the_new", values);
    if (!is_one_of_two) return say("the_last" + many, values);
    return say((is_first ? "first" : "second") + many, values);
}

/// What to call cards that have been introduced, where a pronoun will not do.
std::string ReferenceWriter::without_pronoun(const Referent& meant, CardTypes reach) const {
    const std::optional<Anchor> anchor = meant.anchor();
    const std::string many = meant.is_many ? ".many" : "";
    if (anchor == Anchor::self) return self("self");
    if (!meant.cards) {
        if (!anchor || anchor == Anchor::it)
            return say("that" + many, {{"noun", say("noun.card" + many)}});
        return say("anchor." + std::string(name_of(*anchor)));
    }
    if (meant.noun == say("noun.copy")) return say("the_copy" + many);
    if (std::optional<std::string> text =
            SelectorWriter(context()).hero_or_weapon(*meant.cards, {.article = Article::one}))
        return *text;
    return that_card(meant, reach);
}

std::string ReferenceWriter::self(const std::string& group) const {
    if (context().type == CardType::hero && context().reading.is_for_opponent)
        return say("anchor.enemy_hero");
    return say(phrasebook().narrowed(group, name_of(context().type)));
}

std::string ReferenceWriter::anchor(Anchor anchor, NounStyle style) const {
    const Referent meant = ReferentFinder(context()).referent(anchor);
    if (const auto name = context().names.find(meant.id); name != context().names.end()) {
        context().mentions.add(meant);
        return name->second;
    }
    const std::size_t index = target_index(meant.anchor());
    if (meant.cards && index < max_targets && !std::exchange(context().introduced[index], true)) {
        const CardTypes types = possible_types(*meant.cards);
        const bool suits_verb =
            style.reach.empty() || (types - style.reach).empty() || (types & style.reach).empty();
        context().needs_introductions =
            context().needs_introductions || !style.introduces || !suits_verb;
        context().mention(meant);
        return SelectorWriter(context()).cards(
            *meant.cards,
            {.article = Article::one, .assumes_chain = style.assumes_chain, .is_mention = false});
    }
    const bool is_hero = ReferentFinder(context()).type_of({.anchor = anchor}) == CardType::hero;
    if (context().mentions.is_alone(meant) && !is_hero) return say(meant.is_many ? "them" : "it");
    std::string text = without_pronoun(meant, style.reach);
    context().mention(meant);
    return text;
}

std::string ReferenceWriter::anchored(const Selector& selector, NounStyle style) const {
    std::string text = anchor(*selector.anchor, style);
    Selector filter = selector;
    filter.anchor.reset();
    const bool is_narrowed = is_filtered(filter) || filter.side || !filter.types.empty();
    if (filter.types.empty()) filter.types = ReferentFinder(context()).meant_by(selector).types;
    filter = within(filter, style.reach);
    if (ReferentFinder(context()).is_many({.anchor = selector.anchor}) &&
        (is_narrowed || filter.pick != Pick::all)) {
        style.is_mention = false;
        return say("among",
                   {{"noun", SelectorWriter(context()).cards(filter, style)}, {"cards", text}});
    }
    if (!is_narrowed) return text;
    filter.pick = Pick::all;
    filter.count = nullptr;
    filter.up_to = filter.opponent_chooses = false;
    return say("if_it_is", {{"cards", text},
                            {"noun", SelectorWriter(context()).cards(
                                         filter, {.article = Article::one, .is_mention = false})}});
}

}  // namespace cardhall::duel::phrasing
