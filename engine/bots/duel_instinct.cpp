#include "engine/bots/duel_instinct.hpp"

#include "engine/duel/duel.hpp"

namespace cardhall::duel {

Odds Instinct::odds_after(State state, const Action& move, Seat seat, std::size_t depth) {
    ++work_;
    play_through(pool_, state, move);
    while (state.flow.stage == Stage::choice && depth == choices_weighed) {
        Duel::legal(pool_, state, options_[depth]);
        play_through(pool_, state, options_[depth].front());
    }
    return odds(state, seat, depth);
}

Odds Instinct::odds(const State& state, Seat seat, std::size_t depth) {
    if (state.flow.stage != Stage::choice) return appraiser_.odds(state, seat);
    std::vector<Action>& options = options_[depth];
    Duel::legal(pool_, state, options);
    const int sign = state.flow.to_act == seat ? 1 : -1;
    Odds best = -Network::certain;
    for (const Action& option : options)
        best = std::max(best, sign * odds_after(state, option, seat, depth + 1));
    return sign * best;
}

}  // namespace cardhall::duel
