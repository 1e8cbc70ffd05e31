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
               per_card(amount).cards == nullptr && !is_noted(amount);
    }
    if (tag == "negative") return is_negative(node.amount ? node.amount : node.cost);
    if (tag == "command") return is_command((*pool_)[node.then]);
    if (!node.target) return has_param(node, tag);

    const Selector& target = *node.target;
    if (tag == "self") {
        return target.anchor && target.is_only(*target.anchor) &&
               resolved(*target.anchor) == Anchor::self && type_ != CardType::power;
    }
    if (tag == "many") return is_many(target);
    if (tag == "all") return target.pick == Pick::all && !target.anchor;
    if (tag == "hand") return is_whole_hand(target);
    if (tag == "lifeless") {
        const CardTypes types = meant_by(target).types;
        return types.empty() ? type_of(target) == CardType::weapon : !types.has(CardType::creature);
    }
    if (tag == "theirs") return target.opponent_chooses;
    if (tag == "yours") return target.pick == Pick::chosen && !target.opponent_chooses;
    if (tag == "friendly") return !target.anchor && target.side == Allegiance::friendly;
    if (tag == "enemy") return !target.anchor && target.side == Allegiance::enemy;
    if (tag == "owned") {
        // A friendly card in play may have been taken from the opponent.
        const Selector& meant = meant_by(target);
        return meant.side == Allegiance::friendly && !meant.zones.empty() &&
               (meant.zones & in_play).empty();
    }
    return has_param(node, tag);
}

const Phrase& Words::phrase_of(const Node& node) const {
    const auto tag_fits = [&](auto tag) { return fits(node, {tag.begin(), tag.end()}); };
    for (const Phrase& phrase : node.type->phrases) {
        if (std::ranges::all_of(std::views::split(phrase.when, ' '), tag_fits)) return phrase;
    }
    return node.type->phrases.back();
}

/// "+1/+1, Guard and “When this dies, draw a card.”"
std::string Words::stats(const Node& buff) {
    const auto change = [&](const Part<Amount>& amount) {
        return (is_negative(amount) ? "−" : "+") + number(amount);
    };
    const CardType holder = type_of(*buff.target);
    std::vector<std::string> parts;
    if (buff.attack && buff.health) {
        const std::string first = change(buff.attack);
        parts.push_back(first + '/' + change(buff.health));
    } else if (buff.attack || buff.health) {
        const std::string stat = buff.attack                  ? "attack"
                                 : holder == CardType::weapon ? "durability"
                                                              : "health";
        parts.push_back(say("change", {{"amount", change(buff.attack ? buff.attack : buff.health)},
                                       {"stat", say("stat." + stat)}}));
    }
    for (const Keyword keyword : buff.keywords)
        parts.push_back(catalogue_->name("keyword", keyword));
    if (buff.ability != AbilityId::none) {
        // Inside the quotes, "this" is the card that gets the ability.
        Words inner(*pool_, *catalogue_, CardId::none);
        inner.type_ = holder;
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
            const Node& inner = (*pool_)[value];
            const bool is_followed = member == &Node::then && node.otherwise != NodeId::none;
            last_target_ = nullptr;
            return is_followed ? enclosed(inner) : clause(inner);
        } else if constexpr (std::same_as<T, std::vector<NodeId>>) {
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
    if (name.starts_with("targets_"))
        return stat_of(target, name.substr(name.find('_') + 1), style);
    if (name == "per_target" || name == "looped") {
        std::string text = name == "looped" ? cards(target, style) : per(target);
        each_ = node.target;
        it_means_ = Anchor::each;
        it_is_many_ = false;
        return text;
    }
    if (name == "moved") {
        style.is_moved = true;
    } else if (name == "each_target") {
        if (is_many(target)) style.article = Article::each;
    } else if (name == "placeless_target") {
        style.with_side = style.with_place = false;
        style.with_chooser = target.side != Allegiance::enemy;
    } else if (name == "unattributed_target") {
        style.with_chooser = false;
    } else if (name != "target") {
        return std::nullopt;
    }
    if (repeats_last_target(target)) return say("them");
    std::string text = cards(target, style);
    if (!target.anchor) it_means_.reset();
    return text;
}

std::string Words::placeholder(const Node& node, std::string_view name, Style style) {
    if (node.target) {
        if (std::optional<std::string> text = target_placeholder(node, name, style)) return *text;
    }
    if (const Param* own = find_param(node, name)) return param(node, *own, style);
    if (name == "randomly") {
        const bool is_random = node.from || (node.target && node.target->pick == Pick::random);
        return is_random ? say("randomly") : "";
    }
    if (name == "bare_next") return cards(*node.cards, {Article::bare, false, false});
    if (name == "equal") {
        if (!measures_its_dealer(node)) return amount(*node.amount);
        const bool is_attack = node.amount->kind == AmountKind::attack_of;
        return say("its_own", {{"stat", say(is_attack ? "stat.attack" : "stat.health")}});
    }
    if (name == "magnitude") return number(node.amount ? node.amount : node.cost);
    if (name == "stats") return stats(node);
    if (name == "during") {
        const bool lasts = node.duration == Duration::lasting;
        return lasts ? "" : say("during." + std::string(name_of(node.duration)));
    }
    if (name == "other_form") {
        const CardId form = (*pool_)[card_].form;
        if (form == CardId::none) return say("other_form");
        std::string text = card_with_stats(form, false);
        if ((*pool_)[form].rarity == Rarity::legendary) return text;
        return say("form", {{"noun", text}, {"a", counted("1", text, {}, "plain")}});
    }
    if (name == "times") return so_many(name, number(node.amount));
    if (name == "cards" && node.count && node.count->kind == AmountKind::event_amount)
        return say("cards.as_many");
    if (name == "cards" || name == "copies") return so_many(name, number(node.count));
    if (name == "top_cards") return so_many(name, figure(node.count));
    if (name == "made" || name == "offered") return made(node, name == "made" && style.with_chance);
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
    return say("lasting." + std::string(name_of(node.duration)), {{"clause", text}});
}

std::string Words::clause(const Node& node) {
    // The options of a choice must each make sense alone, so none of them may name the target.
    if (!node.branches.empty() || node.otherwise != NodeId::none) introduce_targets();
    const Part<Selector> outer_loop = each_;
    std::string text = with_riders(node, [&] { return filled(node); });
    each_ = outer_loop;

    const auto add_note = [&](std::string_view key) { text = say(key, {{"clause", text}}); };
    if (node.lasts_in.size() > 1) add_note("lasts_anywhere");
    if (node.lasts_in == Zones{Zone::hand} && (node.attack || node.health || !node.cost))
        add_note("lasts_in_hand");
    if (node.mode != BuffMode::stack) add_note("does_not_stack");
    note_what_it_means(node);
    return text;
}

}  // namespace cardhall::duel
