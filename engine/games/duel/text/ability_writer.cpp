#include "engine/games/duel/text/ability_writer.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "engine/games/duel/text/condition_writer.hpp"
#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/node_writer.hpp"
#include "engine/games/duel/text/noun_style.hpp"
#include "engine/games/duel/text/number_writer.hpp"
#include "engine/games/duel/text/reach.hpp"
#include "engine/games/duel/text/reference_writer.hpp"
#include "engine/games/duel/text/referent_finder.hpp"
#include "engine/games/duel/text/selector_writer.hpp"
#include "engine/games/duel/text/step_writer.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// An aura on "this, if it is equipped" reads better as one that lasts "while this is equipped".
Ability with_own_state_as_check(Ability aura) {
    if (aura.of->anchor != Anchor::self || aura.of->is_only(Anchor::self) || aura.check)
        return aura;
    aura.check =
        std::make_shared<Condition>(Condition{.kind = ConditionKind::any, .cards = aura.of});
    aura.of = std::make_shared<Selector>(Selector{.anchor = Anchor::self});
    return aura;
}

}  // namespace

std::string AbilityWriter::price(const ExtraCost& cost, std::optional<int> mana) const {
    std::vector<std::string> parts;
    if (cost.has_x) {
        parts.push_back(
            mana ? say("pay.mana", {{"amount", mana == 0 ? "X" : "X+" + std::to_string(*mana)}})
                 : say("pay.more_mana", {{"amount", "X"}}));
    } else if (cost.mana > 0) {
        parts.push_back(say("pay.more_mana", {{"amount", std::to_string(cost.mana)}}));
    } else if (mana && (*mana > 0 || cost.empty())) {
        parts.push_back(say("pay.mana", {{"amount", std::to_string(*mana)}}));
    }
    for (const CardPayment& part : cost.payments) {
        Selector cards = *context().reading.of(part.cards);
        if (part.count > 1) {
            cards.pick = Pick::chosen;
            cards.count = constant(static_cast<int>(part.count));
        }
        const bool is_card_itself =
            cards.is_only(Anchor::self) && part.kind != PaymentKind::sacrifice;
        parts.push_back(
            say("pay." + std::string(name_of(part.kind)),
                {{"cards", is_card_itself ? say("this")
                                          : SelectorWriter(context()).cards(
                                                cards, {Article::one, false, false})}}));
    }
    if (cost.exiles_itself) parts.push_back(say("pay.exile"));
    if (cost.counters > 0)
        parts.push_back(
            say("pay.counters", {{"counters", counters_text(pool(), catalogue(), cost.counter,
                                                            std::to_string(cost.counters))}}));
    if (cost.health > 0)
        parts.push_back(say("pay.health", {{"amount", std::to_string(cost.health)}}));
    return phrasebook().list(parts, mana ? "price" : "also");
}

std::string AbilityWriter::requirements() const {
    const Definition& card = pool()[context().card];
    std::vector<std::string> parts;
    if (!card.own_rules.empty())
        parts.push_back(phrasebook().sentence(rules_clause(catalogue(), card.own_rules, false)));
    if (card.play_if)
        parts.push_back(phrasebook().sentence(
            say("play_if", {{"check", ConditionWriter(context()).check(*card.play_if)}})));
    if (const std::string cost = price(card.extra_cost, std::nullopt); !cost.empty())
        parts.push_back(phrasebook().sentence(say("to_play", {{"price", cost}})));
    if (const std::string cost = price(card.optional_cost, std::nullopt); !cost.empty())
        parts.push_back(phrasebook().sentence(say("may_pay", {{"price", cost}})));
    parts.push_back(phrasebook().sentence(NumberWriter(context()).unknowns()));
    return phrasebook().sentences(parts);
}

std::string AbilityWriter::after_lead_ins(const LeadIns& lead_ins, std::string effect) const {
    for (LeadIn lead_in : std::views::reverse(lead_ins)) {
        lead_in.values.emplace_back("effect", std::move(effect));
        effect = say(lead_in.key, lead_in.values);
    }
    return effect;
}

std::string AbilityWriter::effect_after(const LeadIns& lead_ins) const {
    context().is_under_if = !lead_ins.empty() && lead_ins.back().key == "if";
    std::vector<std::string> parts =
        lead_ins.empty() ? StepWriter(context()).in_sentences(context().ability->resolve)
                         : StepWriter(context()).after_lead_in(context().ability->resolve);
    parts.front() = after_lead_ins(lead_ins, parts.front());
    for (std::string& part : parts) part = phrasebook().sentence(part);
    return phrasebook().sentences(parts);
}

