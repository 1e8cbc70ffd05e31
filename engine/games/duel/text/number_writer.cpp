#include "engine/games/duel/text/number_writer.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/games/duel/text/amount_writer.hpp"
#include "engine/games/duel/text/condition_writer.hpp"
#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/folding.hpp"

namespace cardhall::duel::phrasing {
namespace {

constexpr std::string_view unknown_letters = "XYZWVU";
constexpr std::string_view noted_letters = "NMPQ";
static_assert(noted_letters.size() == max_remembered);

}  // namespace

bool NumberWriter::is_formula(const Amount& amount) const {
    if (amount.kind == AmountKind::x) return true;
    if (amount.kind == AmountKind::remembered)
        return context().noted[static_cast<std::size_t>(amount.number)];
    const auto is_term = [&](const Part<Amount>& one) {
        return is_constant(one) || is_formula(*one);
    };
    return is_arithmetic(amount) && std::ranges::all_of(amount.operands, is_term);
}

std::string NumberWriter::letter_for(Register slot) const {
    context().noted[index_of(slot)] = true;
    return {noted_letters[index_of(slot)]};
}

std::string NumberWriter::number_or_letter(const Part<Amount>& amount) const {
    if (!amount) return "1";
    // Where a number has no sign, the rules take a negative one as 0.
    if (is_constant(amount)) return std::to_string(std::max(0, amount->number));
    if (is_formula(*amount)) return AmountWriter(context()).operand(*amount, "signs");
    std::vector<Unknown>& known = context().qualifiers.unknowns;
    const auto is_same = [&](const Unknown& one) { return are_same(one.amount, amount); };
    const auto same = std::ranges::find_if(known, is_same);
    if (same != known.end()) return same->letter;
    std::string meaning = AmountWriter(context()).amount(*amount);
    std::string letter{unknown_letters[context().letters_used++ % unknown_letters.size()]};
    known.push_back({letter, std::move(meaning), amount});
    return letter;
}

std::string NumberWriter::number(const Part<Amount>& amount) const {
    if (amount && context().qualifiers.may_say_each && !is_negative(amount)) {
        const PerCard each = per_card(*amount);
        context().qualifiers.for_each = each.count;
        return std::to_string(each.factor);
    }
    if (amount && context().qualifiers.may_say_instead) {
        context().qualifiers.instead = amount.get();
        return number_or_letter(amount->operands[1]);
    }
    return number_or_letter(amount);
}

std::string NumberWriter::unknowns() const {
    std::vector<std::string> meanings;
    const std::vector<Unknown> known = std::exchange(context().qualifiers.unknowns, {});
    for (const Unknown& one : known) {
        const bool runs_on = one.amount->kind == AmountKind::when && &one != &known.back();
        meanings.push_back(
            say("unknown",
                {{"name", one.letter},
                 {"amount", runs_on ? say("enclosed", {{"text", one.meaning}}) : one.meaning}}));
    }
    return phrasebook().list(meanings, "meaning");
}

std::string NumberWriter::with_qualifiers(const Node& node,
                                          const std::function<std::string()>& make) const {
    // "For each" multiplies the whole clause, so all its numbers must count the same cards.
    std::vector<const Amount*> counts;
    for (const Part<Amount>& amount :
         {node.amount, node.count, node.attack, node.health, node.cost}) {
        if (amount) counts.push_back(per_card(*amount).count);
    }
    const auto is_as_first = [&](const Amount* one) {
        return one != nullptr && are_same(*one, *counts.front());
    };
    const bool counts_agree = !counts.empty() && std::ranges::all_of(counts, is_as_first) &&
                              node.keywords.empty() && node.rules.empty();
    const auto is_gain = [](const Part<Amount>& one) {
        return is_constant(one) && one->number > 0;
    };
    const bool is_either_or = node.amount && node.amount->kind == AmountKind::when &&
                              node.body.empty() &&
                              std::ranges::all_of(node.amount->operands, is_gain);
    const bool sets = node.type != nullptr && node.type->traits.has(NodeTrait::sets_buff);

    Qualifiers outer = std::exchange(context().qualifiers, {.may_say_each = counts_agree && !sets,
                                                            .may_say_instead = is_either_or});
    std::string text = make();
    if (context().qualifiers.for_each != nullptr)
        text =
            say("for_each",
                {{"clause", text},
                 {"per", AmountWriter(context()).for_each_phrase(*context().qualifiers.for_each)}});
    if (const Amount* instead = context().qualifiers.instead) {
        text = say("or_instead",
                   {{"clause", text},
                    {"then", number_or_letter(instead->operands[0])},
                    {"check", ConditionWriter(context()).condition(*instead->condition)}});
    }
    if (!context().qualifiers.unknowns.empty())
        text = say("where", {{"clause", text}, {"meanings", unknowns()}});
    context().qualifiers = std::move(outer);
    return text;
}

}  // namespace cardhall::duel::phrasing
