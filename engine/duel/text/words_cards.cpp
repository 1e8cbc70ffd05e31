// Selectors in words: how many of which cards, and where. "Two random Beasts from your deck".

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

/// "A creature being played" says where it is. A spell is always that, so it is "on the chain".
bool is_being_played(const Selector& selector) {
    return selector.link == LinkKind::card && selector.zones == Zones{Zone::chain} &&
           !selector.types.has(CardType::instant);
}

}  // namespace

std::string_view Words::side_of(const Selector& selector) {
    return selector.side ? name_of(*selector.side) : "any";
}

/// Whether it asks more of a card than its side, zone and type.
bool Words::is_filtered(const Selector& selector) {
    return selector.tribe != TribeId::none || selector.faction || selector.keyword ||
           selector.card != CardId::none || selector.damaged || selector.frozen || selector.dying ||
           selector.other || selector.link || !selector.stats.empty();
}

bool Words::is_whole_hand(const Selector& selector) {
    return selector.zones == Zones{Zone::hand} && selector.pick == Pick::all &&
           selector.types.empty() && !is_filtered(selector);
}

bool Words::is_many(const Selector& selector) const {
    if (selector.anchor && !referent(*selector.anchor).is_many) return false;
    const bool is_the_one =
        selector.side && !is_filtered(selector) &&
        (selector.zones == Zones{Zone::hero} || selector.zones == Zones{Zone::weapon});
    return !is_the_one && (selector.pick == Pick::all || !is_one(selector.count));
}

/// "Your hero" and "the enemy weapon" need no counting.
std::optional<std::string> Words::whole(const Selector& selector, Style style) const {
    if (is_filtered(selector) || selector.next_to || !style.with_side) return std::nullopt;
    const bool is_hero = selector.zones == Zones{Zone::hero} ||
                         (selector.zones.empty() && selector.types == CardTypes{CardType::hero});
    const bool is_all = style.article == Article::by_pick && selector.pick == Pick::all;
    const bool is_the_one = selector.side && style.article <= Article::first;
    if ((!is_hero && selector.zones != Zones{Zone::weapon}) || (!is_all && !is_the_one))
        return std::nullopt;
    return say((is_hero ? "whole.hero." : "whole.weapon.") + std::string(side_of(selector)));
}

std::string Words::quantified(const Selector& selector, Style style) {
    const bool picks = selector.pick != Pick::all;
    const std::string count = figure(selector.count);
    const bool is_all = style.article == Article::by_pick || style.article == Article::plural;
    const bool is_plural = picks ? count != "1" : is_all || style.article == Article::any_plural;
    const Count number = !is_plural ? Count::one : is_all && !picks ? Count::all : Count::some;
    const bool is_counted = picks ? selector.pick < Pick::top : style.article == Article::one;
    std::string text = noun(selector, number, style.with_side, is_plural || !is_counted);
    if (is_counted) {
        const bool says_random = selector.pick == Pick::random && style.with_chance;
        return counted(count, text, selector,
                       says_random      ? "random"
                       : selector.up_to ? "up_to"
                                        : "plain");
    }
    const Values values{{"noun", text}, {"count", spelled(count)}, {"unit", unit(selector)}};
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

/// "Your graveyard". Only for a selector that looks off the table.
std::string Words::place(const Selector& selector) const {
    const Zone zone = *(selector.zones & off_table).begin();
    return say("place." + std::string(name_of(zone)) + '.' + std::string(side_of(selector)));
}

std::string Words::placed(std::string text, const Selector& selector, Style style) const {
    const bool is_off_table = !(selector.zones & off_table).empty();
    const bool is_on_chain = selector.zones.has(Zone::chain);
    if (style.with_place && selector.zones.size() > 1 && (is_off_table || is_on_chain)) {
        std::vector<std::string> places;
        if (!(selector.zones & in_play).empty()) places.push_back(say("at.play"));
        if (is_off_table) places.push_back(say("at.pile", {{"place", place(selector)}}));
        if (is_on_chain) places.push_back(say("at.chain"));
        text = say("somewhere", {{"noun", text}, {"places", list(places, "or")}});
    } else if (style.with_place && is_off_table) {
        std::string key = style.is_moved ? "from" : "in";
        if (selector.pick >= Pick::top) key += ".best";
        text = say(key, {{"noun", text}, {"place", place(selector)}});
    } else if (style.with_place && is_being_played(selector)) {
        text = say("being_played." + std::string(side_of(selector)), {{"noun", text}});
    } else if (style.with_place && is_on_chain && !style.assumes_chain) {
        const bool is_any_link = head(selector, Count::one) == say("noun.link");
        text = say(is_any_link ? "link_on_chain" : "somewhere",
                   {{"noun", text}, {"places", say("at.chain")}});
    }
    const bool says_chooser = selector.opponent_chooses && style.with_chooser;
    return says_chooser ? say("their_choice", {{"noun", text}}) : text;
}

std::string Words::cards(const Selector& selector, Style style) {
    if (selector.anchor) return referred(selector, style);
    if (style.is_mention) {
        const bool is_plural = style.article == Article::plural ||
                               style.article == Article::any_plural ||
                               (style.article == Article::by_pick && is_many(selector));
        mention(new_referent(selector, is_plural));
    }
    if (std::optional<std::string> text = whole(selector, style)) return *text;
    if (selector.pick == Pick::top && selector.zones.has(Zone::deck) && selector.types.empty() &&
        !is_filtered(selector)) {
        return say("top_of", {{"cards", so_many("top_cards", figure(selector.count))},
                              {"place", place(selector)}});
    }
    const bool place_tells_side =
        style.with_place && ((!selector.zones.empty() && (selector.zones - off_table).empty()) ||
                             is_being_played(selector));
    style.with_side = style.with_side && !place_tells_side;
    return placed(quantified(selector, style), selector, style);
}

/// "For each Dragon in your graveyard".
std::string Words::per(const Selector& selector, bool is_mention) {
    const bool is_in_pile = !selector.zones.empty() && (selector.zones - off_table).empty();
    const std::string text = cards(selector, {.article = Article::bare,
                                              .with_side = !is_in_pile,
                                              .with_place = !is_in_pile,
                                              .is_mention = is_mention});
    return say(
        is_in_pile ? "per.pile" : "per",
        {{"noun", text}, {"unit", unit(selector)}, {"place", is_in_pile ? place(selector) : ""}});
}

std::string Words::stat_of(const Selector& selector, std::string_view stat, Style style) {
    const Selector meant = meant_by(selector);
    const auto introduced = introduced_;
    const std::string text = cards(selector, style);
    const bool introduces = introduced != introduced_;
    const Values values{{"cards", text}, {"stat", say("stat." + std::string(stat))}};
    if (text == say("it")) return say("its", values);
    if (text == say("them")) return say("their", values);
    // A possessive cannot hang on the end of "a creature with Guard".
    const bool is_bare = !meant.keyword && meant.stats.empty() && !meant.link && !meant.next_to &&
                         meant.pick == Pick::all && (meant.zones - in_play).empty();
    const bool ends_in_noun =
        !is_many(selector) &&
        (selector.anchor ? selector.is_only(*selector.anchor) && (is_bare || !introduces)
                         : is_bare);
    const std::string key = ends_in_noun ? "possessive" : "of";
    return say(introduces || !style.is_mention ? key : key + ".amount", values);
}

}  // namespace cardhall::duel
