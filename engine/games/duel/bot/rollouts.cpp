#include "engine/games/duel/bot/rollouts.hpp"

#include <cmath>

#include "engine/games/duel/bot/blindfold.hpp"

namespace cardhall::duel {
namespace {

/// The rules' work for each move that a search may try. Ordinary cards stay well below it.
constexpr std::int64_t work_for_a_move = 750;
/// What a plan has left in the hand shows only once the seat has played another turn, so the
/// position after such a turn foretells the result best.
constexpr double weight_after_own_turn = 4;

}  // namespace

Rollouts::Rollouts(const Pool& pool, const SearchStyle& style, Seat seat)
    : seat_(seat),
      is_blindfolded_(style.is_blindfolded),
      lookahead_(pool, work_for_a_move * static_cast<std::int64_t>(style.moves_to_try)),
      policy_(lookahead_, *style.network) {}

bool Rollouts::is_spent(Effort& effort) {
    effort.add(policy_.take_work());
    return effort.is_spent() || lookahead_.is_spent();
}

Action Rollouts::next_move(const State& state, std::span<const Action>& plan, bool is_first,
                           std::uint64_t luck) {
    const Flow& flow = state.flow;
    if (flow.to_act == seat_ && !plan.empty()) {
        if (flow.stage == Stage::response && !is_first) return {ActionKind::pass};
        if (lookahead_.allows(state, plan.front())) return std::exchange(plan, plan.subspan(1))[0];
        plan = {};
    }
    if (flow.stage == Stage::mulligan) return {ActionKind::mulligan};
    if (!is_blindfolded_) return policy_.pick(state);
    // The same in each rollout of a world, so that contenders share their luck.
    QuickRandom random(luck + flow.turn);
    return policy_.pick(blindfolded(lookahead_.pool(), state, random));
}

std::optional<double> Rollouts::play(State state, std::span<const Action> plan, Depth depth,
                                     Effort& effort, const Watcher& watcher) {
    const Flow& flow = state.flow;
    const std::uint64_t luck = is_blindfolded_ ? RandomStream(state.random).next() : 0;
    const std::size_t secrets = state[other(seat_)].count(Zone::secrets);
    const int next_turn =
        flow.turn + (flow.stage != Stage::mulligan && flow.active == seat_ ? 2 : 1);
    const int last_turn = next_turn + static_cast<int>(depth);
    double mean = 0;
    double weights = 0;
    bool is_first = true;
    for (int turn = depth == Depth::none ? next_turn : flow.turn + 1; turn <= last_turn; ++turn) {
        while (flow.stage != Stage::over && (flow.stage != Stage::main || flow.turn < turn)) {
            if (is_spent(effort)) return std::nullopt;
            const bool is_own = flow.to_act == seat_;
            const Action move = next_move(state, plan, std::exchange(is_first, false), luck);
            if (watcher) watcher(state, &move);
            effort.add(1 +
                       static_cast<std::uint64_t>(lookahead_.apply(state, move, Passing::forced)));
            if ((!is_own && move.kind == ActionKind::play) ||
                state[other(seat_)].count(Zone::secrets) != secrets)
                plan = {};
        }
        const double weight = (turn - next_turn) % 2 == 1 ? weight_after_own_turn : 1;
        weights += weight;
        mean = std::lerp(mean, utility_of(policy_.odds(state, seat_)), weight / weights);
    }
    if (watcher) watcher(state, nullptr);
    return mean;
}

}  // namespace cardhall::duel
