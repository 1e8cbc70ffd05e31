#include "engine/games/duel/text/noun_writer.hpp"

#include <algorithm>
#include <vector>

#include "engine/games/duel/text/amount_writer.hpp"
#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/number_writer.hpp"
#include "engine/games/duel/text/reach.hpp"
#include "engine/games/duel/text/reference_writer.hpp"
#include "engine/games/duel/text/referent_finder.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// What to call the cards of a selector that names no type.
std::string_view noun_for_zones(const Selector& selector) {
    const Zones zones = selector.zones;
    if (zones == Zones{Zone::hero, Zone::battlefield}) return "character";
    if (zones == Zones{Zone::hero}) return "hero";
    if (zones == Zones{Zone::weapon}) return "weapon";
    if (zones == Zones{Zone::secrets}) return "secret";
    return zones == Zones{Zone::chain} && !selector.link ? "link" : "card";
}

/// Leaves out the types that cannot be where the selector looks, and names them all where "card"
/// would suggest a hand.
CardTypes types_to_name(const Selector& selector) {
    if (selector.next_to) return possible_types(selector);
    if (selector.zones.empty() || !(selector.zones - in_play).empty()) return selector.types;
    const bool has_noun = selector.types.empty() && noun_for_zones(selector) != "card";
    return has_noun ? CardTypes{} : possible_types(selector);
}

}  // namespace

std::string NounWriter::proper_name(const Noun& noun, bool is_plural) const {
    const std::string& singular = noun.name.in(catalogue().language());
    return is_plural ? phrasebook().plural(singular, noun.plural) : singular;
}

bool NounWriter::is_card(const Selector& selector) {
    if (selector.link && selector.link != LinkKind::card) return false;
    if (!(selector.zones & off_table).empty()) return true;
    if (types_to_name(selector).empty()) {
        return selector.tribe == TribeId::none && selector.card == CardId::none &&
               noun_for_zones(selector) == "card";
    }
    return types_to_name(selector).has(CardType::instant);
}

std::string NounWriter::unit(const Selector& selector) const {
    if (selector.link == LinkKind::attack) return say("unit.attack");
    if (is_card(selector)) return say("unit.card");
    if (selector.types == CardTypes{CardType::weapon} || selector.zones == Zones{Zone::weapon})
        return say("unit.weapon");
    return say(phrasebook().narrowed("unit.thing", pool()[selector.tribe].id));
}

std::string NounWriter::head(const Selector& selector, NounCount count) const {
    const bool is_plural = count != NounCount::one;
    const auto word = [&](std::string_view key) {
        return say("noun." + std::string(key) + (is_plural ? ".many" : ""));
    };
    if (selector.link && selector.link != LinkKind::card) {
        Selector source{.types = selector.types, .tribe = selector.tribe, .card = selector.card};
        if (!source.reads_faces()) return word(name_of(*selector.link));
        return say("link_by", {{"noun", word(name_of(*selector.link))},
                               {"cards", head(source, NounCount::some)}});
    }
    if (selector.card != CardId::none) return proper_name(pool()[selector.card].noun, is_plural);

    std::vector<std::string> kinds;
    CardTypes types = types_to_name(selector);
    if (selector.tribe != TribeId::none) {
        const Tribe& tribe = pool()[selector.tribe];
        // It needs no other noun if all its members are meant.
        const bool names_type =
            !selector.types.empty() &&
            ((!selector.types.has(CardType::creature) && tribe.types.has(CardType::creature)) ||
             !(tribe.types - selector.types).empty());
        if (names_type) {
            Selector plain = selector;
            plain.tribe = TribeId::none;
            return say("of_tribe",
                       {{"tribe", proper_name(tribe.noun, false)}, {"noun", head(plain, count)}});
        }
        kinds.push_back(proper_name(tribe.noun, is_plural));
        types = {};
    }
    for (const auto& [group, key] : {std::pair{any_spell, "spell"}, {any_character, "character"}}) {
        if ((types & group) != group) continue;
        kinds.push_back(word(key));
        types = types - group;
    }
    for (const CardType type : types) kinds.push_back(word(name_of(type)));
    if (kinds.empty()) return word(noun_for_zones(selector));
    const std::string text = phrasebook().list(kinds, count == NounCount::all ? "and" : "or");
    return is_card(selector) ? say("as_card", {{"noun", text}}) : text;
}

std::string NounWriter::trait(const StatTest& test) const {
    return say(is_plain(test.range) ? "trait" : "trait.computed",
               {{"stat", say("stat." + std::string(name_of(test.stat)))},
                {"range", AmountWriter(context()).range(test.range, "level")}});
}

