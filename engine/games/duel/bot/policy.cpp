#include "engine/games/duel/bot/policy.hpp"

namespace cardhall::duel {

Odds Policy::odds_after(State state, const Action& move, Seat seat, std::size_t depth) {
    ++work_;
    lookahead_.play_through(state, move);
    if (depth == choices_weighed) lookahead_.choose_blindly(state);
    return odds(state, seat, depth);
}

Odds Policy::odds(const State& state, Seat seat, std::size_t depth) {
    if (state.flow.stage != Stage::choice || depth == choices_weighed || lookahead_.is_spent())
        return evaluator_.odds(state, seat);
    std::vector<Action>& options = options_[depth];
    lookahead_.legal(state, options);
    const int sign = state.flow.to_act == seat ? 1 : -1;
    Odds best = -Network::certain;
    for (const Action& option : options) {
        best = std::max(best, sign * odds_after(state, option, seat, depth + 1));
        if (lookahead_.is_spent()) break;
    }
    return sign * best;
}

}  // namespace cardhall::duel
