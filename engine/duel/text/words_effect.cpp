// One node in words: picks the phrase of its type that fits, and fills its placeholders.

#include <ranges>

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

const Param* find_param(const Node& node, std::string_view name) {
    const auto found = std::ranges::find(node.type->params, name, &Param::name);
    return found == node.type->params.end() ? nullptr : &*found;
}

/// Whether a node's parameter is given or, for `name=value`, has that value.
bool has_param(const Node& node, std::string_view tag) {
    const std::size_t equals = std::min(tag.find('='), tag.size());
    const auto test = [&]<class T>(T Node::*member) {
        if constexpr (NamedEnum<T>)
            return name_of(node.*member) == tag.substr(std::min(equals + 1, tag.size()));
        else if constexpr (requires { (node.*member).empty(); })
            return !(node.*member).empty();
        else
            return node.*member != T{};
    };
    const Param* param = find_param(node, tag.substr(0, equals));
    return param != nullptr && std::visit(test, param->member);
}

/// As in "it deals damage equal to its attack".
bool measures_its_dealer(const Node& node) {
    const Amount& amount = *node.amount;
    return (amount.kind == AmountKind::attack_of || amount.kind == AmountKind::health_of) &&
           node.cards && node.cards->anchor && amount.cards->is_only(*node.cards->anchor);
}

}  // namespace

bool Words::fits(const Node& node, std::string_view tag) const {
    if (tag == "one") return is_one(node.count);
    if (tag == "as_much") return node.amount->kind == AmountKind::event_amount;
    if (tag == "counted") return node.amount->kind == AmountKind::count;
    if (tag == "equal") {
        const Amount& amount = *node.amount;
        return amount.kind != AmountKind::number && amount.kind != AmountKind::when &&
               per_card(amount).cards == nullptr && !is_formula(amount);
    }
    if (tag == "negative") return is_negative(node.amount ? node.amount : node.cost);
    if (tag == "command") return is_command(steps_of({&node.then, 1}).front());
    if (tag == "lone_step") return is_constant(node.amount) && is_lone_step(node.body);
    if (tag == "subject_is_it") return mentions_.is_alone(referent(Anchor::subject));
    if (tag == "by_opponent") return reading_.is_for_opponent;
    if (tag == "weakens") return is_negative(node.attack) || is_negative(node.health);
    if (tag == "loss") {
        return !(node.attack && node.health) && node.keywords.empty() &&
               node.ability == AbilityId::none && fits(node, "weakens");
    }
    return has_param(node, tag) || (node.target && fits_target(node, tag));
}

bool Words::fits_target(const Node& node, std::string_view tag) const {
    const Selector& target = *node.target;
    if (tag == "self") {
        return target.anchor && target.is_only(*target.anchor) &&
               referent(*target.anchor).anchor() == Anchor::self && type_ != CardType::power &&
               !reading_.is_for_opponent;
    }
    if (tag == "many") return is_many(target);
    if (tag == "all") return target.pick == Pick::all && !target.anchor;
    if (tag == "hand") return is_whole_hand(target);
    if (tag == "lifeless") {
        const CardTypes types = types_of(target);
        return !types.empty() && !types.has(CardType::creature);
    }
    if (tag == "theirs") return target.opponent_chooses;
    if (tag == "yours") return target.pick == Pick::chosen && !target.opponent_chooses;
    if (tag == "friendly") return !target.anchor && target.side == Allegiance::friendly;
    if (tag == "enemy") return !target.anchor && target.side == Allegiance::enemy;
    if (tag == "from_your_side") {
        const Selector meant = meant_by(target);
        return meant.side == Allegiance::friendly || meant.anchor == Anchor::self;
    }
    if (tag == "owned") {
        // A friendly card in play may have been taken from the opponent.
        const Selector meant = meant_by(target);
        return meant.side == Allegiance::friendly && !meant.zones.empty() &&
               (meant.zones & in_play).empty();
    }
    return false;
}

const Phrase& Words::phrase_of(const Node& node) const {
    const auto tag_fits = [&](auto tag) { return fits(node, {tag.begin(), tag.end()}); };
    for (const Phrase& phrase : node.type->phrases) {
        if (std::ranges::all_of(std::views::split(phrase.when, ' '), tag_fits)) return phrase;
    }
    return node.type->phrases.back();
}

/// Of a buff that changes one.
std::string Words::changed_stat(const Node& buff) const {
    if (buff.attack) return say("stat.attack");
    return say(type_of(*buff.target) == CardType::weapon ? "stat.durability" : "stat.health");
}