/// "Choose a creature", if the ability needs its targets before some clause can bring them in.
std::string AbilityWriter::introductions(const Part<Condition>& check) const {
    if (context().ability->targets.empty()) return {};
    TextContext trial = context();
    if (check) static_cast<void>(ConditionWriter(trial).condition(*check));
    static_cast<void>(StepWriter(trial).in_order({&context().ability->resolve, 1}));
    if (!trial.needs_introductions && !trial.has_targets_to_introduce()) return {};
    std::vector<std::string> targets{ReferenceWriter(context()).anchor(Anchor::target, {})};
    if (context().ability->targets.size() > 1)
        targets.push_back(ReferenceWriter(context()).anchor(Anchor::second_target, {}));
    return say("choose", {{"cards", phrasebook().list(targets, "targets")}});
}

/// An effect that may have targets, after `lead_ins` and under `check`.
std::string AbilityWriter::targeted_effect(LeadIns lead_ins, const Part<Condition>& check) const {
    std::string choice = introductions(check);
    context().follows_step = !choice.empty() && !lead_ins.empty();
    if (context().follows_step) {
        const bool is_tested =
            check ||
            StepWriter(context()).steps_of({&context().ability->resolve, 1}).front().condition;
        lead_ins.push_back({is_tested ? "after_choice.if" : "after_choice",
                            {{"choice", std::exchange(choice, {})}}});
    }
    if (check)
        lead_ins.push_back({"if", {{"check", ConditionWriter(context()).condition(*check)}}});
    return phrasebook().sentences({phrasebook().sentence(choice), effect_after(lead_ins)});
}

std::string AbilityWriter::activated() const {
    // A hero power shows its mana as a cost, like a card.
    const bool is_power = context().type == CardType::power;
    const std::string cost =
        price(context().ability->extra_cost,
              is_power ? std::nullopt : std::optional(context().ability->mana));
    LeadIns lead_ins;
    const Ability& ability = *context().ability;
    std::string use =
        ability.locus == Locus::play ? "use" : "use." + std::string(name_of(ability.locus));
    if (ability.is_instant) use += ".instant";
    if (is_power && ability.is_instant) lead_ins.push_back({"at_any_time", {}});
    if (!cost.empty()) lead_ins.push_back({is_power ? "paying" : use, {{"price", cost}}});
    std::string effect = targeted_effect(lead_ins, nullptr);
    if (!context().ability->check) return effect;
    return phrasebook().sentences(
        {effect,
         phrasebook().sentence(say("use_if", {{"check", ConditionWriter(context()).condition(
                                                            *context().ability->check)}}))});
}

std::string AbilityWriter::aura() const {
    const Ability ability = with_own_state_as_check(*context().ability);
    const Node buff{.target = ability.of,
                    .attack = ability.attack,
                    .health = ability.health,
                    .cost = ability.cost,
                    .keywords = ability.keywords,
                    .rules = ability.rules};
    const Selector of = within(*ability.of, reach_of_buff(buff));
    const auto name_reach = [&] {
        if (!of.is_only(Anchor::self))
            return SelectorWriter(context()).cards(
                of, {ReferentFinder(context()).is_many(of) ? Article::plural : Article::by_pick});
        // In the hand it is not yet a creature or a weapon.
        return ability.cost ? say("this") : ReferenceWriter(context()).self("this");
    };
    std::string text = NumberWriter(context()).with_qualifiers(buff, [&] {
        const std::string many = ReferentFinder(context()).is_many(of) ? ".many" : "";
        if (!ability.cost && !ability.attack && !ability.health && ability.keywords.empty())
            return say("aura.rules",
                       {{"cards", name_reach()},
                        {"rules", rules_clause(catalogue(), ability.rules, !many.empty())}});
        if (ability.sets_cost)
            return say("aura.costs" + many,
                       {{"cards", name_reach()},
                        {"amount", NumberWriter(context()).number(ability.cost)}});
        if (!ability.cost)
            return say("aura.has" + many,
                       {{"cards", name_reach()}, {"stats", NodeWriter(context()).stats(buff)}});
        return say((is_negative(ability.cost) ? "aura.less" : "aura.more") + many,
                   {{"cards", name_reach()},
                    {"amount", NumberWriter(context()).number(without_sign(ability.cost))}});
    });
    // Some languages put the condition first.
    context().mentions.forget();
    if (!ability.check) return phrasebook().sentence(text);
    // After "where X is" or "for each", the condition would seem to be about the number.
    const std::string key = has_computed_number(buff) ? "while.first" : "while";
    text = say(key,
               {{"clause", text}, {"check", ConditionWriter(context()).condition(*ability.check)}});
    return phrasebook().sentence(text);
}

