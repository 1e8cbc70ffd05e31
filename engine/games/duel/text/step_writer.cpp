#include "engine/games/duel/text/step_writer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/games/duel/text/expression_forms.hpp"
#include "engine/games/duel/text/folding.hpp"
#include "engine/games/duel/text/node_writer.hpp"
#include "engine/games/duel/text/phrase_picker.hpp"
#include "engine/games/duel/text/referent_finder.hpp"

namespace cardhall::duel::phrasing {
namespace {

/// Whether its words run on, so that what follows them could be read as part of them.
bool runs_on(const Node& node) {
    return !node.body.empty() || !node.branches.empty() || node.then != NodeId::none ||
           node.otherwise != NodeId::none || node.type->traits.has(NodeTrait::delays);
}

bool is_short(const Node& node) {
    return !runs_on(node) && !has_computed_number(node);
}

bool acts_on_same_card(const Node& node, const Node& next) {
    if (!node.target || !next.target || !next.target->anchor) return false;
    const Anchor anchor = *next.target->anchor;
    return next.target->is_only(anchor) &&
           (node.target->is_only(anchor) || anchor == Anchor::it ||
            (anchor == Anchor::chosen && node.target->pick == Pick::chosen));
}

/// Whether a step tests or prices cards at hand, and so reads as a remark on the step before.
bool is_remark(const Node& node) {
    const Part<Selector>& cards = node.condition ? node.condition->cards : node.target;
    const bool remarks =
        node.condition || (node.cost && node.type->traits.has(NodeTrait::adds_buff));
    return remarks && cards && cards->anchor;
}

/// As in "give it +1/+1 and Guard", which a pack may write as two nodes.
bool extends_buff(const Node& node, const Node& next) {
    const auto is_fixed_buff = [](const Node& one) {
        return one.type->traits.has(NodeTrait::adds_buff) && !one.cost && !has_computed_number(one);
    };
    return is_fixed_buff(node) && is_fixed_buff(next) && acts_on_same_card(node, next) &&
           !next.attack && !next.health && next.rules.empty() && node.rules.empty() &&
           node.ability == AbilityId::none && node.duration == next.duration &&
           node.mode == next.mode && node.lasts_in == next.lasts_in;
}

}  // namespace

std::vector<Node> StepWriter::steps_of(std::span<const NodeId> nodes) const {
    std::vector<Node> steps;
    for (const NodeId id : nodes) {
        Node node = context().reading.of(pool()[id]);
        if (node.type == &sequence_type()) {
            std::ranges::move(steps_of(node.body), std::back_inserter(steps));
        } else if (!steps.empty() && extends_buff(steps.back(), node)) {
            steps.back().keywords |= node.keywords;
            steps.back().ability = node.ability;
        } else {
            steps.push_back(std::move(node));
        }
    }
    return steps;
}

bool StepWriter::is_lone_step(std::span<const NodeId> nodes) const {
    const std::vector<Node> steps = steps_of(nodes);
    return !context().follows_step && steps.size() == 1 && is_short(steps.front());
}

/// Whether a step after this one, in the same sentence, could be read as a part of it.
bool StepWriter::is_open(const Node& node) const {
    const bool lasts_a_while = node.duration != Duration::lasting;
    if (runs_on(node) || (lasts_a_while && node.ability != AbilityId::none)) return true;
    return phrasebook().puts_qualifiers_first() &&
           (has_qualifier(node) ||
            (lasts_a_while && (node.cost || node.type->traits.has(NodeTrait::sets_buff))));
}

/// "And" is for two plain commands. "Then" is for a step that looks at the table again, since there
/// the order can matter, and keeps a word such as "this turn" to its own step.
bool StepWriter::takes_and(const Node& step, const Node& next) const {
    const bool looks_again = next.target && !next.target->anchor &&
                             !ReferentFinder(context()).repeats_last_target(*next.target);
    const bool lasts_otherwise =
        step.buff != BuffId::none && next.buff != BuffId::none && step.duration != next.duration;
    return !looks_again && !lasts_otherwise && !runs_on(step) && !has_qualifier(step) &&
           is_short(next) && PhrasePicker(context()).is_command(step) &&
           PhrasePicker(context()).is_command(next);
}

/// A step that others follow in its sentence.
std::string StepWriter::inner_step(const Node& step) const {
    const bool outer = std::exchange(context().is_under_if, false);
    const std::string text = NodeWriter(context()).clause(step);
    context().is_under_if = outer;
    return is_open(step) ? say("enclosed", {{"text", text}}) : text;
}

/// The last step of its sentence, option or branch.
std::string StepWriter::last_step(const Node& step) const {
    // Its "otherwise" would seem to answer the outer "if".
    return context().is_under_if && step.otherwise != NodeId::none
               ? inner_step(step)
               : NodeWriter(context()).clause(step);
}

/// All the steps in one clause.
StepWriter::Steps StepWriter::chained(std::span<const Node> steps, bool is_followed) const {
    const bool outer = context().follows_step;
    std::vector<std::string> clauses;
    bool is_pair = false;
    for (const Node& step : steps) {
        if (clauses.size() == 1) is_pair = steps.size() == 2 && takes_and(steps[0], step);
        const bool is_last = &step == &steps.back() && (!is_followed || steps.size() > 1);
        clauses.push_back(is_last ? last_step(step) : inner_step(step));
        context().follows_step = true;
    }
    context().follows_step = outer;
    // A bare comma would be lost among those of "where X is".
    const bool is_list = std::all_of(steps.begin(), steps.end() - 1, is_short);
    return {phrasebook().list(clauses, is_pair   ? "also"
                                       : is_list ? "then"
                                                 : "next"),
            steps.size() == 1 || is_pair};
}

std::string StepWriter::in_order(std::span<const NodeId> nodes) const {
    return chained(steps_of(nodes), false).text;
}

/// An option, or what comes before "otherwise". An option of several steps is enclosed, or its last
/// would seem to come after the choice.
std::string StepWriter::branch(NodeId effect, bool is_option) const {
    const std::vector<Node> steps = steps_of({&effect, 1});
    const bool outer = std::exchange(context().is_under_if, false);
    context().last_target = nullptr;
    const Steps said = chained(steps, true);
    context().is_under_if = outer;
    const bool is_closed = said.is_tight || (!is_option && !is_open(steps.back()));
    return is_closed ? said.text : say("enclosed", {{"text", said.text}});
}

std::vector<std::string> StepWriter::after_lead_in(NodeId effect) const {
    const std::vector<Node> steps = steps_of({&effect, 1});
    const std::span start(steps.begin(), steps.end() - 1);
    if (std::ranges::any_of(start, [&](const Node& step) { return is_open(step); }))
        return {numbered(steps)};
    if (start.empty() || !is_remark(steps.back())) return {chained(steps, false).text};

    const std::vector<std::string> clauses{chained(start, false).text, last_step(steps.back())};
    // "If that kills it" can follow from nothing but the step before.
    const std::string kills = say("if", {{"check", say("is.dying.it")}, {"effect", ""}});
    return clauses.back().starts_with(kills) && !context().is_under_if
               ? clauses
               : std::vector{phrasebook().list(clauses, "semicolon")};
}

std::string StepWriter::numbered(std::span<const Node> steps) const {
    context().follows_step = context().is_under_if = false;
    std::vector<std::string> clauses;
    for (const Node& step : steps) {
        const std::string place = std::to_string(clauses.size() + 1);
        clauses.push_back(
            say("numbered", {{"place", place}, {"clause", NodeWriter(context()).clause(step)}}));
    }
    return phrasebook().list(clauses, "semicolon");
}

std::vector<std::string> StepWriter::in_sentences(NodeId effect) const {
    const std::vector<Node> steps = steps_of({&effect, 1});
    std::vector<std::string> clauses;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        clauses.push_back(NodeWriter(context()).clause(steps[i]));
        if (i + 1 == steps.size()) break;
        const Node& next = steps[i + 1];
        const bool belongs =
            acts_on_same_card(steps[i], next) ||
            (next.target && ReferentFinder(context()).repeats_last_target(*next.target));
        if (belongs && is_short(steps[i]) && steps[i].ability == AbilityId::none &&
            takes_and(steps[i], next)) {
            clauses.back() = phrasebook().list(
                {clauses.back(), NodeWriter(context()).clause(steps[++i])}, "also");
        }
    }
    return clauses;
}

