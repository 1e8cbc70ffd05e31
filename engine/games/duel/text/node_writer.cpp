#include "engine/games/duel/text/node_writer.hpp"

#include <utility>
#include <vector>

#include "engine/games/duel/text/ability_writer.hpp"
#include "engine/games/duel/text/amount_writer.hpp"
#include "engine/games/duel/text/condition_writer.hpp"
#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/noun_writer.hpp"
#include "engine/games/duel/text/number_writer.hpp"
#include "engine/games/duel/text/phrase_picker.hpp"
#include "engine/games/duel/text/reach.hpp"
#include "engine/games/duel/text/referent_finder.hpp"
#include "engine/games/duel/text/selector_writer.hpp"
#include "engine/games/duel/text/step_writer.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// As in "it deals damage equal to its attack".
bool measures_its_dealer(const Node& node) {
    const Amount& amount = *node.amount;
    return (amount.kind == AmountKind::attack_of || amount.kind == AmountKind::health_of) &&
           node.cards && node.cards->anchor && amount.cards->is_only(*node.cards->anchor);
}

}  // namespace

/// Of a buff that changes one.
std::string NodeWriter::changed_stat(const Node& buff) const {
    if (buff.attack) return say("stat.attack");
    return say(ReferentFinder(context()).type_of(*buff.target) == CardType::weapon
                   ? "stat.durability"
                   : "stat.health");
}

/// A pattern for how long a buff lasts. The turns that count are those of the card's controller.
std::string NodeWriter::during(std::string_view group, const Node& node,
                               const Values& values) const {
    Values all = values;
    all.emplace_back("whose",
                     say("turn.next." + std::string(name_of(context().reading.of(Who::you)))));
    return say(std::string(group) + '.' + std::string(name_of(node.duration)), all);
}

std::string NodeWriter::stats(const Node& buff) const {
    const auto change = [&](const Part<Amount>& amount) {
        return (is_negative(amount) ? "−" : "+") +
               NumberWriter(context()).number(without_sign(amount));
    };
    std::vector<std::string> parts;
    if (buff.attack && buff.health) {
        const std::string first = change(buff.attack);
        parts.push_back(first + '/' + change(buff.health));
    } else if (buff.attack || buff.health) {
        parts.push_back(say("change", {{"amount", change(buff.attack ? buff.attack : buff.health)},
                                       {"stat", changed_stat(buff)}}));
    }
    for (const Keyword keyword : buff.keywords)
        parts.push_back(keyword_name(pool(), catalogue(), keyword));
    if (!buff.rules.empty())
        parts.push_back(
            say("quoted",
                {{"text", phrasebook().sentence(rules_clause(catalogue(), buff.rules, false))}}));
    if (buff.ability != AbilityId::none) {
        // Inside the quotes, "this" is the card that gets the ability.
        TextContext inner(pool(), catalogue(), CardId::none);
        inner.type = ReferentFinder(context()).type_of(*buff.target);
        parts.push_back(
            say("quoted", {{"text", AbilityWriter(inner).ability(pool()[buff.ability])}}));
    }
    return parts.empty() ? say("nothing") : phrasebook().list(parts, "and");
}

std::string NodeWriter::price_asked(const Node& node) const {
    std::vector<std::string> parts;
    for (const auto& [key, amount] :
         {std::pair{"pay.mana", node.amount}, {"pay.points", node.health}}) {
        if (amount)
            parts.push_back(
                say(key, {{"amount", NumberWriter(context()).number_or_letter(amount)}}));
    }
    return phrasebook().list(parts, "and");
}

std::string NodeWriter::param(const Node& node, const Param& param, NounStyle style) const {
    const auto word = [&]<class T>(T Node::*member) -> std::string {
        const T& value = node.*member;
        if constexpr (std::same_as<T, Part<Selector>>) {
            // Of the cards that a node does not act on, it uses only the first.
            return SelectorWriter(context()).cards(
                *value, {.article = Article::first, .introduces = style.introduces});
        } else if constexpr (std::same_as<T, Part<Amount>>) {
            return NumberWriter(context()).number(value);
        } else if constexpr (std::same_as<T, Part<Condition>>) {
            return ConditionWriter(context()).condition(*value);
        } else if constexpr (std::same_as<T, Phase>) {
            return catalogue().name("phase", value);
        } else if constexpr (std::same_as<T, CounterId>) {
            return counters_text(pool(), catalogue(), value, "");
        } else if constexpr (std::same_as<T, CardRules>) {
            return rules_clause(catalogue(), value,
                                ReferentFinder(context()).is_many(*node.target));
        } else if constexpr (std::same_as<T, Aiming>) {
            const bool is_link =
                node.target && (ReferentFinder(context()).meant_by(*node.target).link ||
                                node.target->zones.has(Zone::chain));
            return value == Aiming::random              ? say("aim.random")
                   : value == Aiming::chosen && is_link ? say("aim.anew")
                                                        : "";
        } else if constexpr (std::same_as<T, Register>) {
            return NumberWriter(context()).letter_for(value);
        } else if constexpr (std::same_as<T, AbilityId>) {
            return AbilityWriter(context()).delayed(pool()[value]);
        } else if constexpr (std::same_as<T, NodeId>) {
            return StepWriter(context()).then_or_else(node, value);
        } else if constexpr (std::same_as<T, std::vector<NodeId>>) {
            context().last_target = nullptr;
            return StepWriter(context()).in_order(value);
        } else if constexpr (std::same_as<T, std::vector<Branch>>) {
            return StepWriter(context()).options(value);
        } else {
            return {};
        }
    };
    return std::visit(word, param.member);
}

