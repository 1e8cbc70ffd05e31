#include "engine/games/duel/bot/entrants.hpp"

namespace cardhall::duel {
namespace {

/// The parts of the effort by whose end a lethal must be found, and the turn planned.
constexpr double lethal_until = 0.5;
constexpr double planning_until = 0.65;
/// When the best plan gets the bot killed, many more are tried, and a few entered. If none lives
/// and little effort is used, the search is widened.
constexpr double escaping_until = 0.85;
constexpr double widening_until = 0.15;
constexpr std::size_t first_escape_width = 30;
constexpr std::size_t escapes_for_a_width = 5;
constexpr std::size_t escapes_raced = 6;

/// One world's replacements would be a poor guide, so until it is tried this goes by cost alone.
Odds guess_at_mulligan(const State& world, const Action& move) {
    Odds odds = 0;
    for (const Handle card : move.targets)
        odds += 20 * std::min<int>(world[card].now.cost, max_mana) - 70;
    return odds;
}

bool is_for_planning(const State& world) {
    return world.flow.active == world.flow.to_act && world.flow.stage != Stage::mulligan;
}

}  // namespace

bool Entrants::enter(std::span<const Action> moves, double guess) {
    return std::ranges::count(actions_, moves.front()) > 0 && race_.enter(moves, guess);
}

std::optional<Action> Entrants::only_move() const {
    return actions_.size() == 1 ? std::optional(actions_[0]) : std::nullopt;
}

void Entrants::enter_first(const State& world) {
    Lookahead& lookahead = rollouts_.lookahead();
    std::vector<Action> moves;
    lookahead.distinct_moves(world, moves);
    if (const std::optional<Action> move = only_move()) {
        // A view comes from a host, which need not be honest about the moves.
        moves.assign(lookahead.allows(world, *move) ? 1 : 0, *move);
    }
    std::vector<std::pair<Odds, Action>> first_moves;
    for (const Action& move : moves) {
        first_moves.emplace_back(
            world.flow.stage == Stage::mulligan
                ? guess_at_mulligan(world, move)
                : rollouts_.policy().odds_after(world, move, world.flow.to_act),
            move);
        // The first few are tried whatever the time, so that there is a sensible answer.
        if (lookahead.is_spent() || (first_moves.size() % 64 == 0 && rollouts_.is_spent(effort_)))
            break;
    }
    if (is_for_planning(world) && !moves.empty()) enter_plans(world);
    std::ranges::stable_sort(first_moves, std::greater(),
                             [](const auto& entry) { return entry.first; });
    // In a turn of its own the plans cover the rest. Elsewhere only a trial shows a move's worth.
    const std::size_t most = style_.first_moves_raced * (world.flow.stage == Stage::main ? 1 : 4);
    for (std::size_t i = 0; i < first_moves.size(); ++i) {
        const auto& [odds, move] = first_moves[i];
        if (i < most || move.kind == ActionKind::end_turn || move.kind == ActionKind::pass)
            enter({&move, 1}, utility_of(odds));
    }
    if (race_.contenders.empty()) enter(actions_.first(1), 0);
}

void Entrants::enter_plans(const State& world) {
    Lookahead& lookahead = rollouts_.lookahead();
    if (const auto lethal =
            find_lethal(lookahead, world, style_.widest_lethal, effort_, lethal_until, only_move()))
        enter(std::span(lethal->moves).first(lethal->certain), utility_of(Network::certain));
    const Planning planning =
        planning_with(world.flow.to_act, style_.plan_width, planning_until, Breadth::best);
    for (const Line& line : plan_turn(lookahead, world, planning, style_.plans_raced, effort_))
        enter(std::span(line.moves).first(line.certain), utility_of(line.value));
}

Planning Entrants::planning_with(Seat seat, std::size_t width, double until, Breadth breadth) {
    Policy& policy = rollouts_.policy();
    return {width,
            until,
            [&policy, seat](const State& state) { return policy.odds(state, seat); },
            [&policy, seat](const State& state) {
                return policy.odds_after(state, {ActionKind::end_turn}, seat);
            },
            breadth,
            only_move()};
}

std::vector<Contender> Entrants::survivors_in(const State& world, std::size_t width) {
    const double lost = utility_of(-Network::certain);
    const Planning planning =
        planning_with(world.flow.to_act, width, escaping_until, Breadth::each_spending);
    std::vector<Contender> survivors;
    for (Line& line :
         plan_turn(rollouts_.lookahead(), world, planning, escapes_for_a_width * width, effort_)) {
        if (effort_.used() >= escaping_until) break;
        line.moves.resize(line.certain);
        const double result =
            rollouts_.play(world, line.moves, Depth::none, effort_).value_or(lost);
        if (result > lost) survivors.push_back({std::move(line.moves), result});
    }
    return survivors;
}

void Entrants::enter_escapes(std::span<const State> worlds) {
    if (!is_for_planning(worlds[0])) return;
    const auto death = std::ranges::find_if(worlds, [&](const State& world) {
        return rollouts_.play(world, race_.leader().moves, Depth::none, effort_) ==
               utility_of(-Network::certain);
    });
    if (death == worlds.end()) return;
    std::vector<Contender> escapes;
    for (std::size_t width = first_escape_width; width <= style_.widest_escape; width *= 3) {
        escapes = survivors_in(*death, width);
        if (!escapes.empty() || effort_.used() >= widening_until) break;
    }
    std::ranges::stable_sort(escapes, std::greater(), &Contender::guess);
    escapes.resize(std::min(escapes.size(), escapes_raced));
    for (const Contender& escape : escapes) {
        if (!enter(escape.moves, escape.guess)) continue;
        for (const State& earlier : worlds) {
            const std::optional<double> result =
                rollouts_.play(earlier, escape.moves, style_.depth, effort_);
            if (!result) return race_.contenders.pop_back();
            race_.contenders.back().results.push_back(*result);
        }
    }
}

}  // namespace cardhall::duel
