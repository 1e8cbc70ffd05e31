#include "engine/games/duel/bot/search.hpp"

#include <cmath>
#include <thread>

#include "engine/games/duel/bot/entrants.hpp"

namespace cardhall::duel {
namespace {

constexpr std::size_t fewest_worlds = 6;
/// The other seat's deck is taken to be a blend of so many guesses.
constexpr std::size_t worlds_for_lists = 8;
/// A mulligan shuffles, so its contenders do not share their luck. Its trials are short, though.
constexpr std::size_t fewest_deals = 200;
/// For each so many moves that the search may try.
constexpr std::uint64_t moves_for_a_world = 333;
/// Enough to be worth starting a thread for.
constexpr std::size_t worlds_for_a_thread = 8;

/// Before a final, the race takes this part of the effort that is left.
constexpr double first_heat_until = 0.4;
constexpr std::size_t fewest_worlds_of_final = 16;

}  // namespace

PlanSearch::PlanSearch(const Pool& pool, const SearchStyle& style, Worlds worlds,
                       RandomStream& random)
    : pool_(pool),
      style_(style),
      worlds_(std::move(worlds)),
      random_(random),
      first_world_(invent_world()) {
    for (std::size_t i = 0; style.network->knows_decks() && i < worlds_for_lists; ++i)
        lists_.add(pool, invent_world());
    add_thread();
}

void PlanSearch::add_thread() {
    threads_.emplace_back(pool_, style_, first_world_.flow.to_act)
        .policy()
        .evaluator()
        .tell(lists_);
}

BotDecision PlanSearch::decide(std::span<const Action> actions, const SearchBudget& budget) {
    return best_plan(actions, Goal::first_move, budget).decision;
}

PlanSearch::Findings PlanSearch::best_plan(std::span<const Action> actions, Goal goal,
                                           const SearchBudget& budget,
                                           std::span<const Action> suggested) {
    Effort effort(budget, style_.moves_to_try);
    while (style_.uses_threads && threads_.size() < budget.threads) add_thread();
    Race race;
    Entrants entrants(style_, rollouts(), actions, effort, race);
    entrants.enter_first(first_world_);
    if (!suggested.empty()) race.enter(suggested, 0);
    std::vector<State> worlds;
    worlds.reserve(fewest_worlds);
    while (worlds.size() < fewest_worlds) worlds.push_back(invent_world());
    const bool is_mulligan = first_world_.flow.stage == Stage::mulligan;
    const Depth depth = is_mulligan ? Depth::none : style_.depth;
    if (try_all(race, worlds, depth, effort)) entrants.enter_escapes(worlds);

    const bool has_final = style_.finalists > 0 && !is_mulligan;
    const double until = has_final ? std::lerp(effort.used(), 1.0, first_heat_until) : 1;
    run(race, {depth, is_mulligan ? fewest_deals : fewest_worlds, until}, goal, effort);
    Findings findings{race.leader().moves, {.candidates = race.candidates(actions)}};
    std::vector<Candidate>& candidates = findings.decision.candidates;

    const double chance = candidates.front().value;
    Race final =
        race.finalists(4 * chance * (1 - chance) * style_.reach_of_final, style_.finalists);
    if (has_final && (goal == Goal::whole_plan ? final.running() > 1 : !final.agrees())) {
        run(final, {style_.depth_of_final, fewest_worlds_of_final}, goal, effort);
        if (final.leader().results.size() >= fewest_worlds_of_final) {
            findings.plan = final.leader().moves;
            std::vector<Candidate> all = final.candidates(actions);
            // The longer rollouts say how the finalists differ, and the others are behind them all.
            const double shift = chance - all.front().value;
            for (Candidate& one : all) one.value = std::clamp(one.value + shift, 0.0, 1.0);
            for (const Candidate& one : candidates) {
                if (std::ranges::count(all, one.action, &Candidate::action) == 0)
                    all.push_back({one.action, std::min(one.value, all.back().value), one.trials});
            }
            candidates = std::move(all);
        }
    }
    findings.decision.pick = candidates.front().action;
    findings.decision.positions = effort.done();
    return findings;
}

void PlanSearch::run(Race& race, const Heat& heat, Goal goal, Effort& effort) {
    const std::size_t most_worlds = threads_.size() * style_.moves_to_try / moves_for_a_world;
    const std::size_t at_once = threads_.size() == 1 ? 1 : threads_.size() * worlds_for_a_thread;
    std::vector<State> worlds;
    for (std::size_t tried = race.leader().results.size(); tried < most_worlds; tried += at_once) {
        const double used = effort.used() / heat.until;
        if (tried >= heat.fewest_worlds) {
            // The less effort is left, the sooner it settles for the likelier contender.
            race.drop_losers(style_.errors_allowed * (1 - 0.7 * std::min(used, 1.0)),
                             style_.gain_worth_having);
            if (goal == Goal::whole_plan ? race.running() == 1 : race.agrees()) return;
        }
        if (used >= 1) return;
        worlds.clear();
        while (worlds.size() < at_once) worlds.push_back(invent_world());
        if (!try_all(race, worlds, heat.depth, effort)) return;
    }
}

bool PlanSearch::try_all(Race& race, std::span<const State> worlds, Depth depth, Effort& effort) {
    const std::size_t running = race.running();
    std::vector<std::vector<double>> results(worlds.size());
    const auto try_share = [&](std::size_t thread, Effort& own) {
        for (std::size_t world = thread; world < worlds.size(); world += threads_.size()) {
            for (const Contender& contender : race.contenders) {
                if (!contender.is_running) continue;
                const auto result =
                    threads_[thread].play(worlds[world], contender.moves, depth, own);
                if (!result) return;
                results[world].push_back(*result);
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t thread = 1; thread < threads_.size(); ++thread)
            helpers.emplace_back([&, thread, own = effort]() mutable { try_share(thread, own); });
        try_share(0, effort);
    }
    const std::size_t unfinished = std::erase_if(
        results, [&](const std::vector<double>& some) { return some.size() < running; });
    for (const std::vector<double>& of_world : results) {
        auto result = of_world.begin();
        for (Contender& contender : race.contenders) {
            if (contender.is_running) contender.results.push_back(*result++);
        }
    }
    return unfinished == 0;
}

}  // namespace cardhall::duel
