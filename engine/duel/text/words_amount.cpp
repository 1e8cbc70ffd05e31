// Amounts in words, and what a clause adds for a computed one: "for each", "or 6 if", "where X is".

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

constexpr std::string_view unknown_letters = "XYZWVU";
constexpr std::string_view noted_letters = "NMPQ";
static_assert(noted_letters.size() == max_remembered);

std::string unknown_letter(std::size_t index) {
    return {unknown_letters[index % unknown_letters.size()]};
}

bool is_constant(const Part<Amount>& amount) {
    return amount->kind == AmountKind::number;
}

/// A product without the sign of its constant factors.
Amount without_sign(Amount product) {
    std::erase_if(product.operands,
                  [](const Part<Amount>& term) { return is_constant(term) && term->number == -1; });
    if (product.operands.empty()) return {.number = 1};
    for (Part<Amount>& term : product.operands) {
        if (is_constant(term))
            term = std::make_shared<Amount>(Amount{.number = std::abs(term->number)});
    }
    return product;
}

}  // namespace

Words::PerCard Words::per_card(const Amount& amount) {
    if (amount.kind == AmountKind::count && !amount.cards->anchor &&
        amount.cards->pick == Pick::all) {
        return {1, amount.cards.get()};
    }
    if (amount.kind != AmountKind::product || amount.operands.size() != 2) return {};
    for (const std::size_t i : {0U, 1U}) {
        const PerCard rest = per_card(*amount.operands[1 - i]);
        if (is_constant(amount.operands[i]) && rest.cards)
            return {saturate(amount.operands[i]->number * rest.factor), rest.cards};
    }
    return {};
}

bool Words::is_one(const Part<Amount>& amount) {
    return !amount || (is_constant(amount) && amount->number == 1);
}

bool Words::is_negative(const Part<Amount>& amount) {
    if (!amount) return false;
    if (amount->kind != AmountKind::product) return is_constant(amount) && amount->number < 0;
    const auto is_minus = [](const Part<Amount>& term) {
        return is_constant(term) && term->number < 0;
    };
    return std::ranges::count_if(amount->operands, is_minus) % 2 == 1;
}

bool Words::is_plain(const Range& range) {
    return (!range.at_least || is_constant(range.at_least)) &&
           (!range.at_most || is_constant(range.at_most));
}

bool Words::is_noted(const Amount& amount) const {
    return amount.kind == AmountKind::remembered && noted_[static_cast<std::size_t>(amount.number)];
}

/// Gives a remembered value its letter.
std::string Words::note(Register slot) {
    noted_[index_of(slot)] = true;
    return {noted_letters[index_of(slot)]};
}

std::string Words::arithmetic(const Amount& amount) {
    std::vector<std::string> terms;
    for (const Part<Amount>& operand : amount.operands) {
        const bool is_compound = amount.operands.size() > 1 && (operand->kind == AmountKind::sum ||
                                                                operand->kind == AmountKind::when);
        const std::string term = this->amount(*operand);
        terms.push_back(is_compound ? say("enclosed", {{"text", term}}) : term);
    }
    if (amount.kind == AmountKind::product) {
        if (terms.size() == 2 && terms[1] == "2") std::swap(terms[0], terms[1]);
        return terms.size() == 2 && terms[0] == "2" ? say("amount.twice", {{"amount", terms[1]}})
                                                    : list(terms, "times");
    }
    std::string text = terms.front();
    for (const std::string& term : std::span(terms).subspan(1)) {
        const bool subtracts = term.starts_with('-');
        text = say(subtracts ? "join.minus" : "join.plus",
                   {{"a", text}, {"b", term.substr(subtracts ? 1 : 0)}});
    }
    return text;
}

std::string Words::amount(const Amount& amount) {
    const std::string kind(name_of(amount.kind));
    switch (amount.kind) {
        case AmountKind::number: return std::to_string(amount.number);
        case AmountKind::event_amount:
            return say(narrowed("amount." + kind, ability_ ? name_of(ability_->moment) : ""));
        case AmountKind::remembered:
            return is_noted(amount) ? note(static_cast<Register>(amount.number))
                                    : this->amount(*amount.operands.front());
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
        case AmountKind::product: return arithmetic(amount);
        case AmountKind::when:
            return say("amount.when", {{"else", this->amount(*amount.operands[1])},
                                       {"then", this->amount(*amount.operands[0])},
                                       {"check", condition(*amount.condition)}});
        default: {
            const std::string stat = kind.substr(0, kind.find('_'));
            return stat_of(*amount.cards, is_many(*amount.cards) ? "total_" + stat : stat, {});
        }
    }
}

std::string Words::range(const Range& range, std::string_view group) {
    const std::string least = range.at_least ? amount(*range.at_least) : "";
    const std::string most = range.at_most == range.at_least ? least
                             : range.at_most                 ? amount(*range.at_most)
                                                             : "";
    std::string form = least == most   ? "exactly"
                       : least.empty() ? "at_most"
                       : most.empty()  ? "at_least"
                                       : "between";
    if (!is_plain(range)) form = "computed_" + form;
    return say(narrowed("range." + form, group), {{"least", least}, {"most", most}});
}

std::string Words::figure(const Part<Amount>& amount) {
    if (!amount) return "1";
    if (is_constant(amount)) return std::to_string(std::abs(amount->number));
    if (is_noted(*amount)) return this->amount(*amount);
    const std::string meaning = this->amount(is_negative(amount) ? without_sign(*amount) : *amount);
    std::vector<std::string>& known = riders_.unknowns;
    if (std::ranges::count(known, meaning) == 0) known.push_back(meaning);
    return unknown_letter(
        static_cast<std::size_t>(std::ranges::find(known, meaning) - known.begin()));
}

std::string Words::number(const Part<Amount>& amount) {
    if (amount && riders_.may_say_each) {
        const PerCard each = per_card(*amount);
        riders_.for_each = each.cards;
        return std::to_string(std::abs(each.factor));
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
    for (const std::string& meaning : std::exchange(riders_.unknowns, {})) {
        meanings.push_back(
            say("unknown", {{"name", unknown_letter(meanings.size())}, {"amount", meaning}}));
    }
    return list(meanings, "meaning");
}

/// Words a clause whose numbers are those of `node`, and adds their riders.
std::string Words::with_riders(const Node& node, const std::function<std::string()>& make) {
    // "For each" multiplies the whole clause, so all its numbers must count the same cards.
    std::vector<std::string> counts;
    for (const Part<Amount>& amount :
         {node.amount, node.count, node.attack, node.health, node.cost}) {
        const Selector* each = amount ? per_card(*amount).cards : nullptr;
        if (amount) counts.push_back(each ? Words(*this).per(*each) : "");
    }
    const bool counts_agree = !counts.empty() && !counts.front().empty() &&
                              std::ranges::count(counts, counts.front()) == std::ssize(counts);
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
