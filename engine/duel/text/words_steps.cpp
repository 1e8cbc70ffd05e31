// Several nodes in words: which share a sentence, whether "and" or "then" joins them, and how the
// reader sees where a trigger, a condition, a loop or an option ends.

#include "engine/duel/text/words.hpp"

namespace cardhall::duel {
namespace {

/// Whether its words run on, so that what follows them could be read as part of them.
bool runs_on(const Node& node) {
    return !node.body.empty() || !node.branches.empty() || node.then != NodeId::none ||
           node.type->traits.has(NodeTrait::delays);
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
        Node node = reading_.of((*pool_)[id]);
        if (node.type == &sequence_type()) {
            std::ranges::move(steps_of(node.body), std::back_inserter(steps));
        } else if (!steps.empty() && extends_gift(steps.back(), node)) {
            steps.back().keywords |= node.keywords;
            steps.back().ability = node.ability;
        } else {
            steps.push_back(std::move(node));
        }
    }
    return steps;
}

/// Whether its words start with a verb that tells you what to do, in every language. The English
/// phrase shows that.
bool Words::is_command(const Node& node) const {
    if (node.then != NodeId::none) return false;
    const std::string_view pattern = phrase_of(node).english;
    if (pattern.starts_with("{repeating}")) return true;
    return std::ranges::none_of(std::array{"{", "you", "each ", "if ", "for ", "let "},
                                [&](const char* start) { return pattern.starts_with(start); });
}

/// Whether "3 times" after these nodes could mean nothing but them.
bool Words::is_lone_step(std::span<const NodeId> nodes) const {
    const std::vector<Node> steps = steps_of(nodes);
    return !follows_step_ && steps.size() == 1 && is_short(steps.front());
}

/// Whether a step after this one, in the same sentence, could be read as a part of it.
bool Words::is_open(const Node& node) const {
    const bool lasts_a_while = node.duration != Duration::lasting;
    if (runs_on(node) || (lasts_a_while && node.ability != AbilityId::none)) return true;
    // Chinese puts "for each", "if" and "this turn" before what they govern.
    return catalogue_->language() == Language::chinese &&
           (has_rider(node) ||
            (lasts_a_while && (node.cost || node.type->traits.has(NodeTrait::sets_buff))));
}

/// "And" is for two plain commands. "Then" is for a step that looks at the table again, since there
/// the order can matter, and keeps a word such as "this turn" to its own step.
bool Words::takes_and(const Node& step, const Node& next) const {
    const bool looks_again =
        next.target && !next.target->anchor && !repeats_last_target(*next.target);
    const bool lasts_otherwise =
        step.buff != BuffId::none && next.buff != BuffId::none && step.duration != next.duration;
    return !looks_again && !lasts_otherwise && !runs_on(step) && !has_rider(step) &&
           is_short(next) && is_command(step) && is_command(next);
}

/// A step that others follow in its sentence.
std::string Words::closed(const Node& step) {
    const bool outer = std::exchange(is_under_if_, false);
    const std::string text = clause(step);
    is_under_if_ = outer;
    return is_open(step) ? say("enclosed", {{"text", text}}) : text;
}

/// The last step of its sentence, option or branch.
std::string Words::last(const Node& step) {
    // Its "otherwise" would seem to answer the outer "if".
    return is_under_if_ && step.otherwise != NodeId::none ? closed(step) : clause(step);
}

/// All the steps in one clause.
Words::Steps Words::chained(std::span<const Node> steps, bool is_followed) {
    const bool outer = follows_step_;
    std::vector<std::string> clauses;
    bool is_pair = false;
    for (const Node& step : steps) {
        if (clauses.size() == 1) is_pair = steps.size() == 2 && takes_and(steps[0], step);
        const bool is_last = &step == &steps.back() && (!is_followed || steps.size() > 1);
        clauses.push_back(is_last ? last(step) : closed(step));
        follows_step_ = true;
    }
    follows_step_ = outer;
    // A bare comma would be lost among those of "where X is".
    const bool is_list = std::all_of(steps.begin(), steps.end() - 1, is_short);
    return {list(clauses, is_pair   ? "also"
                          : is_list ? "then"
                                    : "next"),
            steps.size() == 1 || is_pair};
}

std::string Words::in_order(std::span<const NodeId> nodes) {
    return chained(steps_of(nodes), false).text;
}

/// An option, or what comes before "otherwise". An option of several steps is enclosed, or its last
/// would seem to come after the choice.
std::string Words::branch(NodeId effect, bool is_option) {
    const std::vector<Node> steps = steps_of({&effect, 1});
    const bool outer = std::exchange(is_under_if_, false);
    last_target_ = nullptr;
    const Steps said = chained(steps, true);
    is_under_if_ = outer;
    const bool is_closed = said.is_tight || (!is_option && !is_open(steps.back()));
    return is_closed ? said.text : say("enclosed", {{"text", said.text}});
}

/// The steps after a lead, as a clause for each sentence. They share the lead's sentence, since one
/// of their own would seem to be free of it, and are numbered if one of them runs on.
std::vector<std::string> Words::under_lead(NodeId effect) {
    const std::vector<Node> steps = steps_of({&effect, 1});
    const std::span start(steps.begin(), steps.end() - 1);
    if (std::ranges::any_of(start, [&](const Node& step) { return is_open(step); }))
        return {numbered(steps)};
    if (start.empty() || !is_remark(steps.back())) return {chained(steps, false).text};

    const std::vector<std::string> clauses{chained(start, false).text, last(steps.back())};
    // "If that kills it" can follow from nothing but the step before.
    const std::string kills = say("if", {{"check", say("is.dying.it")}, {"effect", ""}});
    return clauses.back().starts_with(kills) && !is_under_if_
               ? clauses
               : std::vector{list(clauses, "semicolon")};
}

std::string Words::numbered(std::span<const Node> steps) {
    follows_step_ = is_under_if_ = false;
    std::vector<std::string> clauses;
    for (const Node& step : steps) {
        const std::string place = std::to_string(clauses.size() + 1);
        clauses.push_back(say("numbered", {{"place", place}, {"clause", clause(step)}}));
    }
    return list(clauses, "semicolon");
}

/// A clause for each sentence. Two short steps share one if they are about the same cards.
std::vector<std::string> Words::in_sentences(NodeId effect) {
    const std::vector<Node> steps = steps_of({&effect, 1});
    std::vector<std::string> clauses;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        clauses.push_back(clause(steps[i]));
        if (i + 1 == steps.size()) break;
        const Node& next = steps[i + 1];
        const bool belongs =
            acts_on_same_card(steps[i], next) || (next.target && repeats_last_target(*next.target));
        if (belongs && is_short(steps[i]) && steps[i].ability == AbilityId::none &&
            takes_and(steps[i], next)) {
            clauses.back() = list({clauses.back(), clause(steps[++i])}, "also");
        }
    }
    return clauses;
}