/// After one of several branches has run, "it" is known only if they agree on it.
void StepWriter::merge_branches(const std::vector<AtHand>& ends) const {
    context().at_hand = ends.back();
    context().last_target = nullptr;
    for (Referent AtHand::*role : {&AtHand::it, &AtHand::chosen}) {
        Referent& joined = context().at_hand.*role;
        const auto agrees = [&](const AtHand& end) { return (end.*role).id == joined.id; };
        const auto is_many = [&](const AtHand& end) { return (end.*role).is_many; };
        if (!std::ranges::all_of(ends, agrees))
            joined = {.id = context().mentions.new_id(),
                      .is_many = std::ranges::any_of(ends, is_many)};
    }
}

std::string StepWriter::then_or_else(const Node& node, NodeId effect) const {
    context().last_target = nullptr;
    if (node.otherwise == NodeId::none || node.then == NodeId::none) {
        const bool outer = std::exchange(context().is_under_if, true);
        std::string text = in_order({&effect, 1});
        context().is_under_if = outer;
        context().last_target = nullptr;
        return text;
    }
    if (effect == node.then) {
        const AtHand start = context().at_hand;
        std::string text = branch(effect, false);
        context().ends_of_then.push_back(std::exchange(context().at_hand, start));
        return text;
    }
    std::string text = in_order({&effect, 1});
    // A translation may have put its `else` first.
    if (context().ends_of_then.empty()) return text;
    merge_branches({context().ends_of_then.back(), context().at_hand});
    context().ends_of_then.pop_back();
    return text;
}

std::string StepWriter::options(const std::vector<Branch>& branches) const {
    int total = 0;
    for (const Branch& way : branches) total += way.weight;
    const bool is_weighted = std::ranges::any_of(
        branches, [&](const Branch& way) { return way.weight != branches[0].weight; });
    const AtHand start = context().at_hand;
    std::vector<AtHand> ends;
    std::vector<std::string> clauses;
    for (const Branch& way : branches) {
        clauses.push_back(branch(way.effect, true));
        ends.push_back(std::exchange(context().at_hand, start));
        if (!is_weighted) continue;
        clauses.back() = say("odds", {{"clause", clauses.back()},
                                      {"weight", std::to_string(way.weight)},
                                      {"total", std::to_string(total)}});
    }
    merge_branches(ends);
    return phrasebook().list(clauses, "option");
}

}  // namespace cardhall::duel::phrasing
