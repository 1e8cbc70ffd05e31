#include "engine/games/duel/text/amount_writer.hpp"

#include <cstdlib>
#include <span>

#include "engine/games/duel/text/condition_writer.hpp"
#include "engine/games/duel/text/event_writer.hpp"
#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/noun_style.hpp"
#include "engine/games/duel/text/noun_writer.hpp"
#include "engine/games/duel/text/number_writer.hpp"
#include "engine/games/duel/text/referent_finder.hpp"
#include "engine/games/duel/text/selector_writer.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// Whether a "plus" beside its words could be read as a part of them.
bool is_compound(const Amount& amount) {
    return is_arithmetic(amount) || amount.kind == AmountKind::when ||
           (amount.cards && !amount.cards->stats.empty());
}

}  // namespace

std::string AmountWriter::operand(const Amount& amount, std::string_view notation) const {
    const bool is_recalled =
        amount.kind == AmountKind::remembered && !NumberWriter(context()).is_formula(amount);
    if (is_recalled) return operand(*context().reading.of(amount.operands.front()), notation);
    const std::string text =
        is_arithmetic(amount) ? arithmetic(amount, notation) : this->amount(amount);
    return is_compound(amount) ? say("enclosed", {{"text", text}}) : text;
}

/// No reader is asked to know that "times" binds before "plus": each inner part is enclosed.
std::string AmountWriter::arithmetic(const Amount& amount, std::string_view notation) const {
    const std::string group = std::string(notation) + '.';
    const Part<Amount>& first = amount.operands.front();
    const bool adds = amount.kind == AmountKind::sum;
    if (!adds && is_constant(first) && first->number < 0) {
        const Part<Amount> size = without_sign(std::make_shared<Amount>(amount));
        return say(group + "negated", {{"a", operand(*size, notation)}});
    }
    if (!adds && is_constant(first) && first->number == 2 && amount.operands.size() == 2)
        return say(group + "twice", {{"a", operand(*amount.operands[1], notation)}});
    std::string text = operand(*first, notation);
    for (const Part<Amount>& next : std::span(amount.operands).subspan(1)) {
        const std::string key = group + (!adds ? "times" : is_negative(next) ? "minus" : "plus");
        text = say(key, {{"a", text}, {"b", operand(*without_sign(next), notation)}});
    }
    return text;
}

std::string AmountWriter::amount(const Amount& amount, bool may_introduce) const {
    const std::string kind(name_of(amount.kind));
    switch (amount.kind) {
        case AmountKind::number:
            return (amount.number < 0 ? "−" : "") + std::to_string(std::abs(amount.number));
        case AmountKind::event_amount:
            return say(phrasebook().narrowed(
                "amount." + kind, context().ability ? name_of(context().ability->moment) : ""));
        case AmountKind::excess_damage: return say("amount." + kind);
        case AmountKind::x: return "X";
        case AmountKind::history: return history(amount, "amount");
        case AmountKind::counters_on: return counters(amount, "amount");
        case AmountKind::remembered:
            return NumberWriter(context()).is_formula(amount)
                       ? NumberWriter(context()).letter_for(static_cast<Register>(amount.number))
                       : this->amount(*context().reading.of(amount.operands.front()));
        case AmountKind::count:
            if (is_whole_hand(*amount.cards) && amount.cards->side)
                return say("amount.hand." + std::string(side_of(*amount.cards)));
            return say("amount.count",
                       {{"cards", SelectorWriter(context()).cards(*amount.cards,
                                                                  {.article = Article::plural})}});
        case AmountKind::mana_of:
        case AmountKind::max_mana_of:
        case AmountKind::armor_of:
            return say("amount." + kind,
                       {{"whose", say(amount.who == Who::both
                                          ? "whose.total"
                                          : "whose." + std::string(name_of(amount.who)))}});
        case AmountKind::sum:
        case AmountKind::product: return arithmetic(amount, "words");
        case AmountKind::when:
            return say("amount.when",
                       {{"else", operand(*amount.operands[1], "words")},
                        {"then", operand(*amount.operands[0], "words")},
                        {"check", ConditionWriter(context()).condition(*amount.condition)}});
        default: {
            const std::string stat = kind.substr(0, kind.find('_'));
            return SelectorWriter(context()).stat_of(
                *amount.cards,
                ReferentFinder(context()).is_many(*amount.cards) ? "total_" + stat : stat,
                {.introduces = may_introduce});
        }
    }
}

std::string AmountWriter::for_each_phrase(const Amount& count) const {
    if (count.kind == AmountKind::history) return history(count, "per");
    return count.kind == AmountKind::counters_on
               ? counters(count, "per")
               : SelectorWriter(context()).for_each_phrase(*count.cards);
}

std::string AmountWriter::history(const Amount& amount, std::string_view form,
                                  const Range* range) const {
    constexpr Moments by_a_player{Moment::played, Moment::drawn, Moment::discarded};
    const bool is_by_player = by_a_player.has(amount.moment);
    Selector filter = *EventWriter::participant(amount.moment, amount.cards);
    // A card that is being played does not count itself.
    const Definition& card = pool()[context().card];
    filter.other = amount.moment == Moment::played && context().ability &&
                   context().ability->kind == AbilityKind::play &&
                   filter.side != Allegiance::enemy &&
                   (filter.types.empty() || filter.types.has(card.type)) &&
                   (filter.tribe == TribeId::none || card.tribes.contains(filter.tribe));
    const auto cards = [&](Article article) {
        const NounStyle style{.article = article,
                              .with_side = !is_by_player,
                              .with_place = false,
                              .is_mention = false};
        const std::optional<std::string> hero =
            SelectorWriter(context()).hero_or_weapon(filter, {.article = Article::one});
        return hero ? *hero : SelectorWriter(context()).cards(filter, style);
    };
    const std::string group = "history." + std::string(name_of(amount.moment)) + '.';
    return say(group + std::string(form),
               {{"a", cards(Article::one)},
                {"noun", cards(form == "per" ? Article::bare : Article::any_plural)},
                {"unit", NounWriter(context()).unit(filter)},
                {"has", say("history.has." + std::string(side_of(filter)))},
                {"level", range != nullptr ? this->range(*range, "level") : ""},
                {"during", say("period." + std::string(name_of(amount.period)))},
                {"range", range != nullptr ? this->range(*range, "count") : ""}});
}

std::string AmountWriter::counters(const Amount& amount, std::string_view form,
                                   const Range* range) const {
    return say("counters_on." + std::string(form),
               {{"cards", SelectorWriter(context()).cards(*amount.cards)},
                {"name", pool()[amount.counter].name.in(catalogue().language())},
                {"a", counters_text(pool(), catalogue(), amount.counter, "1")},
                {"range", range != nullptr ? this->range(*range, "count") : ""}});
}

std::string AmountWriter::range(const Range& range, std::string_view group) const {
    const auto bound = [&](const Part<Amount>& one) { return one ? operand(*one, "words") : ""; };
    const std::string least = bound(range.at_least);
    const std::string most = range.at_most == range.at_least ? least : bound(range.at_most);
    std::string form = least == most   ? "exactly"
                       : least.empty() ? "at_most"
                       : most.empty()  ? "at_least"
                                       : "between";
    if (!is_plain(range)) form = "computed_" + form;
    return say(phrasebook().narrowed("range." + form, group), {{"least", least}, {"most", most}});
}

}  // namespace cardhall::duel::phrasing