std::string AbilityWriter::before() const {
    const LeadIns lead_ins = EventWriter(context()).before_lead_ins();
    std::string change = EventWriter(context()).replacement();
    context().follows_step = context().is_under_if = true;
    if (context().ability->resolve != NodeId::none)
        change = phrasebook().list(
            {change, StepWriter(context()).in_order({&context().ability->resolve, 1})}, "then");
    return phrasebook().sentence(after_lead_ins(lead_ins, change));
}

std::string AbilityWriter::delayed(const Ability& ability) const {
    TextContext inner(pool(), catalogue(), context().card,
                      {.is_for_opponent = context().reading.is_for_opponent});
    inner.type = context().type;
    inner.letters_used = context().letters_used;
    inner.mentions = context().mentions;
    inner.mentions.leave_ability();
    AbilityWriter(inner).begin(ability);
    if (!ability.of) {
        // It keeps one card of those at hand.
        const Referent& it = context().at_hand.it;
        inner.at_hand.it = Mentions::carried(it);
        const auto name = context().names.find(it.id);
        if (it.is_many) {
            inner.at_hand.it = {.id = inner.mentions.new_id()};
            TextContext trial = context();
            inner.names[inner.at_hand.it.id] =
                say("first_of", {{"cards", ReferenceWriter(trial).anchor(Anchor::it, {})}});
        } else if (name != context().names.end()) {
            inner.names[inner.at_hand.it.id] = name->second;
        }
        inner.at_hand.kept = inner.at_hand.it;
    }
    std::string text = NumberWriter(inner).with_qualifiers({}, [&] {
        const LeadIns lead_ins = EventWriter(inner).trigger_lead_ins();
        inner.is_under_if = context().is_under_if || lead_ins.back().key == "if";
        return after_lead_ins(lead_ins, StepWriter(inner).in_order({&ability.resolve, 1}));
    });
    context().letters_used = inner.letters_used;
    context().mentions.add_all(inner.mentions);
    return text;
}

std::string AbilityWriter::effect(NodeId node) const {
    for_each_node_in(pool(), node, [&](const Node& step) {
        const auto keeps = [](const Param& param) {
            return std::holds_alternative<Register Node::*>(param.member);
        };
        if (std::ranges::any_of(step.type->params, keeps))
            context().reading.remembered.at(index_of(step.remembered)).reset();
    });
    return phrasebook().sentence(StepWriter(context()).in_order({&node, 1}));
}

void AbilityWriter::begin(const Ability& ability) const {
    Ability read = context().reading.of(ability);
    for (std::size_t i = 0; i < read.targets.size(); ++i) {
        const Anchor target = i == 0 ? Anchor::target : Anchor::second_target;
        read.targets[i] = std::make_shared<Selector>(
            within(*read.targets[i], reach_on_target(pool(), read, target)));
    }
    if (read.of && read.kind != AbilityKind::aura)
        read.of = EventWriter::participant(read.moment, read.of);
    if (read.by) read.by = EventWriter::participant(Moment::created, read.by);
    const bool has_x = read.extra_cost.has_x ||
                       (read.kind == AbilityKind::play && pool()[read.owner].extra_cost.has_x);
    if (has_x) context().letters_used = std::max<std::size_t>(context().letters_used, 1);
    context().ability = std::make_shared<Ability>(std::move(read));
    if (context().ability->of && context().ability->kind != AbilityKind::aura)
        context().at_hand.it = ReferentFinder(context()).referent(Anchor::subject);
}

std::string AbilityWriter::ability(const Ability& ability) const {
    // An ability that the card only grants will be on some other card.
    const auto is_this = [&](AbilityId own) { return &pool()[own] == &ability; };
    if (context().card != CardId::none &&
        std::ranges::none_of(pool()[context().card].abilities, is_this))
        context().type = CardType::spell;
    begin(ability);
    std::vector<std::string> parts;
    switch (ability.kind) {
        case AbilityKind::before: parts = {before()}; break;
        case AbilityKind::aura: parts = {aura()}; break;
        case AbilityKind::activated: parts = {activated()}; break;
        case AbilityKind::play: {
            LeadIns lead_ins;
            if (home_of(context().type) != Zone::graveyard) lead_ins.push_back({"when_played", {}});
            parts = {targeted_effect(lead_ins, context().ability->check)};
            break;
        }
        default: parts = {effect_after(EventWriter(context()).trigger_lead_ins())};
    }
    parts.push_back(phrasebook().sentence(NumberWriter(context()).unknowns()));
    if (ability.priority != 0)
        parts.push_back(
            phrasebook().sentence(say(ability.priority < 0 ? "goes_early" : "goes_late")));
    return phrasebook().sentences(parts);
}

}  // namespace cardhall::duel::phrasing
