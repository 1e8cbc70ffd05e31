// Several nodes in words: which share a sentence, and whether "and" or "then" joins them.

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

bool has_computed_number(const Node& node) {
    return std::ranges::any_of(
        std::array{node.amount, node.count, node.attack, node.health, node.cost},
        [](const Part<Amount>& one) { return one && one->kind != AmountKind::number; });
}

/// Whether its words run on, so that what follows them could be read as part of them.
bool runs_on(const Node& node) {
    return !node.body.empty() || !node.branches.empty() || node.then != NodeId::none ||
           node.type->traits.has(NodeTrait::delays);
}

bool acts_on_same_card(const Node& node, const Node& next) {
    if (!node.target || !next.target || !next.target->anchor) return false;
    const Anchor anchor = *next.target->anchor;
    return next.target->is_only(anchor) &&
           (node.target->is_only(anchor) || anchor == Anchor::it ||
            (anchor == Anchor::chosen && node.target->pick == Pick::chosen));
}

/// As in "give it +1/+1 and Guard", which a pack may write as two nodes.
bool extends_gift(const Node& node, const Node& next) {
    const auto is_gift = [](const Node& one) {
        return one.type->traits.has(NodeTrait::adds_buff) && !one.cost && !has_computed_number(one);
    };
    return is_gift(node) && is_gift(next) && acts_on_same_card(node, next) && !next.attack &&
           !next.health && node.ability == AbilityId::none && node.duration == next.duration &&
           node.mode == next.mode && node.lasts_in == next.lasts_in;
}

}  // namespace

std::vector<Node> Words::steps_of(std::span<const NodeId> nodes) const {
    std::vector<Node> steps;
    for (const NodeId id : nodes) {
        const Node& node = (*pool_)[id];
        if (node.type == &sequence_type()) {
            std::ranges::move(steps_of(node.body), std::back_inserter(steps));
        } else if (!steps.empty() && extends_gift(steps.back(), node)) {
            steps.back().keywords |= node.keywords;
            steps.back().ability = node.ability;
        } else {
            steps.push_back(node);
        }
    }
    return steps;
}

/// Whether its words start with a verb that tells you what to do, in every language. The English
/// phrase shows that.
bool Words::is_command(const Node& node) const {
    if (node.type == &sequence_type()) return is_command((*pool_)[node.body.front()]);
    const std::string_view pattern = phrase_of(node).english;
    return std::ranges::none_of(std::array{"{", "you", "each ", "if ", "for ", "let "},
                                [&](const char* start) { return pattern.starts_with(start); });
}

/// "Then" is for a step that looks at the table again, since there the order can matter.
std::string Words::joined(const std::string& text, const Node& next) {
    const bool looks_again =
        has_computed_number(next) || runs_on(next) ||
        (next.target && !next.target->anchor && !repeats_last_target(*next.target));
    return list({text, clause(next)}, looks_again || !is_command(next) ? "then" : "also");
}

std::string Words::enclosed(const Node& node) {
    const std::string text = clause(node);
    const bool is_open =
        node.type == &sequence_type() ? runs_on(steps_of(node.body).back()) : runs_on(node);
    return is_open ? say("enclosed", {{"text", text}}) : text;
}

/// All the steps in one clause.
std::string Words::in_order(std::span<const NodeId> nodes) {
    const std::vector<Node> steps = steps_of(nodes);
    if (steps.size() == 2) return joined(enclosed(steps[0]), steps[1]);
    std::vector<std::string> clauses;
    clauses.reserve(steps.size());
    for (const Node& step : steps)
        clauses.push_back(&step == &steps.back() ? clause(step) : enclosed(step));
    return list(clauses, "then");
}

/// A clause for each sentence. Two short steps share one if they follow a lead, or are about the
/// same cards.
std::vector<std::string> Words::in_sentences(NodeId effect, bool has_lead) {
    const std::vector<Node> steps = steps_of({&effect, 1});
    const auto is_short = [](const Node& node) {
        return !runs_on(node) && !has_computed_number(node);
    };
    std::vector<std::string> clauses;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        clauses.push_back(clause(steps[i]));
        if (i + 1 == steps.size()) break;
        const Node& next = steps[i + 1];
        const bool belongs = (i == 0 && has_lead) || acts_on_same_card(steps[i], next) ||
                             (next.target && repeats_last_target(*next.target));
        if (belongs && is_short(steps[i]) && steps[i].ability == AbilityId::none &&
            is_short(next) && is_command(next)) {
            clauses.back() = joined(clauses.back(), steps[++i]);
        }
    }
    return clauses;
}

std::string Words::options(const std::vector<Branch>& ways) {
    int total = 0;
    for (const Branch& branch : ways) total += branch.weight;
    const bool is_weighted = std::ranges::any_of(
        ways, [&](const Branch& branch) { return branch.weight != ways[0].weight; });
    const std::optional<Anchor> it_meant = it_means_;
    const bool it_was_many = it_is_many_;
    std::vector<std::string> clauses;
    for (const Branch& branch : ways) {
        it_means_ = it_meant;
        it_is_many_ = it_was_many;
        last_target_ = nullptr;
        clauses.push_back(enclosed((*pool_)[branch.effect]));
        if (!is_weighted) continue;
        clauses.back() = say("odds", {{"clause", clauses.back()},
                                      {"weight", std::to_string(branch.weight)},
                                      {"total", std::to_string(total)}});
    }
    it_means_.reset();
    return list(clauses, "option");
}

}  // namespace cardhall::duel
