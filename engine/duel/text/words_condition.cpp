// Conditions in words: "you control a Dragon", "it is frozen".

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

/// The whole numbers outside a plain range, if they form one range.
std::optional<Range> complement_of(const Range& range) {
    if (!range.at_most) return Range{.at_most = constant(range.at_least->number - 1)};
    if (!range.at_least) return Range{.at_least = constant(range.at_most->number + 1)};
    return std::nullopt;
}

bool means_some(const Range& range) {
    return !range.at_most && range.at_least->number == 1;
}

bool means_none(const Range& range) {
    return range.at_most && range.at_most->number == 0 &&
           (!range.at_least || range.at_least->number <= 0);
}

}  // namespace

/// That there are `some` such cards, `none`, or a `count` within `range`.
std::string Words::presence(const Selector& selector, std::string_view form, const Range* range) {
    const Zones zones = selector.zones;
    const bool is_in_pile = !zones.empty() && (zones - off_table).empty();
    const bool is_in_play = !zones.empty() && (zones - in_play).empty();
    const bool is_on_chain = zones == Zones{Zone::chain};
    const bool is_one_card = range != nullptr && range->at_least && range->at_most &&
                             is_one(range->at_least) && is_one(range->at_most);

    std::string key = "presence." + std::string(form);
    if (is_on_chain) key += ".chain";
    if (is_in_pile) key += ".pile";
    if (is_in_play) key += zones == Zones{Zone::weapon} && selector.side ? ".weapon" : ".table";
    if (is_in_pile || is_in_play) key = narrowed(key, side_of(selector));
    if (is_whole_hand(selector)) key = narrowed(key, "hand");

    Style style{.with_side = !is_in_pile && !is_in_play, .with_place = !is_in_pile && !is_on_chain};
    style.article = is_one_card ? Article::bare : Article::any_plural;
    Style single = style;
    single.article = Article::one;
    // A pattern takes one of the two, so only one is a mention.
    const bool is_single = form == "some";
    const std::string other = Words(*this).cards(selector, is_single ? style : single);
    const std::string said = cards(selector, is_single ? single : style);
    return say(key, {{"a", is_single ? said : other},
                     {"noun", is_single ? other : said},
                     {"are", say(is_one_card ? "is" : "are")},
                     {"unit", unit(selector)},
                     {"place", is_in_pile ? place(selector) : ""},
                     {"range", range != nullptr ? this->range(*range, "count") : ""}});
}

/// What a condition says of a card that is at hand: "it is frozen".
Words::Claims Words::description(const Selector& selector, bool negated) {
    Selector filter = selector;
    filter.anchor.reset();
    if (!is_filtered(filter) && !filter.side && filter.types.empty()) {
        if (selector.anchor == Anchor::it || selector.anchor == Anchor::chosen)
            return {{say(negated ? "is_not.found" : "is.found")}};
        return {{say(negated ? "is_not.there" : "is.there",
                     {{"cards", anchor(*selector.anchor, {})}})}};
    }
    if (is_many({.anchor = selector.anchor})) {
        const std::string group = anchor(*selector.anchor, {});
        if (filter.types.empty()) filter.types = meant_by(selector).types;
        filter.pick = Pick::all;
        return {{say(negated ? "is_not.among" : "is.among",
                     {{"cards", group},
                      {"what", cards(filter, {.article = Article::one, .is_mention = false})}})}};
    }
    Claims said{.is_either = negated};
    const auto claim = [&](const std::string& key, bool holds, const auto& word_rest) {
        const std::string who = anchor(*selector.anchor, {});
        const std::string form = (holds != negated ? "is." : "is_not.") + key;
        said.parts.push_back(say(who == say("it") ? narrowed(form, "it") : form,
                                 {{"cards", who}, {"what", word_rest()}}));
    };
    const auto nothing = [] { return std::string(); };
    Selector kind{.side = selector.side,
                  .types = selector.types,
                  .tribe = selector.tribe,
                  .faction = selector.faction,
                  .link = selector.link,
                  .card = selector.card,
                  .other = selector.other};
    const bool names_kind = kind.reads_faces() || kind.side || kind.link || kind.other;
    if (names_kind) {
        if (!kind.reads_faces() && !kind.link) kind.types = meant_by(selector).types;
        kind.damaged = selector.damaged;
        claim("a", true,
              [&] { return cards(kind, {.article = Article::one, .is_mention = false}); });
    }
    if (selector.damaged && !names_kind) claim("damaged", *selector.damaged, nothing);
    if (selector.frozen) claim("frozen", *selector.frozen, nothing);
    if (selector.dying) claim("dying", *selector.dying, nothing);
    if (selector.keyword)
        claim("keyword", true, [&] { return catalogue_->name("keyword", *selector.keyword); });
    for (const StatTest& test : selector.stats) {
        const bool is_cost = test.stat == Stat::cost;
        claim(is_cost ? "cost" : "stat", true,
              [&] { return is_cost ? range(test.range, "cost") : trait(test); });
    }
    return said;
}