/// The branches to name a node's target; nothing if `name` is none of them.
std::optional<std::string> NodeWriter::target_placeholder(const Node& node, std::string_view name,
                                                          NounStyle style) const {
    const Selector& target = *node.target;
    if (name == "them") return say(ReferentFinder(context()).is_many(target) ? "them" : "it");
    if (name == "hand") return say("whole.hand." + std::string(side_of(target)));
    style.reach = reach_of(node);
    style.assumes_chain = find_param(node, "target")->zones == Zones{Zone::chain};
    style.is_mention = false;
    if (name.starts_with("targets_"))
        return SelectorWriter(context()).stat_of(target, name.substr(name.find('_') + 1), style);
    if (name == "per_target" || name == "looped") {
        const bool is_known = target.anchor && !context().acted_on.is_many;
        std::string text = name == "looped"
                               ? SelectorWriter(context()).cards(target, style)
                               : SelectorWriter(context()).for_each_phrase(target, false);
        context().at_hand.it = context().at_hand.each =
            is_known ? context().acted_on
                     : ReferentFinder(context()).new_referent(
                           ReferentFinder(context()).meant_by(target), false);
        context().mention(context().at_hand.each);
        return text;
    }
    const bool takes_each = name == "each_target" && ReferentFinder(context()).is_many(target);
    if (name == "moved") {
        style.is_moved = true;
    } else if (name == "each_target") {
        if (takes_each && PhrasePicker(context()).fits(node, "all")) style.article = Article::each;
    } else if (name == "placeless_target") {
        style.with_side = style.with_place = false;
        style.with_chooser = target.side != Allegiance::enemy;
    } else if (name == "first_target") {
        style.article = Article::first;
    } else if (name == "unattributed_target") {
        style.with_chooser = false;
    } else if (name != "target") {
        return std::nullopt;
    }
    const bool is_again = !target.anchor && context().mentions.is_alone(context().acted_on);
    if (!target.anchor) context().mention(context().acted_on);
    const std::string text =
        is_again ? say("them") : SelectorWriter(context()).cards(target, style);
    const bool needs_each = takes_each && (is_again || style.article != Article::each);
    return needs_each ? say("each_of", {{"cards", text}}) : text;
}

/// The branches to name the cards that a node makes or takes from a deck, which are "it"
/// afterwards.
std::optional<std::string> NodeWriter::new_cards_placeholder(const Node& node,
                                                             std::string_view name,
                                                             NounStyle style) const {
    if (name == "made" || name == "offered")
        return NounWriter(context()).new_cards(node, name == "made" && style.with_chance);
    if (name != "cards" && name != "milled" && name != "copies") return std::nullopt;
    const bool is_each = node.target && ReferentFinder(context()).is_many(*node.target);
    context().made = ReferentFinder(context()).new_referent(
        {.zones = {Zone::hand}}, !is_one(node.count) || node.who == Who::both || is_each);
    if (name == "milled")
        return phrasebook().with_count("top_cards",
                                       NumberWriter(context()).number_or_letter(node.count));
    if (name == "copies") {
        context().made->noun = say("noun.copy");
        return phrasebook().with_count(is_each ? "copies_of_each" : name,
                                       NumberWriter(context()).number(node.count));
    }
    const bool is_as_many = node.count && node.count->kind == AmountKind::event_amount;
    return is_as_many ? say("cards.as_many")
                      : phrasebook().with_count(name, NumberWriter(context()).number(node.count));
}