std::string NounWriter::noun(const Selector& selector, NounCount count, bool with_side,
                             bool with_other) const {
    const bool is_plural = count != NounCount::one;
    std::string text = head(selector, count);
    const auto wrap = [&](const std::string& key, Values values = {}) {
        values.emplace_back("noun", text);
        text = say(key, values);
    };
    if (selector.faction)
        wrap("of_faction", {{"faction", faction_name(pool(), catalogue(), *selector.faction)}});
    if (selector.side && with_side) {
        const bool is_any_enemy = selector.side == Allegiance::enemy &&
                                  text == say(is_plural ? "noun.character.many" : "noun.character");
        wrap(is_any_enemy ? (is_plural ? "noun.enemy.many" : "noun.enemy")
                          : "side." + std::string(side_of(selector)));
    }
    // Chance passes over the dying anyway.
    const bool says_dying = selector.pick != Pick::random || selector.dying == true;
    for (const auto& [key, test] : {std::pair{"damaged", selector.damaged},
                                    {"frozen", selector.frozen},
                                    {"exhausted", selector.exhausted},
                                    {"equipped", selector.equipped},
                                    {"dying", says_dying ? selector.dying : std::nullopt}}) {
        if (test) wrap(std::string(*test ? "that_is." : "that_is_not.") + key);
    }
    if (selector.next_to == Anchor::self) wrap("adjacent");
    if (selector.other && with_other) wrap("other");
    if (selector.next_to && selector.next_to != Anchor::self)
        wrap("next_to", {{"cards", ReferenceWriter(context()).anchor(*selector.next_to, {})}});

    std::vector<std::string> traits;
    if (!selector.keywords.empty())
        traits.push_back(say("trait.keyword",
                             {{"keyword", sought_name(pool(), catalogue(), selector.keywords)}}));
    if (selector.counter != CounterId::none)
        traits.push_back(
            say("trait.keyword", {{"keyword", counters_text(pool(), catalogue(), selector.counter,
                                                            is_plural ? "" : "1")}}));
    for (const StatTest& test : selector.stats) {
        if (test.stat != Stat::cost) traits.push_back(trait(test));
    }
    if (!traits.empty()) wrap("with_traits", {{"traits", phrasebook().list(traits, "both")}});
    for (const StatTest& test : selector.stats) {
        if (test.stat != Stat::cost) continue;
        wrap(is_plural ? "with_cost.many" : "with_cost",
             {{"range", AmountWriter(context()).range(test.range, "cost")}});
    }
    return text;
}

std::string NounWriter::counted(const std::string& count, const std::string& noun,
                                const Selector& selector, std::string_view manner) const {
    std::string key = "count." + std::string(manner);
    if (count == "1")
        key += selector.other ? ".another" : phrasebook().takes_an(noun) ? ".an" : ".a";
    return say(key,
               {{"count", phrasebook().spelled(count)}, {"unit", unit(selector)}, {"noun", noun}});
}

std::string NounWriter::card_with_stats(CardId card, bool is_plural) const {
    const Definition& made = pool()[card];
    std::string text = proper_name(made.noun, is_plural);
    if (made.health == 0 || card == context().card) return text;
    std::string key = made.rarity == Rarity::legendary ? "legend_with_stats" : "with_stats";
    if (!made.keywords.empty()) key += ".keywords";
    return say(key, {{"noun", text},
                     {"attack", std::to_string(made.attack)},
                     {"health", std::to_string(made.health)},
                     {"keywords", keyword_names(pool(), catalogue(), made.keywords, "and")}});
}

std::string NounWriter::new_cards(const Node& node, bool says_random) const {
    const std::string count = NumberWriter(context()).number(node.count);
    const bool is_plural = count != "1";
    const bool are_many = !is_one(node.count) || node.who == Who::both ||
                          (node.target && ReferentFinder(context()).is_many(*node.target));
    const bool has_destination =
        std::ranges::count(node.type->params, std::string_view("to"), &Param::name) > 0;
    const Param& from = *find_param(node, "from");
    const bool are_cards =
        has_destination ? node.to != Destination::battlefield : from.types.has(CardType::spell);
    const Zones zones{are_cards ? Zone::hand : Zone::battlefield};
    if (!node.from) {
        const Definition& card = pool()[node.card];
        std::string text = card_with_stats(node.card, is_plural);
        context().made = ReferentFinder(context()).new_referent({.card = node.card}, are_many);
        if (!is_plural && card.rarity == Rarity::legendary) return text;
        return counted(count, text, {.zones = zones, .types = {card.type}}, "plain");
    }
    const std::vector<CardSource::Share>& shares = node.from->shares;
    const int most = std::ranges::max(shares, {}, &CardSource::Share::weight).weight;

    std::vector<std::string> kinds;
    std::vector<std::string> likeliest;
    Selector shape{.zones = zones};
    for (const CardSource::Share& share : shares) {
        Selector filter = *share.filter;
        filter.zones = zones;
        if (filter.types.empty() &&
            !(from.types.has(CardType::spell) && from.types.has(CardType::creature)))
            filter.types = from.types;
        shape.types |= filter.types;
        kinds.push_back(
            filter.card != CardId::none
                ? card_with_stats(filter.card, is_plural)
                : noun(filter, is_plural ? NounCount::some : NounCount::one, false, false));
        if (share.weight == most) likeliest.push_back(noun(filter, NounCount::all, false, false));
    }
    context().made = ReferentFinder(context()).new_referent(shape, are_many);
    std::string text =
        counted(count, phrasebook().list(kinds, "or"), shape, says_random ? "random" : "plain");
    if (likeliest.size() == kinds.size()) return text;
    return say("weighted", {{"noun", text}, {"likeliest", phrasebook().list(likeliest, "and")}});
}

}  // namespace cardhall::duel::phrasing
