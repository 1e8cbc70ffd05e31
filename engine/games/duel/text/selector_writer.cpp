#include "engine/games/duel/text/selector_writer.hpp"

#include <vector>

#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/noun_writer.hpp"
#include "engine/games/duel/text/number_writer.hpp"
#include "engine/games/duel/text/reference_writer.hpp"
#include "engine/games/duel/text/referent_finder.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// "A creature being played" says where it is. A spell is always that, so it is "on the chain".
bool is_being_played(const Selector& selector) {
    return selector.link == LinkKind::card && selector.zones == Zones{Zone::chain} &&
           !selector.types.has(CardType::instant);
}

}  // namespace

std::optional<std::string> SelectorWriter::hero_or_weapon(const Selector& selector,
                                                          NounStyle style) const {
    if (is_filtered(selector) || selector.next_to || !style.with_side) return std::nullopt;
    const bool is_hero = selector.zones == Zones{Zone::hero} ||
                         (selector.zones.empty() && selector.types == CardTypes{CardType::hero});
    const bool is_all = style.article == Article::by_pick && selector.pick == Pick::all;
    const bool is_the_one = selector.side && style.article <= Article::first;
    if ((!is_hero && selector.zones != Zones{Zone::weapon}) || (!is_all && !is_the_one))
        return std::nullopt;
    return say((is_hero ? "whole.hero." : "whole.weapon.") + std::string(side_of(selector)));
}

std::string SelectorWriter::quantified(const Selector& selector, NounStyle style) const {
    const bool picks = selector.pick != Pick::all;
    const std::string count = NumberWriter(context()).number_or_letter(selector.count);
    const bool is_all = style.article == Article::by_pick || style.article == Article::plural;
    const bool is_plural = picks ? count != "1" : is_all || style.article == Article::any_plural;
    const NounCount number = !is_plural         ? NounCount::one
                             : is_all && !picks ? NounCount::all
                                                : NounCount::some;
    const bool is_counted = picks ? selector.pick < Pick::top : style.article == Article::one;
    std::string text =
        NounWriter(context()).noun(selector, number, style.with_side, is_plural || !is_counted);
    if (is_counted) {
        const bool says_random = selector.pick == Pick::random && style.with_chance;
        return NounWriter(context()).counted(count, text, selector,
                                             says_random      ? "random"
                                             : selector.up_to ? "up_to"
                                                              : "plain");
    }
    const Values values{{"noun", text},
                        {"count", phrasebook().spelled(count)},
                        {"unit", NounWriter(context()).unit(selector)}};
    if (picks) {
        const bool is_newest = selector.pick == Pick::top && !selector.zones.has(Zone::deck);
        return say("best." + std::string(is_newest ? "newest" : name_of(selector.pick)) +
                       (is_plural ? ".many" : ""),
                   values);
    }
    switch (style.article) {
        case Article::by_pick: return say(selector.next_to ? "the" : "all", values);
        case Article::first: return say("first", values);
        case Article::each: return say("each", values);
        default: return text;
    }
}

std::string SelectorWriter::place(const Selector& selector) const {
    const Zone zone = *(selector.zones & off_table).begin();
    return say("place." + std::string(name_of(zone)) + '.' + std::string(side_of(selector)));
}

std::string SelectorWriter::placed(std::string text, const Selector& selector,
                                   NounStyle style) const {
    const bool is_off_table = !(selector.zones & off_table).empty();
    const bool is_on_chain = selector.zones.has(Zone::chain);
    if (style.with_place && selector.zones.size() > 1 && (is_off_table || is_on_chain)) {
        std::vector<std::string> places;
        if (!(selector.zones & in_play).empty()) places.push_back(say("at.play"));
        if (is_off_table) places.push_back(say("at.pile", {{"place", place(selector)}}));
        if (is_on_chain) places.push_back(say("at.chain"));
        text = say("somewhere", {{"noun", text}, {"places", phrasebook().list(places, "or")}});
    } else if (style.with_place && is_off_table) {
        std::string key = style.is_moved ? "from" : "in";
        if (selector.pick >= Pick::top) key += ".best";
        text = say(key, {{"noun", text}, {"place", place(selector)}});
    } else if (style.with_place && is_being_played(selector)) {
        text = say("being_played." + std::string(side_of(selector)), {{"noun", text}});
    } else if (style.with_place && is_on_chain && !style.assumes_chain) {
        const bool is_any_link =
            NounWriter(context()).head(selector, NounCount::one) == say("noun.link");
        text = say(is_any_link ? "link_on_chain" : "somewhere",
                   {{"noun", text}, {"places", say("at.chain")}});
    }
    const bool says_chooser = selector.opponent_chooses && style.with_chooser;
    return says_chooser ? say("their_choice", {{"noun", text}}) : text;
}

std::string SelectorWriter::cards(const Selector& selector, NounStyle style) const {
    if (selector.anchor) return ReferenceWriter(context()).anchored(selector, style);
    if (style.is_mention) {
        const bool is_plural =
            style.article == Article::plural || style.article == Article::any_plural ||
            (style.article == Article::by_pick && ReferentFinder(context()).is_many(selector));
        context().mention(ReferentFinder(context()).new_referent(selector, is_plural));
    }
    if (std::optional<std::string> text = hero_or_weapon(selector, style)) return *text;
    if (selector.pick == Pick::top && selector.zones.has(Zone::deck) && selector.types.empty() &&
        !is_filtered(selector)) {
        return say(
            "top_of",
            {{"cards", phrasebook().with_count(
                           "top_cards", NumberWriter(context()).number_or_letter(selector.count))},
             {"place", place(selector)}});
    }
    const bool place_tells_side =
        style.with_place && ((!selector.zones.empty() && (selector.zones - off_table).empty()) ||
                             is_being_played(selector));
    style.with_side = style.with_side && !place_tells_side;
    return placed(quantified(selector, style), selector, style);
}

std::string SelectorWriter::for_each_phrase(const Selector& selector, bool is_mention) const {
    const bool is_in_pile = !selector.zones.empty() && (selector.zones - off_table).empty();
    const std::string text = cards(selector, {.article = Article::bare,
                                              .with_side = !is_in_pile,
                                              .with_place = !is_in_pile,
                                              .is_mention = is_mention});
    return say(is_in_pile ? "per.pile" : "per", {{"noun", text},
                                                 {"unit", NounWriter(context()).unit(selector)},
                                                 {"place", is_in_pile ? place(selector) : ""}});
}

std::string SelectorWriter::stat_of(const Selector& selector, std::string_view stat,
                                    NounStyle style) const {
    const Selector meant = ReferentFinder(context()).meant_by(selector);
    const auto introduced = context().introduced;
    const std::string text = cards(selector, style);
    const bool introduces = introduced != context().introduced;
    const Values values{{"cards", text}, {"stat", say("stat." + std::string(stat))}};
    if (text == say("it")) return say("its", values);
    if (text == say("them")) return say("their", values);
    // A possessive cannot hang on the end of "a creature with Guard".
    const bool is_bare = meant.keywords.empty() && meant.counter == CounterId::none &&
                         meant.stats.empty() && !meant.link && !meant.next_to &&
                         meant.pick == Pick::all && (meant.zones - in_play).empty();
    const bool ends_in_noun =
        !ReferentFinder(context()).is_many(selector) &&
        (selector.anchor ? selector.is_only(*selector.anchor) && (is_bare || !introduces)
                         : is_bare);
    const std::string key = ends_in_noun ? "possessive" : "of";
    return say(introduces || !style.is_mention ? key : key + ".amount", values);
}

}  // namespace cardhall::duel::phrasing
