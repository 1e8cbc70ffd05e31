// Abilities as sentences: what leads in to an effect, and what it costs.

#include <ranges>

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {

/// With `mana` it is a list of prices, and without it a thing to do.
std::string Words::price(const ExtraCost& cost, std::optional<int> mana) {
    std::vector<std::string> parts;
    if (mana) parts.push_back(say("pay.mana", {{"amount", std::to_string(*mana)}}));
    if (cost.card) {
        parts.push_back(say(cost.discards() ? "pay.discard" : "pay.sacrifice",
                            {{"cards", cards(*cost.card, {Article::one, false, false})}}));
    }
    if (cost.health > 0)
        parts.push_back(say("pay.health", {{"amount", std::to_string(cost.health)}}));
    return list(parts, mana ? "price" : "also");
}

std::string Words::requirements() {
    const Definition& card = (*pool_)[card_];
    std::vector<std::string> parts;
    if (card.play_if)
        parts.push_back(sentence(say("play_if", {{"check", condition(*card.play_if)}})));
    if (const std::string cost = price(card.extra_cost, std::nullopt); !cost.empty())
        parts.push_back(sentence(say("to_play", {{"price", cost}})));
    parts.push_back(sentence(unknowns()));
    return sentences(parts);
}

std::string Words::led(const Leads& leads, std::string effect) const {
    for (Lead lead : std::views::reverse(leads)) {
        lead.values.emplace_back("effect", std::move(effect));
        effect = say(lead.key, lead.values);
    }
    return effect;
}

std::string Words::led_effect(const Leads& leads, NodeId effect) {
    // A sentence of its own would seem to be free of the condition.
    const bool is_conditional = !leads.empty() && leads.back().key == "if";
    std::vector<std::string> parts =
        is_conditional ? std::vector{in_order({&effect, 1})} : in_sentences(effect, !leads.empty());
    introduce_targets();
    if (!introductions_.empty()) {
        const std::string choice = say("choose", {{"cards", list(introductions_, "and")}});
        if (is_conditional)
            parts.front() = list({choice, parts.front()}, "then");
        else
            parts.insert(parts.begin(), choice);
    }
    parts.front() = led(leads, parts.front());
    for (std::string& part : parts) part = sentence(part);
    return sentences(parts);
}

std::string Words::activated(const Ability& ability) {
    // A hero power shows its mana as a cost, like a card.
    const bool is_power = type_ == CardType::power;
    const std::string cost =
        price(ability.extra_cost, is_power ? std::nullopt : std::optional(ability.mana));
    const std::string limit =
        ability.check ? sentence(say("use_if", {{"check", condition(*ability.check)}})) : "";
    Leads leads;
    if (!cost.empty()) leads.push_back({is_power ? "paying" : "use", {{"price", cost}}});
    return sentences({led_effect(leads, ability.resolve), limit});
}

std::string Words::aura(const Ability& ability) {
    const Selector& of = *ability.of;
    const Node gift{.target = ability.of,
                    .attack = ability.attack,
                    .health = ability.health,
                    .cost = ability.cost,
                    .keywords = ability.keywords};
    const auto name_reach = [&] {
        if (!of.is_only(Anchor::self))
            return cards(of, {is_many(of) ? Article::plural : Article::by_pick});
        // In the hand it is not yet a creature or a weapon.
        return say(ability.cost ? "this" : narrowed("this", name_of(type_)));
    };
    std::string text = with_riders(gift, [&] {
        const std::string many = is_many(of) ? ".many" : "";
        if (!ability.cost)
            return say("aura.has" + many, {{"cards", name_reach()}, {"stats", stats(gift)}});
        return say((is_negative(ability.cost) ? "aura.less" : "aura.more") + many,
                   {{"cards", name_reach()}, {"amount", number(ability.cost)}});
    });
    if (ability.check)
        text = say("while", {{"clause", text}, {"check", condition(*ability.check)}});
    return sentence(text);
}

std::string Words::delayed(const Ability& ability) const {
    Words inner(*pool_, *catalogue_, card_);
    inner.type_ = type_;
    inner.ability_ = &ability;
    if (!ability.of) inner.it_means_ = Anchor::subject;
    return inner.with_riders({}, [&] {
        const Leads leads = inner.trigger_leads(ability);
        return inner.led(leads, inner.clause((*pool_)[ability.resolve]));
    });
}

std::string Words::effect(NodeId node) {
    return sentence(clause((*pool_)[node]));
}

std::string Words::ability(const Ability& ability) {
    ability_ = &ability;
    std::vector<std::string> parts;
    switch (ability.kind) {
        case AbilityKind::before: parts = {before(ability)}; break;
        case AbilityKind::aura: parts = {aura(ability)}; break;
        case AbilityKind::activated: parts = {activated(ability)}; break;
        case AbilityKind::play: {
            Leads leads;
            if (home_of(type_) != Zone::graveyard) leads.push_back({"when_played", {}});
            if (ability.check) leads.push_back({"if", {{"check", condition(*ability.check)}}});
            parts = {led_effect(leads, ability.resolve)};
            break;
        }
        default: parts = {led_effect(trigger_leads(ability), ability.resolve)};
    }
    parts.push_back(sentence(unknowns()));
    if (ability.priority != 0)
        parts.push_back(sentence(say(ability.priority < 0 ? "goes_early" : "goes_late")));
    return sentences(parts);
}

}  // namespace cardhall::duel
