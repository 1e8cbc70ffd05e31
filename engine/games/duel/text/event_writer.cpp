#include "engine/games/duel/text/event_writer.hpp"

#include <cstdlib>
#include <optional>
#include <utility>

#include "engine/games/duel/text/amount_writer.hpp"
#include "engine/games/duel/text/condition_writer.hpp"
#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/noun_style.hpp"
#include "engine/games/duel/text/reach.hpp"
#include "engine/games/duel/text/reference_writer.hpp"
#include "engine/games/duel/text/referent_finder.hpp"
#include "engine/games/duel/text/selector_writer.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// What happens to a card that is not on the table.
constexpr EnumSet<Moment> of_cards{Moment::drawn, Moment::added_to_hand, Moment::discarded,
                                   Moment::played};

/// The wording for a new link, by what the filter asks of it.
std::string_view kind_of_link(const Selector& filter) {
    if (!filter.link) return filter.reads_faces() ? "" : "link";
    const CardTypes spells{CardType::spell, CardType::instant, CardType::secret};
    if (filter.link == LinkKind::card && !filter.types.empty() && (filter.types - spells).empty())
        return "spell";
    return filter.link == LinkKind::power && filter.reads_faces() ? "" : name_of(*filter.link);
}

/// An ability's check, with the parts that read better as a part of its event taken out.
struct Circumstances {
    std::optional<Who> turn;      ///< "on your turn, whenever"
    bool is_combat = false;       ///< "takes combat damage"
    std::optional<Range> damage;  ///< "takes 4 or more damage"
    Condition rest{ConditionKind::all};
};

Circumstances circumstances_of(const Ability& ability) {
    Circumstances found;
    if (!ability.check) return found;
    const bool is_damage = ability.of && ability.moment == Moment::damaged;
    const auto is_fixed = [](const Part<Amount>& bound) { return !bound || is_constant(bound); };
    const std::vector<Part<Condition>> parts = ability.check->kind == ConditionKind::all
                                                   ? ability.check->operands
                                                   : std::vector{ability.check};
    for (const Part<Condition>& part : parts) {
        if (part->kind == ConditionKind::turn && part->who != Who::both && !found.turn &&
            ability.of && ability.kind != AbilityKind::delayed) {
            found.turn = part->who;
        } else if (part->kind == ConditionKind::cause && part->cause == Cause::combat &&
                   is_damage) {
            found.is_combat = true;
        } else if (part->kind == ConditionKind::value && is_damage && !ability.by &&
                   !found.damage && part->value->kind == AmountKind::event_amount &&
                   is_fixed(part->range.at_least) && is_fixed(part->range.at_most)) {
            found.damage = part->range;
        } else {
            found.rest.operands.push_back(part);
        }
    }
    return found;
}

/// The constant, if the amount is the event's amount combined with one by `kind`.
std::optional<int> constant_beside_event(const Amount& amount, AmountKind kind) {
    if (amount.kind != kind || amount.operands.size() != 2) return std::nullopt;
    for (const std::size_t i : {0U, 1U}) {
        if (amount.operands[i]->kind == AmountKind::number &&
            amount.operands[1 - i]->kind == AmountKind::event_amount) {
            return amount.operands[i]->number;
        }
    }
    return std::nullopt;
}

}  // namespace

Part<Selector> EventWriter::participant(Moment moment, const Part<Selector>& filter) {
    constexpr EnumSet<Moment> of_characters{Moment::damaged, Moment::healed, Moment::frozen,
                                            Moment::attacks, Moment::attacked};
    Selector party = *filter;
    party.pick = Pick::all;
    party.count = nullptr;
    if (!party.anchor && !party.next_to) {
        if (of_cards.has(moment)) party.zones = {Zone::hand};
        if (moment == Moment::countered) party.zones = {Zone::chain};
    }
    if (moment == Moment::linked && party.link == LinkKind::attack) moment = Moment::attacks;
    if (of_characters.has(moment)) party = within(party, any_character);
    if (moment == Moment::changed_form || moment == Moment::attached)
        party = within(party, {CardType::creature});
    if (moment == Moment::sprung) party = within(party, {CardType::secret});
    return std::make_shared<Selector>(std::move(party));
}

/// The event alone: "this dies", "your opponent plays a spell". `group` is "on" or "would".
std::string EventWriter::event_clause(std::string_view group) const {
    const Ability& ability = *context().ability;
    const Circumstances circumstances = circumstances_of(ability);
    Selector of = *ability.of;
    std::string key = std::string(group) + '.' + std::string(name_of(ability.moment));
    const auto narrow = [&](std::string_view suffix) {
        const std::string wider = std::exchange(key, phrasebook().narrowed(key, suffix));
        return key != wider;
    };
    if (ability.moment == Moment::linked && !of.anchor) {
        narrow(kind_of_link(of));
        of.link.reset();
    }
    const bool says_side = !of.anchor && narrow(side_of(of));
    const CardTypes types = of.anchor == Anchor::self ? CardTypes{context().type} : of.types;
    if (!(types & CardTypes{CardType::weapon, CardType::relic, CardType::secret}).empty())
        narrow("thing");
    const bool says_source = ability.by && narrow("by");
    if (says_source && ability.moment == Moment::targeted && !ability.by->anchor &&
        !ability.by->link && !ability.by->reads_faces())
        narrow(side_of(*ability.by));
    if (circumstances.damage) narrow("amount");
    if (circumstances.is_combat) narrow("combat");

    // With two cards in the event, in an order that differs by language, neither is "it".
    if (ability.by) context().mentions.add_rival();
    const auto party = [&](const Selector& selector, Anchor role, bool with_side) {
        std::string text = !selector.is_only(Anchor::self)
                               ? SelectorWriter(context()).cards(selector, {.article = Article::one,
                                                                            .with_side = with_side,
                                                                            .with_place = false,
                                                                            .is_mention = false})
                           : of_cards.has(ability.moment) ? say("this")
                                                          : ReferenceWriter(context()).self("this");
        context().mentions.add(ReferentFinder(context()).referent(role));
        return text;
    };
    const Values values{{"subject", party(of, Anchor::subject, !says_side)},
                        {"by", ability.by ? party(*ability.by, Anchor::source, true) : ""},
                        {"counters", counters_text(pool(), catalogue(), ability.counter, "")},
                        {"range", circumstances.damage ? AmountWriter(context()).range(
                                                             *circumstances.damage, "level")
                                                       : ""}};
    const std::string text = say(key, values);
    return ability.by && !says_source ? say("because_of", {{"event", text}, values[1]}) : text;
}