/// A pattern for how long a buff lasts. The turns that count are those of the card's controller.
std::string Words::during(std::string_view group, const Node& node, const Values& values) const {
    Values all = values;
    all.emplace_back("whose", say("turn.next." + std::string(name_of(reading_.of(Who::you)))));
    return say(std::string(group) + '.' + std::string(name_of(node.duration)), all);
}

/// "+1/+1, Guard and “When this dies, draw a card.”"
std::string Words::stats(const Node& buff) {
    const auto change = [&](const Part<Amount>& amount) {
        return (is_negative(amount) ? "−" : "+") + number(without_sign(amount));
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
        parts.push_back(catalogue_->name("keyword", keyword));
    if (buff.ability != AbilityId::none) {
        // Inside the quotes, "this" is the card that gets the ability.
        Words inner(*pool_, *catalogue_, CardId::none);
        inner.type_ = type_of(*buff.target);
        parts.push_back(say("quoted", {{"text", inner.ability((*pool_)[buff.ability])}}));
    }
    return parts.empty() ? say("nothing") : list(parts, "and");
}

std::string Words::param(const Node& node, const Param& param, Style style) {
    const auto word = [&]<class T>(T Node::*member) -> std::string {
        const T& value = node.*member;
        if constexpr (std::same_as<T, Part<Selector>>) {
            // Of the cards that a node does not act on, it uses only the first.
            return cards(*value, {.article = Article::first, .introduces = style.introduces});
        } else if constexpr (std::same_as<T, Part<Amount>>) {
            return number(value);
        } else if constexpr (std::same_as<T, Part<Condition>>) {
            return condition(*value);
        } else if constexpr (std::same_as<T, Phase>) {
            return catalogue_->name("phase", value);
        } else if constexpr (std::same_as<T, Register>) {
            return note(value);
        } else if constexpr (std::same_as<T, AbilityId>) {
            return delayed((*pool_)[value]);
        } else if constexpr (std::same_as<T, NodeId>) {
            return way(node, value);
        } else if constexpr (std::same_as<T, std::vector<NodeId>>) {
            last_target_ = nullptr;
            return in_order(value);
        } else if constexpr (std::same_as<T, std::vector<Branch>>) {
            return options(value);
        } else {
            return {};
        }
    };
    return std::visit(word, param.member);
}

/// The ways to name a node's target; nothing if `name` is none of them.
std::optional<std::string> Words::target_placeholder(const Node& node, std::string_view name,
                                                     Style style) {
    const Selector& target = *node.target;
    if (name == "them") return say(is_many(target) ? "them" : "it");
    if (name == "hand") return say("whole.hand." + std::string(side_of(target)));
    style.reach = reach_of(node);
    style.assumes_chain = find_param(node, "target")->zones == Zones{Zone::chain};
    style.is_mention = false;
    if (name.starts_with("targets_"))
        return stat_of(target, name.substr(name.find('_') + 1), style);
    if (name == "per_target" || name == "looped") {
        const bool is_known = target.anchor && !acted_on_.is_many;
        std::string text = name == "looped" ? cards(target, style) : per(target, false);
        at_hand_.it = at_hand_.each = is_known ? acted_on_ : new_referent(meant_by(target), false);
        mention(at_hand_.each);
        return text;
    }
    const bool takes_each = name == "each_target" && is_many(target);
    if (name == "moved") {
        style.is_moved = true;
    } else if (name == "each_target") {
        if (takes_each && fits(node, "all")) style.article = Article::each;
    } else if (name == "placeless_target") {
        style.with_side = style.with_place = false;
        style.with_chooser = target.side != Allegiance::enemy;
    } else if (name == "unattributed_target") {
        style.with_chooser = false;
    } else if (name != "target") {
        return std::nullopt;
    }
    const bool is_again = !target.anchor && mentions_.is_alone(acted_on_);
    if (!target.anchor) mention(acted_on_);
    const std::string text = is_again ? say("them") : cards(target, style);
    const bool needs_each = takes_each && (is_again || style.article != Article::each);
    return needs_each ? say("each_of", {{"cards", text}}) : text;
}

/// The ways to name the cards that a node makes or takes from a deck, which are "it" afterwards.
std::optional<std::string> Words::new_cards_placeholder(const Node& node, std::string_view name,
                                                        Style style) {
    if (name == "made" || name == "offered") return made(node, name == "made" && style.with_chance);
    if (name != "cards" && name != "milled" && name != "copies") return std::nullopt;
    const bool is_each = node.target && is_many(*node.target);
    made_ = new_referent({.zones = {Zone::hand}},
                         !is_one(node.count) || node.who == Who::both || is_each);
    if (name == "milled") return so_many("top_cards", figure(node.count));
    if (name == "copies") {
        made_->noun = say("noun.copy");
        return so_many(is_each ? "copies_of_each" : name, number(node.count));
    }
    const bool is_as_many = node.count && node.count->kind == AmountKind::event_amount;
    return is_as_many ? say("cards.as_many") : so_many(name, number(node.count));
}

std::string Words::placeholder(const Node& node, std::string_view name, Style style) {
    if (std::optional<std::string> text =
            node.target ? target_placeholder(node, name, style) : std::nullopt) {
        if (!node.type->traits.has(NodeTrait::loop)) mention(acted_on_);
        return *text;
    }
    if (std::optional<std::string> text = new_cards_placeholder(node, name, style)) return *text;
    if (const Param* own = find_param(node, name)) return param(node, *own, style);
    if (name == "randomly") {
        const bool is_random = node.from || (node.target && node.target->pick == Pick::random);
        return is_random ? say("randomly") : "";
    }
    if (name == "bare_next") return cards(*node.cards, {Article::bare, false, false});
    if (name == "equal") {
        if (!measures_its_dealer(node)) return amount(*node.amount, style.introduces);
        const bool is_attack = node.amount->kind == AmountKind::attack_of;
        return say("its_own", {{"stat", say(is_attack ? "stat.attack" : "stat.health")}});
    }
    if (name == "magnitude") return number(without_sign(node.amount ? node.amount : node.cost));
    if (name == "stats") return stats(node);
    if (name == "loss") {
        return say("loss",
                   {{"amount", number(without_sign(node.attack ? node.attack : node.health))},
                    {"stat", changed_stat(node)}});
    }
    if (name == "during") return node.duration == Duration::lasting ? "" : during(name, node);
    if (name == "other_form") {
        const CardId form = (*pool_)[card_].form;
        if (form == CardId::none) return say("other_form");
        std::string text = card_with_stats(form, false);
        if ((*pool_)[form].rarity == Rarity::legendary) return text;
        return say("form", {{"noun", text}, {"a", counted("1", text, {}, "plain")}});
    }
    if (name == "times") return so_many(name, number(node.amount));
    if (name == "repeating") {
        // Its riders come before the steps, which could have riders of their own.
        return with_riders(node, [&] {
            return say(name, {{"times", placeholder(node, "times", style)}});
        });
    }
    if (name == "top_cards") {
        mention(new_referent({.zones = {Zone::deck}}, !is_one(node.count)));
        return so_many(name, figure(node.count));
    }
    return say(std::string(name) + '.' + std::string(name_of(node.who)));  // "whose" and "player"
}

std::string Words::filled(const Node& node) {
    const Phrase& phrase = phrase_of(node);
    const std::string_view pattern =
        catalogue_->language() == Language::chinese ? phrase.chinese : phrase.english;
    const auto has = [&](std::string_view name) {
        return pattern.find(name) != std::string_view::npos;
    };
    const Style style{.with_chance = !has("{randomly}"), .introduces = true};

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

std::string Words::clause(const Node& node) {
    // No option, and no round of a loop, may seem to have a target of its own.
    if (!node.branches.empty() || node.otherwise != NodeId::none || !node.body.empty())
        needs_introductions_ = needs_introductions_ || has_targets_to_introduce();
    const Referent outer_loop = at_hand_.each;
    if (node.target) acted_on_ = referent(*node.target);
    // The card itself may be any that was granted this ability.
    const bool is_other = node.target && acted_on_.anchor() != Anchor::self;
    const CardTypes types = is_other ? types_of(*node.target) : CardTypes{};
    std::string text = with_riders(node, [&] { return filled(node); });
    at_hand_.each = outer_loop;

    const auto add_note = [&](std::string_view key) { text = say(key, {{"clause", text}}); };
    if (node.lasts_in.size() > 1) add_note("lasts_anywhere");
    if (node.lasts_in == Zones{Zone::hand} && (node.attack || node.health || !node.cost))
        add_note("lasts_in_hand");
    if (node.mode != BuffMode::stack) add_note("does_not_stack");
    if (const CardTypes reach = reach_of(node);
        !reach.empty() && !types.empty() && (reach & types).empty())
        add_note("no_effect");

    last_target_ =
        node.amount || node.type->traits.has(NodeTrait::adds_buff) ? node.target : nullptr;
    if (node.target && !node.type->traits.has(NodeTrait::loop)) {
        mention(acted_on_);
        at_hand_.it = acted_on_;
        if (node.target->pick == Pick::chosen || node.type->traits.has(NodeTrait::control))
            at_hand_.chosen = acted_on_;
    }
    if (made_) {
        at_hand_.it = *std::exchange(made_, std::nullopt);
        at_hand_.it.is_new = true;
        mention(at_hand_.it);
    }
    return text;
}

}  // namespace cardhall::duel
