// Conditions in words: "you control a Dragon", "it is frozen".

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

/// The whole numbers outside a plain range, if they form one range.
std::optional<Range> complement_of(const Range& range) {
    const auto beside = [](const Part<Amount>& bound, int step) {
        return std::make_shared<Amount>(Amount{.number = bound->number + step});
    };
    if (!range.at_most) return Range{.at_most = beside(range.at_least, -1)};
    if (!range.at_least) return Range{.at_least = beside(range.at_most, 1)};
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
    style.article = Article::one;
    const std::string one = Words(*this).cards(selector, style);
    style.article = is_one_card ? Article::bare : Article::plural;
    return say(key, {{"a", one},
                     {"noun", cards(selector, style)},
                     {"are", say(is_one_card ? "is" : "are")},
                     {"unit", unit(selector)},
                     {"place", is_in_pile ? place(selector) : ""},
                     {"range", range != nullptr ? this->range(*range, "count") : ""}});
}

/// What a condition says of a card that is at hand: "it is frozen".
std::string Words::description(const Selector& selector, bool negated) {
    const std::string subject = anchor(*selector.anchor, false);
    const bool is_plural = is_many({.anchor = selector.anchor});
    const std::string who = is_plural ? say("one_of", {{"cards", subject}}) : subject;
    std::vector<std::string> claims;
    const auto claim = [&](const std::string& key, bool holds, Values values = {}) {
        values.emplace_back("cards", claims.empty() ? who : say("it"));
        // "Not one of them is frozen" differs from "one of them is not frozen".
        const bool flips = negated && !is_plural;
        claims.push_back(say((holds != flips ? "is." : "is_not.") + key, values));
    };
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
        claim("a", true, {{"a", cards(kind, {.article = Article::one})}});
    }
    if (selector.damaged && !names_kind) claim("damaged", *selector.damaged);
    if (selector.frozen) claim("frozen", *selector.frozen);
    if (selector.dying) claim("dying", *selector.dying);
    if (selector.keyword)
        claim("keyword", true, {{"keyword", catalogue_->name("keyword", *selector.keyword)}});
    for (const StatTest& test : selector.stats) {
        const bool is_cost = test.stat == Stat::cost;
        claim(is_cost ? "cost" : "stat", true,
              {{"trait", is_cost ? range(test.range, "cost") : trait(test)}});
    }
    if (claims.empty()) {
        const bool was_sought = selector.anchor == Anchor::it || selector.anchor == Anchor::chosen;
        if (was_sought) return say(negated ? "is_not.found" : "is.found");
        claim("there", true);
    }
    if (negated && is_plural) return say("not", {{"check", list(claims, "both")}});
    return list(claims, negated ? "either" : "both");
}

std::string Words::comparison(const Amount& value, const Range& range, bool negated) {
    if (negated) {
        const std::optional<Range> rest = is_plain(range) ? complement_of(range) : std::nullopt;
        return rest ? comparison(value, *rest, false)
                    : say("not", {{"check", comparison(value, range, false)}});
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
    return say("value_is", {{"amount", amount(value)}, {"range", this->range(range, "level")}});
}

std::string Words::condition(const Condition& condition, bool negated) {
    switch (condition.kind) {
        case ConditionKind::any:
        case ConditionKind::none: {
            const bool is_absent = (condition.kind == ConditionKind::none) != negated;
            if (condition.cards->anchor) return description(*condition.cards, is_absent);
            // There is a best of them if there is any.
            Selector any = *condition.cards;
            any.pick = Pick::all;
            any.count = nullptr;
            return presence(any, is_absent ? "none" : "some", nullptr);
        }
        case ConditionKind::value: return comparison(*condition.value, condition.range, negated);
        case ConditionKind::turn:
            return say((negated ? "not_on_turn." : "on_turn.") +
                       std::string(name_of(condition.who)));
        case ConditionKind::cause:
            return say(negated ? "not_caused_by" : "caused_by",
                       {{"cause", say("cause." + std::string(name_of(condition.cause)))}});
        default: break;
    }
    const bool flips = negated != (condition.kind == ConditionKind::unless);
    std::vector<std::string> parts;
    for (const Part<Condition>& part : condition.operands) {
        const std::string text = this->condition(*part, flips);
        const bool is_compound = part->operands.size() > 1 && condition.operands.size() > 1;
        parts.push_back(is_compound ? say("enclosed", {{"text", text}}) : text);
    }
    return list(parts, (condition.kind == ConditionKind::either) != negated ? "either" : "both");
}

}  // namespace cardhall::duel
