// Amounts in words, and what a clause adds for a computed one: "for each", "or 6 if", "where X is".

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

constexpr std::string_view unknown_letters = "XYZWVU";
constexpr std::string_view noted_letters = "NMPQ";
static_assert(noted_letters.size() == max_remembered);

bool is_arithmetic(const Amount& amount) {
    return amount.kind == AmountKind::sum || amount.kind == AmountKind::product;
}

/// Whether a "plus" beside its words could be read as a part of them.
bool is_compound(const Amount& amount) {
    return is_arithmetic(amount) || amount.kind == AmountKind::when ||
           (amount.cards && !amount.cards->stats.empty());
}

}  // namespace

Words::PerCard Words::per_card(const Amount& amount) {
    const bool is_scaled = amount.kind == AmountKind::product && amount.operands.size() == 2 &&
                           is_constant(amount.operands[0]);
    const Amount& count = is_scaled ? *amount.operands[1] : amount;
    if (count.kind != AmountKind::count || count.cards->anchor || count.cards->pick != Pick::all)
        return {};
    return {is_scaled ? amount.operands[0]->number : 1, count.cards.get()};
}

/// Whether its clause may say "for each" or "or 6 if".
bool Words::has_rider(const Node& node) {
    return std::ranges::any_of(
        std::array{node.amount, node.count, node.attack, node.health, node.cost},
        [](const Part<Amount>& one) {
            return one && (per_card(*one).cards != nullptr || one->kind == AmountKind::when);
        });
}

bool Words::is_one(const Part<Amount>& amount) {
    return !amount || (is_constant(amount) && amount->number == 1);
}

bool Words::is_plain(const Range& range) {
    return (!range.at_least || is_constant(range.at_least)) &&
           (!range.at_most || is_constant(range.at_most));
}

/// Whether it has only constants and values with a letter, so that it can be written as "N+1".
bool Words::is_formula(const Amount& amount) const {
    if (amount.kind == AmountKind::remembered)
        return noted_[static_cast<std::size_t>(amount.number)];
    const auto is_term = [&](const Part<Amount>& one) {
        return is_constant(one) || is_formula(*one);
    };
    return is_arithmetic(amount) && std::ranges::all_of(amount.operands, is_term);
}

/// Gives a remembered value its letter.
std::string Words::note(Register slot) {
    noted_[index_of(slot)] = true;
    return {noted_letters[index_of(slot)]};
}

/// `notation` is "words" or "signs".
std::string Words::operand(const Amount& amount, std::string_view notation) {
    const bool is_recalled = amount.kind == AmountKind::remembered && !is_formula(amount);
    if (is_recalled) return operand(*reading_.of(amount.operands.front()), notation);
    const std::string text =
        is_arithmetic(amount) ? arithmetic(amount, notation) : this->amount(amount);
    return is_compound(amount) ? say("enclosed", {{"text", text}}) : text;
}

