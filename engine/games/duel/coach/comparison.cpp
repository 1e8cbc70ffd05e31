#include "engine/games/duel/coach/comparison.hpp"

#include <cmath>

#include "engine/bots/paired_gap.hpp"
#include "engine/core/fields.hpp"
#include "engine/games/duel/bot/search.hpp"
#include "engine/games/duel/coach/reasons.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

// The parts of the budget.
constexpr double for_the_best_plan = 0.4;
constexpr double for_the_other_plan = 0.15;
constexpr double for_the_chance = 0.1;
constexpr double for_the_gap = 0.3;
constexpr double for_the_reason = 0.05;

/// An opening hand's worth takes most of a game to show.
constexpr Depth depth_after_mulligan{17};
constexpr std::size_t worlds_for_the_reason = 32;

/// Doing nothing, or else the move that came second.
std::optional<std::size_t> obvious_alternative(std::span<const Action> actions,
                                               const BotDecision& decision) {
    const auto idle = std::ranges::find_if(actions, does_nothing);
    if (idle != actions.end() && *idle != actions[decision.pick])
        return static_cast<std::size_t>(idle - actions.begin());
    if (decision.candidates.size() > 1) return decision.candidates[1].action;
    return std::nullopt;
}

/// The moves after the first, for as long as they name only cards that are in sight now.
std::vector<RawJson> sequel_of(const Pool& pool, const View& view, std::span<const Action> plan) {
    const auto is_in_sight = [&](Handle card) {
        return card == Handle::none || view.board.find(card) != nullptr;
    };
    std::vector<RawJson> sequel;
    for (const Action& move : plan.subspan(1)) {
        if (move.kind == ActionKind::choose || move.kind == ActionKind::done ||
            !is_in_sight(move.card) || !std::ranges::all_of(move.targets, is_in_sight) ||
            !std::ranges::all_of(move.payments(), is_in_sight))
            break;
        sequel.push_back(to_json(move, pool));
    }
    return sequel;
}

/// Rollouts are too hopeful and too sure, as the other seat plays a guessed deck in them, one move
/// at a time. This is fitted to the results of `review_bench chances`.
double sobered(double chance) {
    constexpr double sureness = 0.85;
    constexpr double hope = 1.35;
    const double wins = std::pow(chance, sureness);
    return wins / (wins + hope * std::pow(1 - chance, sureness));
}

/// The search's own figure rests on few worlds when the choice is clear, so the chance to win is
/// measured afresh. Where each rollout ends it is judged from both seats, as one alone is too
/// hopeful.
void measure_chances(PlanSearch& search, std::span<const Action> plan, Depth depth, Effort effort,
                     BotDecision& decision) {
    constexpr double enough_worlds = 100;
    PairedGap chance;
    Rollouts& rollouts = search.rollouts();
    for (bool has_effort = true; has_effort && chance.worlds() < enough_worlds;) {
        const State world = search.invent_world();
        const auto judge_end = [&](const State& state, const Action* move) {
            if (move != nullptr) return;
            chance.add(
                chance_of(rollouts.policy().evaluator().open_odds(state, world.flow.to_act)));
        };
        has_effort = rollouts.play(world, plan, depth, effort, judge_end).has_value();
    }
    if (chance.worlds() == 0) return;
    const double shift = sobered(chance.mean()) - decision.candidates.front().value;
    for (Candidate& candidate : decision.candidates)
        candidate.value = std::clamp(candidate.value + shift, 0.0, 1.0);
}

/// `first`, and then the rest of `plan`: often a player makes the same moves in another order.
std::vector<Action> reordered(const Action& first, std::span<const Action> plan) {
    std::vector<Action> moves{first};
    std::ranges::copy_if(plan, std::back_inserter(moves), [&](const Action& move) {
        return move.card != first.card || move.kind != first.kind;
    });
    return moves;
}

}  // namespace

BotDecision compare_moves(const Pool& pool, const View& view, std::span<const Action> actions,
                          const Comparing& comparing, RandomStream& random,
                          const SearchBudget& budget) {
    // A view comes from a host, which need not be honest.
    if (!can_be_sampled(view)) return {};
    const SearchStyle style = master_style();
    PlanSearch search(pool, style, believed_worlds(pool, view), random);
    auto [plan, decision] =
        search.best_plan(actions, PlanSearch::Goal::first_move, budget.part(for_the_best_plan));
    const std::optional<std::size_t> other =
        comparing.with ? comparing.with : obvious_alternative(actions, decision);
    measure_chances(search, plan, style.depth,
                    Effort(budget.part(for_the_chance), style.moves_to_try), decision);
    if (!other || *other == decision.pick) return decision;

    const std::vector<Action> other_plan =
        search
            .best_plan(actions.subspan(*other, 1), PlanSearch::Goal::whole_plan,
                       budget.part(for_the_other_plan),
                       does_nothing(actions[*other]) ? std::vector<Action>{}
                                                     : reordered(actions[*other], plan))
            .plan;
    Rollouts& rollouts = search.rollouts();
    const Depth depth =
        view.flow.stage == Stage::mulligan ? depth_after_mulligan : style.depth_of_final;
    PairedGap gap;
    for (Effort effort(budget.part(for_the_gap), style.moves_to_try); !gap.is_settled();) {
        const State world = search.invent_world();
        const std::optional<double> better = rollouts.play(world, plan, depth, effort);
        const std::optional<double> worse = rollouts.play(world, other_plan, depth, effort);
        if (!better || !worse) break;
        gap.add(std::clamp(*better, 0.0, 1.0) - std::clamp(*worse, 0.0, 1.0));
    }

    Outlook with_plan(view);
    Outlook otherwise(view);
    Effort effort(budget.part(for_the_reason), style.moves_to_try);
    for (std::size_t i = 0; i < worlds_for_the_reason; ++i) {
        const State world = search.invent_world();
        if (!with_plan.add_rollout(rollouts, world, plan, effort) ||
            !otherwise.add_rollout(rollouts, world, other_plan, effort))
            break;
    }
    decision.comparison = {*other, gap.mean(), gap.cautious_error(),
                           reason_between(pool, view, plan.front(), with_plan, otherwise),
                           sequel_of(pool, view, plan)};
    return decision;
}

}  // namespace cardhall::duel
