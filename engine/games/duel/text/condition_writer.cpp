#include "engine/games/duel/text/condition_writer.hpp"

#include <optional>

#include "engine/games/duel/text/amount_writer.hpp"
#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/noun_style.hpp"
#include "engine/games/duel/text/noun_writer.hpp"
#include "engine/games/duel/text/reference_writer.hpp"
#include "engine/games/duel/text/referent_finder.hpp"
#include "engine/games/duel/text/selector_writer.hpp"

namespace cardhall::duel::phrasing {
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
std::string ConditionWriter::presence(const Selector& selector, std::string_view form,
                                      const Range* range) const {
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
    if (is_in_pile || is_in_play) key = phrasebook().narrowed(key, side_of(selector));
    if (is_whole_hand(selector)) key = phrasebook().narrowed(key, "hand");

    NounStyle style{.with_side = !is_in_pile && !is_in_play,
                    .with_place = !is_in_pile && !is_on_chain};
    style.article = is_one_card ? Article::bare : Article::any_plural;
    NounStyle single = style;
    single.article = Article::one;
    // A pattern takes one of the two, so only one is a mention.
    const bool is_single = form == "some";
    TextContext trial = context();
    const std::string other = SelectorWriter(trial).cards(selector, is_single ? style : single);
    const std::string said = SelectorWriter(context()).cards(selector, is_single ? single : style);
    return say(key,
               {{"a", is_single ? said : other},
                {"noun", is_single ? other : said},
                {"are", say(is_one_card ? "is" : "are")},
                {"unit", NounWriter(context()).unit(selector)},
                {"place", is_in_pile ? SelectorWriter(context()).place(selector) : ""},
                {"range", range != nullptr ? AmountWriter(context()).range(*range, "count") : ""}});
}

/// What a condition says of a card that is at hand: "it is frozen".
ConditionWriter::Claims ConditionWriter::description(const Selector& selector, bool negated) const {
    Selector filter = selector;
    filter.anchor.reset();
    if (!is_filtered(filter) && !filter.side && filter.types.empty()) {
        if (selector.anchor == Anchor::it || selector.anchor == Anchor::chosen)
            return {{say(negated ? "is_not.found" : "is.found")}};
        return {{say(negated ? "is_not.there" : "is.there",
                     {{"cards", ReferenceWriter(context()).anchor(*selector.anchor, {})}})}};
    }
    if (ReferentFinder(context()).is_many({.anchor = selector.anchor})) {
        const std::string group = ReferenceWriter(context()).anchor(*selector.anchor, {});
        if (filter.types.empty()) filter.types = ReferentFinder(context()).meant_by(selector).types;
        filter.pick = Pick::all;
        return {{say(negated ? "is_not.among" : "is.among",
                     {{"cards", group},
                      {"what", SelectorWriter(context()).cards(
                                   filter, {.article = Article::one, .is_mention = false})}})}};
    }
    Claims said{.is_either = negated};
    const auto claim = [&](const std::string& key, bool holds, const auto& word_rest) {
        const std::string who = ReferenceWriter(context()).anchor(*selector.anchor, {});
        const std::string form = (holds != negated ? "is." : "is_not.") + key;
        said.parts.push_back(say(who == say("it") ? phrasebook().narrowed(form, "it") : form,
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
        if (!kind.reads_faces() && !kind.link)
            kind.types = ReferentFinder(context()).meant_by(selector).types;
        kind.damaged = selector.damaged;
        claim("a", true, [&] {
            return SelectorWriter(context()).cards(kind,
                                                   {.article = Article::one, .is_mention = false});
        });
    }
    if (selector.damaged && !names_kind) claim("damaged", *selector.damaged, nothing);
    if (selector.frozen) claim("frozen", *selector.frozen, nothing);
    if (selector.dying) claim("dying", *selector.dying, nothing);
    if (selector.exhausted) claim("exhausted", *selector.exhausted, nothing);
    if (selector.equipped) claim("equipped", *selector.equipped, nothing);
    if (!selector.keywords.empty())
        claim("keyword", true, [&] { return sought_name(pool(), catalogue(), selector.keywords); });
    if (selector.counter != CounterId::none)
        claim("keyword", true,
              [&] { return counters_text(pool(), catalogue(), selector.counter, "1"); });
    for (const StatTest& test : selector.stats) {
        const bool is_cost = test.stat == Stat::cost;
        claim(is_cost ? "cost" : "stat", true, [&] {
            return is_cost ? AmountWriter(context()).range(test.range, "cost")
                           : NounWriter(context()).trait(test);
        });
    }
    return said;
}

std::string ConditionWriter::comparison(const Amount& value, const Range& range,
                                        bool negated) const {
    const auto measured = [&] {
        return value.kind == AmountKind::when ? AmountWriter(context()).operand(value, "words")
                                              : AmountWriter(context()).amount(value);
    };
    if (negated) {
        const std::optional<Range> rest = is_plain(range) ? complement_of(range) : std::nullopt;
        if (rest) return comparison(value, *rest, false);
        return say("value_is_not", {{"amount", measured()},
                                    {"range", AmountWriter(context()).range(range, "level")}});
    }
    if (is_plain(range) && value.kind == AmountKind::count && per_card(value).count != nullptr) {
        if (means_some(range)) return presence(*value.cards, "some", nullptr);
        if (means_none(range)) return presence(*value.cards, "none", nullptr);
        return presence(*value.cards, "count", &range);
    }
    if (is_plain(range)) {
        const std::string_view form = means_some(range)   ? "some"
                                      : means_none(range) ? "none"
                                                          : "count";
        if (value.kind == AmountKind::counters_on &&
            !ReferentFinder(context()).is_many(*value.cards))
            return AmountWriter(context()).counters(value, form, &range);
        // "A creature took 3 damage" would be about one of them.
        if (value.kind == AmountKind::history &&
            (form != "count" || per_card(value).count != nullptr ||
             (value.cards->types == CardTypes{CardType::hero} && value.cards->side)))
            return AmountWriter(context()).history(value, form, &range);
    }
    const bool is_stock = value.kind == AmountKind::mana_of || value.kind == AmountKind::armor_of;
    if (is_plain(range) && is_stock && value.who != Who::both) {
        return say(means_some(range)   ? "stock.some"
                   : means_none(range) ? "stock.none"
                                       : "stock.count",
                   {{"has", say("has." + std::string(name_of(value.who)))},
                    {"player", say("player." + std::string(name_of(value.who)))},
                    {"stock", say("stock." + std::string(name_of(value.kind)))},
                    {"range", AmountWriter(context()).range(range, "level")}});
    }
    return say("value_is",
               {{"amount", measured()}, {"range", AmountWriter(context()).range(range, "level")}});
}

ConditionWriter::Claims ConditionWriter::claims(const Condition& condition, bool negated) const {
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
            context().mentions.add_rival();
            return {{say((negated ? "not_on_turn." : "on_turn.") +
                         std::string(name_of(condition.who)))}};
        case ConditionKind::cause:
            return {{say(negated ? "not_caused_by" : "caused_by",
                         {{"cause", say("cause." + std::string(name_of(condition.cause)))}})}};
        case ConditionKind::paid: {
            const bool is_mana = pool()[context().card].optional_cost.mana > 0;
            return {{say(std::string(condition.is_paid != negated ? "paid" : "not_paid") +
                         (is_mana ? "" : ".in_kind"))}};
        }
        default: break;
    }
    const bool flips = negated != (condition.kind == ConditionKind::unless);
    if (condition.operands.size() == 1) return claims(*condition.operands.front(), flips);
    Claims all{.is_either = (condition.kind == ConditionKind::either) != negated};
    for (const Part<Condition>& part : condition.operands)
        all.parts.push_back(beside(claims(*part, flips), all.is_either));
    return all;
}

std::string ConditionWriter::joined(const Claims& claims) const {
    return phrasebook().list(claims.parts, claims.is_either ? "either" : "both");
}

/// Claims that stand beside others, to which "or" or else "and" joins them.
std::string ConditionWriter::beside(const Claims& claims, bool is_either) const {
    const bool mixes = claims.parts.size() > 1 && claims.is_either != is_either;
    return mixes ? say("enclosed", {{"text", joined(claims)}}) : joined(claims);
}

std::string ConditionWriter::condition(const Condition& condition, bool negated) const {
    return joined(claims(condition, negated));
}

std::string ConditionWriter::conjunct(const Condition& condition) const {
    return beside(claims(condition, false), false);
}

std::string ConditionWriter::check(const Condition& condition, bool negated) const {
    return this->condition(*context().reading.of(std::make_shared<Condition>(condition)), negated);
}

}  // namespace cardhall::duel::phrasing