/// After one of several ways has run, "it" is known only if they agree on it.
void Words::join_ways(const std::vector<AtHand>& ends) {
    at_hand_ = ends.back();
    last_target_ = nullptr;
    for (Referent AtHand::*role : {&AtHand::it, &AtHand::chosen}) {
        Referent& joined = at_hand_.*role;
        const auto agrees = [&](const AtHand& end) { return (end.*role).id == joined.id; };
        const auto is_many = [&](const AtHand& end) { return (end.*role).is_many; };
        if (!std::ranges::all_of(ends, agrees))
            joined = {.id = mentions_.new_id(), .is_many = std::ranges::any_of(ends, is_many)};
    }
}

/// The `then` or the `else` of a node.
std::string Words::way(const Node& node, NodeId effect) {
    last_target_ = nullptr;
    if (node.otherwise == NodeId::none) {
        const bool outer = std::exchange(is_under_if_, true);
        std::string text = in_order({&effect, 1});
        is_under_if_ = outer;
        last_target_ = nullptr;
        return text;
    }
    if (effect == node.then) {
        const AtHand start = at_hand_;
        std::string text = branch(effect, false);
        ends_of_then_.push_back(std::exchange(at_hand_, start));
        return text;
    }
    std::string text = in_order({&effect, 1});
    join_ways({ends_of_then_.back(), at_hand_});
    ends_of_then_.pop_back();
    return text;
}

std::string Words::options(const std::vector<Branch>& ways) {
    int total = 0;
    for (const Branch& way : ways) total += way.weight;
    const bool is_weighted =
        std::ranges::any_of(ways, [&](const Branch& way) { return way.weight != ways[0].weight; });
    const AtHand start = at_hand_;
    std::vector<AtHand> ends;
    std::vector<std::string> clauses;
    for (const Branch& way : ways) {
        clauses.push_back(branch(way.effect, true));
        ends.push_back(std::exchange(at_hand_, start));
        if (!is_weighted) continue;
        clauses.back() = say("odds", {{"clause", clauses.back()},
                                      {"weight", std::to_string(way.weight)},
                                      {"total", std::to_string(total)}});
    }
    join_ways(ends);
    return list(clauses, "option");
}

}  // namespace cardhall::duel
