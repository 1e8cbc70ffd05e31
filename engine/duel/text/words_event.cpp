// Moments in words: what a trigger or a before-ability waits for.

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

/// What happens to a card that is not on the table.
constexpr EnumSet<Moment> of_cards{Moment::drawn, Moment::added_to_hand, Moment::discarded,
                                   Moment::played};

/// The filter of an event's card, with what the moment itself tells of that card.
Selector party_to(Moment moment, Selector filter) {
    constexpr EnumSet<Moment> of_characters{Moment::damaged, Moment::healed, Moment::frozen,
                                            Moment::attacks, Moment::attacked};

    filter.pick = Pick::all;
    filter.count = nullptr;
    if (filter.anchor || filter.next_to) return filter;
    if (of_cards.has(moment)) filter.zones = {Zone::hand};
    if (moment == Moment::countered) filter.zones = {Zone::chain};
    if (moment == Moment::linked && filter.link == LinkKind::attack) moment = Moment::attacks;
    if (!filter.types.empty()) return filter;
    if (of_characters.has(moment)) filter.types = {CardType::creature, CardType::hero};
    if (moment == Moment::changed_form) filter.types = {CardType::creature};
    if (moment == Moment::sprung) filter.types = {CardType::secret};
    return filter;
}

/// The wording for a new link, by what the filter asks of it.
std::string_view kind_of_link(const Selector& filter) {
    if (!filter.link) return filter.reads_faces() ? "" : "link";
    const CardTypes spells{CardType::spell, CardType::instant, CardType::secret};
    if (filter.link == LinkKind::card && !filter.types.empty() && (filter.types - spells).empty())
        return "spell";
    return filter.link == LinkKind::power && filter.reads_faces() ? "" : name_of(*filter.link);
}

/// Whether the check is only on the size of the damage, as in "takes 4 or more damage".
bool checks_damage_only(const Ability& ability) {
    const Condition* check = ability.check.get();
    const auto is_fixed = [](const Part<Amount>& bound) {
        return !bound || bound->kind == AmountKind::number;
    };
    return ability.moment == Moment::damaged && ability.of && !ability.by && check != nullptr &&
           check->kind == ConditionKind::value && check->value->kind == AmountKind::event_amount &&
           is_fixed(check->range.at_least) && is_fixed(check->range.at_most);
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

/// The event alone: "this dies", "your opponent plays a spell". `group` is "on" or "would".
std::string Words::happening(const Ability& ability, std::string_view group) {
    Selector of = party_to(ability.moment, *ability.of);
    std::string key = std::string(group) + '.' + std::string(name_of(ability.moment));
    const auto narrow = [&](std::string_view suffix) {
        const std::string wider = std::exchange(key, narrowed(key, suffix));
        return key != wider;
    };
    if (ability.moment == Moment::linked && !of.anchor) {
        narrow(kind_of_link(of));
        of.link.reset();
    }
    const bool says_side = !of.anchor && narrow(side_of(of));
    const CardTypes types = of.anchor == Anchor::self ? CardTypes{type_} : of.types;
    if (!(types & CardTypes{CardType::weapon, CardType::relic, CardType::secret}).empty())
        narrow("thing");
    const bool says_source = ability.by && narrow("by");
    const bool says_amount = checks_damage_only(ability) && narrow("amount");

    const auto party = [&](const Selector& selector, bool with_side) {
        if (selector.is_only(Anchor::self))
            return say(of_cards.has(ability.moment) ? "this" : narrowed("this", name_of(type_)));
        return cards(selector, {Article::one, with_side, /*with_place=*/false});
    };
    const Values values{
        {"subject", party(of, !says_side)},
        {"by", ability.by ? party(party_to(Moment::created, *ability.by), true) : ""},
        {"range", says_amount ? range(ability.check->range, "level") : ""}};
    // With two cards just named, neither is "it".
    if (!ability.by || ability.by->anchor) it_means_ = resolved(Anchor::subject);
    const std::string text = say(key, values);
    return ability.by && !says_source ? say("because_of", {{"event", text}, values[1]}) : text;
}

Words::Lead Words::phase_lead(const Ability& ability) const {
    const bool is_delayed = ability.kind == AbilityKind::delayed;
    const bool enters = ability.moment == Moment::phase_entered;
    std::string key = enters ? "at.phase_start" : "at.phase_end";
    if (enters && ability.phase == Phase::start) key = "at.turn_start";
    if (ability.phase == Phase::end) key = "at.turn_end";
    const bool is_next = is_delayed && (key != "at.turn_end" || ability.whose == Who::opponent);
    std::string whose = (is_next ? "turn.next." : "turn.") + std::string(name_of(ability.whose));
    if (is_delayed && !is_next && ability.whose == Who::both) whose = "turn.this";
    return {key, {{"whose", say(whose)}, {"phase", catalogue_->name("phase", ability.phase)}}};
}

/// What comes before a triggered effect: its moment, and then its check.
Words::Leads Words::trigger_leads(const Ability& ability) {
    constexpr EnumSet<Moment> once_only{
        Moment::entered,   Moment::destroyed,        Moment::drawn,
        Moment::discarded, Moment::exiled,           Moment::created,
        Moment::countered, Moment::returned_to_hand, Moment::returned_to_deck};
    Leads leads;
    if (ability.of) {
        const bool is_once = type_ == CardType::secret ||
                             (ability.of->anchor == Anchor::self && once_only.has(ability.moment));
        leads.push_back({ability.kind == AbilityKind::delayed ? "next_time"
                         : ability.moment == Moment::played   ? "after"
                         : is_once                            ? "when"
                                                              : "whenever",
                         {{"event", happening(ability, "on")}}});
    } else {
        leads.push_back(phase_lead(ability));
    }
    if (ability.check && !checks_damage_only(ability))
        leads.push_back({"if", {{"check", condition(*ability.check)}}});
    return leads;
}

/// What a before-ability makes of its event.
std::string Words::replacement(const Ability& ability) {
    if (ability.instead) return say("instead." + std::string(name_of(*ability.instead)));
    if (ability.redirect) {
        it_means_.reset();
        return say("instead.redirect",
                   {{"cards", cards(*ability.redirect, {.article = Article::first})}});
    }
    if (ability.amount) {
        if (const auto change = constant_beside_event(*ability.amount, AmountKind::sum)) {
            return say(*change < 0 ? "instead.less" : "instead.more",
                       {{"amount", std::to_string(std::abs(*change))}});
        }
        if (constant_beside_event(*ability.amount, AmountKind::product) == 2)
            return say("instead.double");
        return say("instead.amount", {{"amount", amount(*ability.amount)}});
    }
    if (ability.moment == Moment::damaged) return say("instead.no_damage");
    const bool saves_life =
        ability.moment == Moment::destroyed && type_of(*ability.of) == CardType::creature;
    return say(saves_life ? "instead.survive" : "instead.nothing");
}

std::string Words::before(const Ability& ability) {
    std::string event = happening(ability, "would");
    if (ability.check && !checks_damage_only(ability))
        event = list({event, condition(*ability.check)}, "both");
    std::string change = replacement(ability);
    if (ability.resolve != NodeId::none)
        change = list({change, clause((*pool_)[ability.resolve])}, "then");
    return sentence(say("if_would", {{"event", event}, {"effect", change}}));
}

}  // namespace cardhall::duel