std::string NodeWriter::placeholder(const Node& node, std::string_view name,
                                    NounStyle style) const {
    if (std::optional<std::string> text =
            node.target ? target_placeholder(node, name, style) : std::nullopt) {
        if (!node.type->traits.has(NodeTrait::loop)) context().mention(context().acted_on);
        return *text;
    }
    if (std::optional<std::string> text = new_cards_placeholder(node, name, style)) return *text;
    if (const Param* own = find_param(node, name)) return param(node, *own, style);
    if (name == "randomly") {
        const bool is_random = node.from || (node.target && node.target->pick == Pick::random);
        return is_random ? say("randomly") : "";
    }
    if (name == "bare_next")
        return SelectorWriter(context()).cards(*node.cards, {Article::bare, false, false});
    if (name == "equal") {
        if (!measures_its_dealer(node))
            return AmountWriter(context()).amount(*node.amount, style.introduces);
        const bool is_attack = node.amount->kind == AmountKind::attack_of;
        return say("its_own", {{"stat", say(is_attack ? "stat.attack" : "stat.health")}});
    }
    if (name == "magnitude")
        return NumberWriter(context()).number(without_sign(node.amount ? node.amount : node.cost));
    if (name == "stats") return stats(node);
    if (name == "price") return price_asked(node);
    if (name == "counters")
        return counters_text(pool(), catalogue(), node.counter,
                             NumberWriter(context()).number(node.count));
    if (name == "loss") {
        return say("loss", {{"amount", NumberWriter(context()).number(
                                           without_sign(node.attack ? node.attack : node.health))},
                            {"stat", changed_stat(node)}});
    }
    if (name == "during") return node.duration == Duration::lasting ? "" : during(name, node);
    if (name == "other_form") {
        const CardId form = pool()[context().card].form;
        if (form == CardId::none) return say("other_form");
        std::string text = NounWriter(context()).card_with_stats(form, false);
        if (pool()[form].rarity == Rarity::legendary) return text;
        return say("form",
                   {{"noun", text}, {"a", NounWriter(context()).counted("1", text, {}, "plain")}});
    }
    if (name == "times")
        return phrasebook().with_count(name, NumberWriter(context()).number(node.amount));
    if (name == "repeating") {
        // Its qualifiers come before the steps, which could have qualifiers of their own.
        return NumberWriter(context()).with_qualifiers(node, [&] {
            return say(name, {{"times", placeholder(node, "times", style)}});
        });
    }
    if (name == "top_cards") {
        context().mention(
            ReferentFinder(context()).new_referent({.zones = {Zone::deck}}, !is_one(node.count)));
        return phrasebook().with_count(name, NumberWriter(context()).number_or_letter(node.count));
    }
    return say(std::string(name) + '.' + std::string(name_of(node.who)));  // "whose" and "player"
}

std::string NodeWriter::filled_sentence(const Node& node) const {
    const std::string unfilled =
        catalogue().say(sentence_key(*node.type, PhrasePicker(context()).phrase_of(node)));
    const std::string_view pattern = unfilled;
    const auto has = [&](std::string_view name) {
        return pattern.find(name) != std::string_view::npos;
    };
    const NounStyle style{.with_chance = !has("{randomly}"), .introduces = true};

    // In the order of the sentence, which decides what is "it".
    Values values;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos;
         open = pattern.find('{', open + 1)) {
        const std::string_view name = pattern.substr(open + 1, pattern.find('}', open) - open - 1);
        values.emplace_back(name, placeholder(node, name, style));
    }
    std::string text = fill(pattern, values);
    if (node.duration == Duration::lasting || has("{during}")) return text;
    if (node.ability == AbilityId::none)
        return say("lasting", {{"clause", text}, {"during", placeholder(node, "during", style)}});
    return during("lasting", node, {{"clause", text}});
}

std::string NodeWriter::clause(const Node& node) const {
    // No option, and no round of a loop, may seem to have a target of its own.
    if (!node.branches.empty() || node.otherwise != NodeId::none || !node.body.empty())
        context().needs_introductions =
            context().needs_introductions || context().has_targets_to_introduce();
    const Referent outer_loop = context().at_hand.each;
    if (node.target) context().acted_on = ReferentFinder(context()).referent(*node.target);
    // The card itself may be any that was granted this ability.
    const bool is_other = node.target && context().acted_on.anchor() != Anchor::self;
    const CardTypes types =
        is_other ? ReferentFinder(context()).types_of(*node.target) : CardTypes{};
    std::string text =
        NumberWriter(context()).with_qualifiers(node, [&] { return filled_sentence(node); });
    context().at_hand.each = outer_loop;

    const auto add_note = [&](std::string_view key) { text = say(key, {{"clause", text}}); };
    if (node.keeps_buffs) add_note("with_buffs");
    if (node.lasts_in.size() > 1 && node.counter == CounterId::none) add_note("lasts_anywhere");
    if (node.lasts_in == Zones{Zone::hand} && (node.attack || node.health || !node.cost))
        add_note("lasts_in_hand");
    if (node.mode != BuffMode::stack) add_note("does_not_stack");
    if (const CardTypes reach = reach_of(node);
        !reach.empty() && !types.empty() && (reach & types).empty())
        add_note("no_effect");

    context().last_target =
        node.amount || node.type->traits.has(NodeTrait::adds_buff) ? node.target : nullptr;
    if (node.target && !node.type->traits.has(NodeTrait::loop)) {
        context().mention(context().acted_on);
        context().at_hand.it = context().acted_on;
        if (node.target->pick == Pick::chosen || node.type->traits.has(NodeTrait::control))
            context().at_hand.chosen = context().acted_on;
    }
    if (context().made) {
        context().at_hand.it = *std::exchange(context().made, std::nullopt);
        context().at_hand.it.is_new = true;
        context().mention(context().at_hand.it);
    }
    return text;
}

}  // namespace cardhall::duel::phrasing
