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
    if (card.play_if) parts.push_back(sentence(say("play_if", {{"check", check(*card.play_if)}})));
    const ExtraCost extra{reading_.of(card.extra_cost.card), card.extra_cost.health};
    if (const std::string cost = price(extra, std::nullopt); !cost.empty())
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

std::string Words::led_effect(const Leads& leads) {
    is_under_if_ = !leads.empty() && leads.back().key == "if";
    std::vector<std::string> parts =
        leads.empty() ? in_sentences(ability_->resolve) : under_lead(ability_->resolve);
    parts.front() = led(leads, parts.front());
    for (std::string& part : parts) part = sentence(part);
    return sentences(parts);
}

/// An effect that may have targets, after `leads` and under `check`.
std::string Words::aimed(Leads leads, const Part<Condition>& check) {
    std::string choice = introductions(check);
    follows_step_ = !choice.empty() && !leads.empty();
    if (follows_step_) {
        const bool is_tested = check || steps_of({&ability_->resolve, 1}).front().condition;
        leads.push_back({is_tested ? "after_choice.if" : "after_choice",
                         {{"choice", std::exchange(choice, {})}}});
    }
    if (check) leads.push_back({"if", {{"check", condition(*check)}}});
    return sentences({sentence(choice), led_effect(leads)});
}

std::string Words::activated() {
    // A hero power shows its mana as a cost, like a card.
    const bool is_power = type_ == CardType::power;
    const std::string cost =
        price(ability_->extra_cost, is_power ? std::nullopt : std::optional(ability_->mana));
    Leads leads;
    if (!cost.empty()) leads.push_back({is_power ? "paying" : "use", {{"price", cost}}});
    std::string effect = aimed(leads, nullptr);
    if (!ability_->check) return effect;
    return sentences({effect, sentence(say("use_if", {{"check", condition(*ability_->check)}}))});
}

std::string Words::aura() {
    const Ability& ability = *ability_;
    const Node gift{.target = ability.of,
                    .attack = ability.attack,
                    .health = ability.health,
                    .cost = ability.cost,
                    .keywords = ability.keywords};
    const Selector of = within(*ability.of, reach_of_gift(gift));
    const auto name_reach = [&] {
        if (!of.is_only(Anchor::self))
            return cards(of, {is_many(of) ? Article::plural : Article::by_pick});
        // In the hand it is not yet a creature or a weapon.
        return ability.cost ? say("this") : self("this");
    };
    std::string text = with_riders(gift, [&] {
        const std::string many = is_many(of) ? ".many" : "";
        if (!ability.cost)
            return say("aura.has" + many, {{"cards", name_reach()}, {"stats", stats(gift)}});
        return say((is_negative(ability.cost) ? "aura.less" : "aura.more") + many,
                   {{"cards", name_reach()}, {"amount", number(without_sign(ability.cost))}});
    });
    // Some languages put the condition first.
    mentions_.forget();
    if (!ability.check) return sentence(text);
    // After "where X is" or "for each", the condition would seem to be about the number.
    const std::string key = has_computed_number(gift) ? "while.first" : "while";
    text = say(key, {{"clause", text}, {"check", condition(*ability.check)}});
    return sentence(text);
}

std::string Words::delayed(const Ability& ability) {
    Words inner(*pool_, *catalogue_, card_, {.is_for_opponent = reading_.is_for_opponent});
    inner.type_ = type_;
    inner.letters_used_ = letters_used_;
    inner.mentions_ = mentions_;
    inner.mentions_.leave_ability();
    inner.begin(ability);
    if (!ability.of) {
        // It keeps one card of those at hand.
        const Referent& it = at_hand_.it;
        inner.at_hand_.it = Mentions::carried(it);
        const auto name = names_.find(it.id);
        if (it.is_many) {
            inner.at_hand_.it = {.id = inner.mentions_.new_id()};
            inner.names_[inner.at_hand_.it.id] =
                say("first_of", {{"cards", Words(*this).anchor(Anchor::it, {})}});
        } else if (name != names_.end()) {
            inner.names_[inner.at_hand_.it.id] = name->second;
        }
        inner.at_hand_.kept = inner.at_hand_.it;
    }
    std::string text = inner.with_riders({}, [&] {
        const Leads leads = inner.trigger_leads();
        inner.is_under_if_ = is_under_if_ || leads.back().key == "if";
        return inner.led(leads, inner.in_order({&ability.resolve, 1}));
    });
    letters_used_ = inner.letters_used_;
    mentions_.add_all(inner.mentions_);
    return text;
}

std::string Words::effect(NodeId node) {
    for_each_node_in(*pool_, node, [&](const Node& step) {
        const auto keeps = [](const Param& param) {
            return std::holds_alternative<Register Node::*>(param.member);
        };
        if (std::ranges::any_of(step.type->params, keeps))
            reading_.remembered.at(index_of(step.remembered)).reset();
    });
    return sentence(in_order({&node, 1}));
}

void Words::begin(const Ability& ability) {
    Ability read = reading_.of(ability);
    for (std::size_t i = 0; i < read.targets.size(); ++i) {
        const Anchor target = i == 0 ? Anchor::target : Anchor::second_target;
        read.targets[i] = std::make_shared<Selector>(
            within(*read.targets[i], reach_on_target(*pool_, read, target)));
    }
    if (read.of && read.kind != AbilityKind::aura) read.of = party_to(read.moment, read.of);
    if (read.by) read.by = party_to(Moment::created, read.by);
    ability_ = std::make_shared<Ability>(std::move(read));
    if (ability_->of && ability_->kind != AbilityKind::aura)
        at_hand_.it = referent(Anchor::subject);
}

std::string Words::ability(const Ability& ability) {
    // An ability that the card only grants will be on some other card.
    const auto is_this = [&](AbilityId own) { return &(*pool_)[own] == &ability; };
    if (card_ != CardId::none && std::ranges::none_of((*pool_)[card_].abilities, is_this))
        type_ = CardType::spell;
    begin(ability);
    std::vector<std::string> parts;
    switch (ability.kind) {
        case AbilityKind::before: parts = {before()}; break;
        case AbilityKind::aura: parts = {aura()}; break;
        case AbilityKind::activated: parts = {activated()}; break;
        case AbilityKind::play: {
            const bool stays = home_of(type_) != Zone::graveyard;
            parts = {aimed(stays ? Leads{{"when_played", {}}} : Leads{}, ability_->check)};
            break;
        }
        default: parts = {led_effect(trigger_leads())};
    }
    parts.push_back(sentence(unknowns()));
    if (ability.priority != 0)
        parts.push_back(sentence(say(ability.priority < 0 ? "goes_early" : "goes_late")));
    return sentences(parts);
}

}  // namespace cardhall::duel