std::string Words::comparison(const Amount& value, const Range& range, bool negated) {
    const auto measured = [&] {
        return value.kind == AmountKind::when ? operand(value, "words") : amount(value);
    };
    if (negated) {
        const std::optional<Range> rest = is_plain(range) ? complement_of(range) : std::nullopt;
        if (rest) return comparison(value, *rest, false);
        return say("value_is_not",
                   {{"amount", measured()}, {"range", this->range(range, "level")}});
    }
    if (is_plain(range) && value.kind == AmountKind::count && per_card(value).cards != nullptr) {
        if (means_some(range)) return presence(*value.cards, "some", nullptr);
        if (means_none(range)) return presence(*value.cards, "none", nullptr);
        return presence(*value.cards, "count", &range);
    }
    const bool is_stock = value.kind == AmountKind::mana_of || value.kind == AmountKind::armor_of;
    if (is_plain(range) && is_stock && value.who != Who::both) {
        return say(means_some(range)   ? "stock.some"
                   : means_none(range) ? "stock.none"
                                       : "stock.count",
                   {{"has", say("has." + std::string(name_of(value.who)))},
                    {"player", say("player." + std::string(name_of(value.who)))},
                    {"stock", say("stock." + std::string(name_of(value.kind)))},
                    {"range", this->range(range, "level")}});
    }
    return say("value_is", {{"amount", measured()}, {"range", this->range(range, "level")}});
}

Words::Claims Words::claims(const Condition& condition, bool negated) {
    switch (condition.kind) {
        case ConditionKind::any:
        case ConditionKind::none: {
            const bool is_absent = (condition.kind == ConditionKind::none) != negated;
            if (condition.cards->anchor) return description(*condition.cards, is_absent);
            // There is a best of them if there is any.
            Selector any = *condition.cards;
            any.pick = Pick::all;
            any.count = nullptr;
            return {{presence(any, is_absent ? "none" : "some", nullptr)}};
        }
        case ConditionKind::value:
            return {{comparison(*condition.value, condition.range, negated)}};
        case ConditionKind::turn:
            // Its "it" is no card, so a card that comes after it needs its noun.
            mentions_.add_rival();
            return {{say((negated ? "not_on_turn." : "on_turn.") +
                         std::string(name_of(condition.who)))}};
        case ConditionKind::cause:
            return {{say(negated ? "not_caused_by" : "caused_by",
                         {{"cause", say("cause." + std::string(name_of(condition.cause)))}})}};
        default: break;
    }
    const bool flips = negated != (condition.kind == ConditionKind::unless);
    if (condition.operands.size() == 1) return claims(*condition.operands.front(), flips);
    Claims all{.is_either = (condition.kind == ConditionKind::either) != negated};
    for (const Part<Condition>& part : condition.operands)
        all.parts.push_back(beside(claims(*part, flips), all.is_either));
    return all;
}

std::string Words::joined(const Claims& claims) const {
    return list(claims.parts, claims.is_either ? "either" : "both");
}

/// Claims that stand beside others, to which "or" or else "and" joins them.
std::string Words::beside(const Claims& claims, bool is_either) const {
    const bool mixes = claims.parts.size() > 1 && claims.is_either != is_either;
    return mixes ? say("enclosed", {{"text", joined(claims)}}) : joined(claims);
}

std::string Words::condition(const Condition& condition, bool negated) {
    return joined(claims(condition, negated));
}

std::string Words::check(const Condition& condition, bool negated) {
    return this->condition(*reading_.of(std::make_shared<Condition>(condition)), negated);
}

}  // namespace cardhall::duel
