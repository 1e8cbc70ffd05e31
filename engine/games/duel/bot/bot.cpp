#include "engine/games/duel/bot/bot.hpp"

#include <limits>

#include "engine/core/hash.hpp"
#include "engine/core/quick_random.hpp"
#include "engine/games/duel/bot/plan.hpp"
#include "engine/games/duel/bot/search.hpp"
#include "engine/games/duel/bot/worth.hpp"
#include "engine/games/duel/view/duel.hpp"

namespace cardhall::duel {
namespace {

/// Dearer cards are set aside in the hope of something to play early.
constexpr int dearest_opening_card = 3;
/// How many positions `normal` keeps after each move of a plan, and of a search for a lethal.
constexpr std::size_t normal_plan_width = 3;
constexpr std::size_t normal_lethal_width = 6;
/// The most moves that it tries for one decision, which only a crowded table reaches.
constexpr std::uint64_t normal_moves_to_try = 5'000;
/// The rules' work for one decision of `easy` or `normal`. Ordinary cards stay well below it.
constexpr std::int64_t quick_work_to_do = 15'000'000;
/// Further choices within one move are made blindly, to keep the work small.
constexpr int choices_weighed = 2;
/// How far a beginner may overrate a move, in the units of `worth`.
constexpr std::size_t misjudgement = 6'000;
/// What a beginner adds for hitting the hero, when a trade would often be better.
constexpr int bias_for_the_hero = 2'000;
/// A beginner notices one in so many chances to respond or to use a power, and to play a card in a
/// turn in which it has played one already.
constexpr std::size_t notices_answers_one_in = 3;
constexpr std::size_t notices_more_cards_one_in = 2;

std::size_t pick_mulligan(const View& view, std::span<const Action> actions) {
    Action wanted{ActionKind::mulligan};
    for (const CardView& card : view.board[view.flow.to_act].hand) {
        if (card.cost > dearest_opening_card && !wanted.targets.full())
            wanted.targets.push_back(card.handle);
    }
    const auto found = std::ranges::find(actions, wanted);
    return found == actions.end() ? 0 : static_cast<std::size_t>(found - actions.begin());
}

/// The worth of making `action` in `state`, to the seat that was to act at the `start`, if nobody
/// responds and each choice goes the way of the seat that makes it.
int worth_of_move(Lookahead& lookahead, const State& start, State state, const Action& action,
                  int choices_left) {
    const Pool& pool = lookahead.pool();
    const Seat seat = start.flow.to_act;
    // Ending the turn, or letting it end, keeps the board as it is.
    const bool lets_turn_end = action.kind == ActionKind::pass && state.chain.empty();
    if (action.kind == ActionKind::end_turn || lets_turn_end) return worth(pool, state, seat);

    lookahead.apply(state, action);
    std::vector<Action> options;
    while (state.flow.stage == Stage::choice ||
           (state.flow.stage == Stage::response && !state.chain.empty())) {
        if (lookahead.is_spent()) break;
        lookahead.legal(state, options);
        if (state.flow.stage == Stage::response || choices_left == 0) {
            lookahead.apply(state, options.front());
            continue;
        }
        const int sign = state.flow.to_act == seat ? 1 : -1;
        int best = std::numeric_limits<int>::min();
        for (const Action& option : options) {
            best = std::max(
                best, sign * worth_of_move(lookahead, start, state, option, choices_left - 1));
            if (lookahead.is_spent()) break;
        }
        return sign * best;
    }
    return worth(pool, state, seat) - waste_between(pool, start, state, seat);
}

std::size_t weigh_moves(Lookahead& lookahead, const State& world, std::span<const Action> actions) {
    std::size_t best = 0;
    int best_worth = std::numeric_limits<int>::min();
    for (std::size_t i = 0; i < actions.size() && !lookahead.is_spent(); ++i) {
        // A view comes from a host, which need not be honest about the moves.
        if (!lookahead.allows(world, actions[i])) continue;
        const int result = worth_of_move(lookahead, world, world, actions[i], choices_weighed);
        if (result <= best_worth) continue;
        best = i;
        best_worth = result;
    }
    return best;
}

std::size_t follow_plan(Lookahead& lookahead, const State& world, std::span<const Action> actions,
                        const SearchBudget& budget) {
    const Pool& pool = lookahead.pool();
    const Seat seat = world.flow.to_act;
    Effort effort({.deadline = budget.deadline, .stop = budget.stop}, normal_moves_to_try);
    std::optional<Line> line = find_lethal(lookahead, world, normal_lethal_width, effort, 0.5);
    // A win that needs luck in this world is no reason to give up the board.
    if (!line || line->certain < line->moves.size()) {
        const Planning planning{
            normal_plan_width, 1, [&](const State& state) { return worth(pool, state, seat); },
            [&](const State& state) {
                return worth_at_rest(pool, state, seat) + worth_of_mana_kept(pool, state, seat) -
                       waste_between(pool, world, state, seat);
            }};
        line = plan_turn(lookahead, world, planning, 1, effort).front();
    }
    const auto found = std::ranges::find(actions, line->moves.front());
    return found == actions.end() ? 0 : static_cast<std::size_t>(found - actions.begin());
}

/// What is overlooked stays so for the whole turn.
bool beginner_overlooks(const State& world, const Action& move) {
    const Flow& flow = world.flow;
    const Resources& own = world[flow.to_act].resources;
    QuickRandom attention(hash_after(index_of(move.card) * 256 + flow.turn, "attention"));
    if (flow.stage == Stage::response || move.kind == ActionKind::use)
        return attention.below(notices_answers_one_in) > 0;
    return move.kind == ActionKind::play && own.mana < own.max_mana &&
           attention.below(notices_more_cards_one_in) > 0;
}

std::size_t weigh_moves_loosely(Lookahead& lookahead, const State& world,
                                std::span<const Action> actions, RandomStream& random) {
    const auto idle = std::ranges::find_if(actions, does_nothing);
    // In the middle of an effect the options lie side by side, and even a beginner compares them.
    if (idle == actions.end()) return weigh_moves(lookahead, world, actions);
    auto best = static_cast<std::size_t>(idle - actions.begin());
    if (world.flow.stage == Stage::mulligan || !lookahead.allows(world, *idle)) return best;
    const auto weigh = [&](const Action& action) {
        return worth_of_move(lookahead, world, world, action, choices_weighed);
    };
    const int idle_worth = weigh(*idle);
    const Handle enemy_hero = world.hero(other(world.flow.to_act)).handle;
    int best_guess = idle_worth;
    for (std::size_t i = 0; i < actions.size() && !lookahead.is_spent(); ++i) {
        if (beginner_overlooks(world, actions[i]) || !lookahead.allows(world, actions[i])) continue;
        const int result = weigh(actions[i]);
        if (result <= idle_worth) continue;
        const bool hits_hero = actions[i].targets.contains(enemy_hero);
        const int guess = result + static_cast<int>(random.below(misjudgement)) +
                          (hits_hero ? bias_for_the_hero : 0);
        if (guess <= best_guess) continue;
        best = i;
        best_guess = guess;
    }
    return best;
}

}  // namespace

BotDecision think_as(BotLevel level, const Pool& pool, const View& view,
                     std::span<const Action> actions, RandomStream& random,
                     const SearchBudget& budget) {
    // A view comes from a host, which need not be honest.
    if (level == BotLevel::random || actions.size() == 1 || !can_be_sampled(view))
        return {random.below(actions.size())};
    if (searches(level)) {
        const bool is_master = level == BotLevel::master;
        return PlanSearch(pool, is_master ? master_style() : hard_style(),
                          is_master ? believed_worlds(pool, view) : sampled_worlds(pool, view),
                          random)
            .decide(actions, budget);
    }
    const State world = sample(pool, view, random);
    Lookahead lookahead(pool, quick_work_to_do);
    if (level == BotLevel::easy) return {weigh_moves_loosely(lookahead, world, actions, random)};
    if (world.flow.stage == Stage::mulligan) return {pick_mulligan(view, actions)};
    return {world.flow.stage == Stage::main ? follow_plan(lookahead, world, actions, budget)
                                            : weigh_moves(lookahead, world, actions)};
}

}  // namespace cardhall::duel