LeadIn EventWriter::phase_lead_in() const {
    const Ability& ability = *context().ability;
    const bool is_delayed = ability.kind == AbilityKind::delayed;
    const bool enters = ability.moment == Moment::phase_entered;
    std::string key = enters ? "at.phase_start" : "at.phase_end";
    if (enters && ability.phase == Phase::start) key = "at.turn_start";
    if (ability.phase == Phase::end) key = "at.turn_end";
    const bool is_next = is_delayed && (key != "at.turn_end" || ability.whose == Who::opponent);
    std::string whose = (is_next ? "turn.next." : "turn.") + std::string(name_of(ability.whose));
    if (is_delayed && !is_next && ability.whose == Who::both) whose = "turn.this";
    return {key, {{"whose", say(whose)}, {"phase", catalogue().name("phase", ability.phase)}}};
}

LeadIns EventWriter::trigger_lead_ins() const {
    const Ability& ability = *context().ability;
    constexpr EnumSet<Moment> once_only{
        Moment::entered,   Moment::destroyed,        Moment::drawn,
        Moment::discarded, Moment::exiled,           Moment::created,
        Moment::countered, Moment::returned_to_hand, Moment::returned_to_deck};
    const Circumstances circumstances = circumstances_of(ability);
    LeadIns lead_ins;
    if (ability.locus != Locus::play)
        lead_ins.push_back({"while_in." + std::string(name_of(ability.locus)), {}});
    if (circumstances.turn)
        lead_ins.push_back({"on_a_turn." + std::string(name_of(*circumstances.turn)), {}});
    if (ability.of) {
        const bool is_once = context().type == CardType::secret ||
                             (ability.of->anchor == Anchor::self && once_only.has(ability.moment));
        lead_ins.push_back({ability.kind == AbilityKind::delayed ? "next_time"
                            : ability.spent != BuffId::none      ? "first_time"
                            : ability.moment == Moment::played   ? "after"
                            : is_once                            ? "when"
                                                                 : "whenever",
                            {{"event", event_clause("on")}}});
    } else {
        lead_ins.push_back(phase_lead_in());
    }
    if (!circumstances.rest.operands.empty())
        lead_ins.push_back(
            {"if", {{"check", ConditionWriter(context()).condition(circumstances.rest)}}});
    return lead_ins;
}

LeadIns EventWriter::before_lead_ins() const {
    const Circumstances circumstances = circumstances_of(*context().ability);
    std::string text = event_clause("would");
    if (!circumstances.rest.operands.empty())
        text = phrasebook().list({text, ConditionWriter(context()).conjunct(circumstances.rest)},
                                 "both");
    LeadIns lead_ins;
    if (circumstances.turn)
        lead_ins.push_back({"on_a_turn." + std::string(name_of(*circumstances.turn)), {}});
    if (context().ability->spent != BuffId::none) lead_ins.push_back({"once_a_turn", {}});
    lead_ins.push_back({"if_would", {{"event", text}}});
    return lead_ins;
}

std::string EventWriter::replacement() const {
    const Ability& ability = *context().ability;
    const auto of_subject = [&](const std::string& key) {
        return say(key, {{"cards", ReferenceWriter(context()).anchor(Anchor::subject, {})}});
    };
    if (ability.instead) return of_subject("instead." + std::string(name_of(*ability.instead)));
    if (ability.redirect) {
        // The pattern has an "it" of its own, which is the damage.
        context().mentions.add_rival();
        return say("instead.redirect",
                   {{"cards", SelectorWriter(context()).cards(*ability.redirect,
                                                              {.article = Article::first})}});
    }
    if (ability.amount) {
        if (const auto change = constant_beside_event(*ability.amount, AmountKind::sum)) {
            return say(*change < 0 ? "instead.less" : "instead.more",
                       {{"amount", std::to_string(std::abs(*change))}});
        }
        if (constant_beside_event(*ability.amount, AmountKind::product) == 2)
            return say("instead.double");
        return say("instead.amount", {{"amount", AmountWriter(context()).amount(*ability.amount)}});
    }
    if (ability.moment == Moment::damaged) return say("instead.no_damage");
    const bool saves_life = ability.moment == Moment::destroyed &&
                            ReferentFinder(context()).type_of(*ability.of) == CardType::creature;
    return saves_life ? of_subject("instead.survive") : say("instead.nothing");
}

}  // namespace cardhall::duel::phrasing