/// No reader is asked to know that "times" binds before "plus": each inner part is enclosed.
std::string Words::arithmetic(const Amount& amount, std::string_view notation) {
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

std::string Words::amount(const Amount& amount, bool may_introduce) {
    const std::string kind(name_of(amount.kind));
    switch (amount.kind) {
        case AmountKind::number:
            return (amount.number < 0 ? "−" : "") + std::to_string(std::abs(amount.number));
        case AmountKind::event_amount:
            return say(narrowed("amount." + kind, ability_ ? name_of(ability_->moment) : ""));
        case AmountKind::remembered:
            return is_formula(amount) ? note(static_cast<Register>(amount.number))
                                      : this->amount(*reading_.of(amount.operands.front()));
        case AmountKind::count:
            if (is_whole_hand(*amount.cards) && amount.cards->side)
                return say("amount.hand." + std::string(side_of(*amount.cards)));
            return say("amount.count",
                       {{"cards", cards(*amount.cards, {.article = Article::plural})}});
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
            return say("amount.when", {{"else", operand(*amount.operands[1], "words")},
                                       {"then", operand(*amount.operands[0], "words")},
                                       {"check", condition(*amount.condition)}});
        default: {
            const std::string stat = kind.substr(0, kind.find('_'));
            return stat_of(*amount.cards, is_many(*amount.cards) ? "total_" + stat : stat,
                           {.introduces = may_introduce});
        }
    }
}

std::string Words::range(const Range& range, std::string_view group) {
    const auto bound = [&](const Part<Amount>& one) { return one ? operand(*one, "words") : ""; };
    const std::string least = bound(range.at_least);
    const std::string most = range.at_most == range.at_least ? least : bound(range.at_most);
    std::string form = least == most   ? "exactly"
                       : least.empty() ? "at_most"
                       : most.empty()  ? "at_least"
                                       : "between";
    if (!is_plain(range)) form = "computed_" + form;
    return say(narrowed("range." + form, group), {{"least", least}, {"most", most}});
}

std::string Words::figure(const Part<Amount>& amount) {
    if (!amount) return "1";
    // Where a number has no sign, the rules take a negative one as 0.
    if (is_constant(amount)) return std::to_string(std::max(0, amount->number));
    if (is_formula(*amount)) return operand(*amount, "signs");
    std::vector<Unknown>& known = riders_.unknowns;
    const auto is_same = [&](const Unknown& one) { return are_same(one.amount, amount); };
    const auto same = std::ranges::find_if(known, is_same);
    if (same != known.end()) return same->letter;
    std::string meaning = this->amount(*amount);
    std::string letter{unknown_letters[letters_used_++ % unknown_letters.size()]};
    known.push_back({letter, std::move(meaning), amount});
    return letter;
}

std::string Words::number(const Part<Amount>& amount) {
    if (amount && riders_.may_say_each && !is_negative(amount)) {
        const PerCard each = per_card(*amount);
        riders_.for_each = each.cards;
        return std::to_string(each.factor);
    }
    if (amount && riders_.may_say_instead) {
        riders_.instead = amount.get();
        return figure(amount->operands[1]);
    }
    return figure(amount);
}

/// "X is its attack and Y is its health", for the letters that are still to be explained.
std::string Words::unknowns() {
    std::vector<std::string> meanings;
    const std::vector<Unknown> known = std::exchange(riders_.unknowns, {});
    for (const Unknown& one : known) {
        const bool runs_on = one.amount->kind == AmountKind::when && &one != &known.back();
        meanings.push_back(
            say("unknown",
                {{"name", one.letter},
                 {"amount", runs_on ? say("enclosed", {{"text", one.meaning}}) : one.meaning}}));
    }
    return list(meanings, "meaning");
}

/// Words a clause whose numbers are those of `node`, and adds their riders.
std::string Words::with_riders(const Node& node, const std::function<std::string()>& make) {
    // "For each" multiplies the whole clause, so all its numbers must count the same cards.
    std::vector<const Selector*> counts;
    for (const Part<Amount>& amount :
         {node.amount, node.count, node.attack, node.health, node.cost}) {
        if (amount) counts.push_back(per_card(*amount).cards);
    }
    const auto is_as_first = [&](const Selector* one) {
        return one != nullptr && are_same(*one, *counts.front());
    };
    const bool counts_agree =
        !counts.empty() && std::ranges::all_of(counts, is_as_first) && node.keywords.empty();
    const auto is_gain = [](const Part<Amount>& one) {
        return is_constant(one) && one->number > 0;
    };
    const bool is_either_or = node.amount && node.amount->kind == AmountKind::when &&
                              node.body.empty() &&
                              std::ranges::all_of(node.amount->operands, is_gain);
    const bool sets = node.type != nullptr && node.type->traits.has(NodeTrait::sets_buff);

    Riders outer = std::exchange(
        riders_, {.may_say_each = counts_agree && !sets, .may_say_instead = is_either_or});
    std::string text = make();
    if (riders_.for_each != nullptr)
        text = say("for_each", {{"clause", text}, {"per", per(*riders_.for_each)}});
    if (const Amount* instead = riders_.instead) {
        text = say("or_instead", {{"clause", text},
                                  {"then", figure(instead->operands[0])},
                                  {"check", condition(*instead->condition)}});
    }
    if (!riders_.unknowns.empty())
        text = say("where", {{"clause", text}, {"meanings", unknowns()}});
    riders_ = std::move(outer);
    return text;
}

}  // namespace cardhall::duel
