#include "engine/games/duel/inspect/trace_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/games/duel/text/buff_text.hpp"
#include "engine/games/duel/text/names.hpp"
#include "engine/games/duel/text/narration.hpp"
#include "engine/games/duel/text/rules_text.hpp"

namespace cardhall::duel {
namespace {

constexpr std::size_t most_cards_named = 6;

std::string joined_names(auto set) {
    std::string text;
    for (const auto value : set)
        text += fmt::format("{}{}", text.empty() ? "" : "+", name_of(value));
    return text;
}

}  // namespace

std::string TraceText::say(std::string_view key, const Values& values) const {
    return wording.catalogue.say("study." + std::string(key), values);
}

std::string TraceText::list(const std::vector<std::string>& parts) const {
    std::string text;
    for (const std::string& part : parts)
        text = text.empty() ? part
                            : wording.catalogue.say("text.join.comma", {{"a", text}, {"b", part}});
    return text;
}

std::string TraceText::name(const CardRef& card) const {
    return card_name(pool, seen_by(card, viewer).id, card.controller, wording);
}

std::string TraceText::names(std::span<const CardRef> cards) const {
    std::vector<std::string> parts;
    for (const CardRef& card : cards.first(std::min(cards.size(), most_cards_named)))
        parts.push_back(name(card));
    if (cards.size() > parts.size())
        parts.push_back(say("more", {{"count", std::to_string(cards.size() - parts.size())}}));
    return list(parts);
}

Mention TraceText::mention(const CardRef& card) const {
    return {key_of(card.handle), pool[seen_by(card, viewer).id].id};
}

std::string TraceText::source_of(const Buff& buff) const {
    const CardId owner = pool[buff.node].owner;
    return owner == CardId::none ? say("sandbox") : pool[owner].name(wording.catalogue.language());
}

std::string TraceText::heading(const Ability& ability) {
    switch (ability.kind) {
        case AbilityKind::play: return "on played";
        case AbilityKind::before: return fmt::format("before {}", name_of(ability.moment));
        case AbilityKind::trigger:
        case AbilityKind::delayed: return fmt::format("on {}", name_of(ability.moment));
        default: return std::string(name_of(ability.kind));
    }
}

std::string TraceText::node(NodeId id) const {
    const std::string text = node_text(pool, wording.catalogue, id);
    return text.empty() ? std::string(pool[id].type->name) : text;
}

std::string TraceText::keywords(Keywords keywords) const {
    std::vector<std::string> parts;
    for (const Keyword keyword : keywords)
        parts.push_back(keyword_name(pool, wording.catalogue, keyword));
    return list(parts);
}

std::string TraceText::zones(Zones zones) const {
    std::vector<std::string> parts;
    for (const Zone zone : zones) parts.push_back(wording.catalogue.name("zone", zone));
    return list(parts);
}

std::string TraceText::change(const AuraShare& aura) const {
    return list(additions_text(pool, wording.catalogue, aura));
}

std::string TraceText::change(const Buff& buff) const {
    return list(buff_text(pool, wording.catalogue, buff));
}

std::string TraceText::expiry(const Buff& buff) const {
    const Node& node = pool[buff.node];
    const std::string when = buff.last_turn == 0
                                 ? say("lasts.always")
                                 : say("lasts.until", {{"turn", std::to_string(buff.last_turn)}});
    if (node.is_discount) return say("lasts.until_used", {{"when", when}});
    return say("lasts.in", {{"when", when}, {"zones", zones(node.lasts_in)}});
}

std::string TraceText::check(const Condition& condition, CardId card) const {
    return condition_text(pool, wording.catalogue, card, condition);
}

std::string TraceText::reason(const Part<Condition>& condition, const Evaluator& evaluate) const {
    const bool holds = evaluate.holds(condition);
    if (!condition->operands.empty()) {
        const bool wanted = holds != (condition->kind == ConditionKind::unless);
        std::vector<std::string> parts;
        for (const Part<Condition>& part : condition->operands) {
            if (evaluate.holds(part) == wanted) parts.push_back(reason(part, evaluate));
        }
        return list(parts);
    }
    std::string fact =
        condition_text(pool, wording.catalogue, evaluate.scope.trigger.self.id, *condition, !holds);
    const Selector* counted =
        condition->value ? condition->value->cards.get() : condition->cards.get();
    // How many hidden cards pass a filter is a secret, beyond whether the check held.
    const bool is_secret = !viewer.sees_all && counted != nullptr && counted->reads_faces() &&
                           !(counted->zones & hidden_zones).empty();
    std::string found;
    if (condition->kind == ConditionKind::value)
        found = std::to_string(evaluate.amount(condition->value));
    if (condition->kind == ConditionKind::cause) found = name_of(evaluate.scope.trigger.cause);
    if (const Part<Selector>& cards = condition->cards) {
        // Of a card at hand that fails a filter, say which card that was.
        found = names(evaluate.select(cards->anchor ? Selector{.anchor = cards->anchor} : *cards));
    }
    return found.empty() || is_secret ? fact : say("found", {{"fact", fact}, {"found", found}});
}

std::string TraceText::parameters(const Node& node, const Evaluator& evaluate) const {
    static const Node plain;
    std::vector<std::string> parts;
    for (const Param& param : node.type->params) {
        const auto word = [&]<class T>(T Node::*member) -> std::string {
            const T& value = node.*member;
            if constexpr (std::same_as<T, Part<Amount>>) {
                return value ? std::to_string(evaluate.amount(value)) : "";
            } else if constexpr (std::same_as<T, CardId>) {
                return pool[value].id;
            } else if constexpr (std::same_as<T, Keywords> || std::same_as<T, Zones>) {
                return joined_names(value);
            } else if constexpr (NamedEnum<T>) {
                const bool matters = value != plain.*member || param.need == Param::Need::required;
                return std::string(matters ? name_of(value) : "");
            }
            return "";
        };
        const std::string value = std::visit(word, param.member);
        if (!value.empty()) parts.push_back(fmt::format("{} {}", param.name, value));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace cardhall::duel
