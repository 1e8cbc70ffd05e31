#include "engine/games/duel/bot/search_style.hpp"

#include "engine/games/duel/bot/trained.hpp"

namespace cardhall::duel {

SearchStyle hard_style() {
    return {.network = &hard_network(),
            .moves_to_try = 200'000,
            .plan_width = 12,
            .widest_lethal = 500,
            .widest_escape = 30,
            .plans_raced = 6,
            .first_moves_raced = 6,
            .errors_allowed = 1.5,
            .gain_worth_having = 0.002};
}

SearchStyle master_style() {
    return {.network = &master_network(),
            .moves_to_try = 1'600'000,
            .plan_width = 24,
            .widest_lethal = 1'500,
            .widest_escape = 270,
            .plans_raced = 12,
            .first_moves_raced = 8,
            .errors_allowed = 2.2,
            .gain_worth_having = 0.001,
            .is_blindfolded = true,
            .depth = Depth{1},
            .depth_of_final = Depth{3},
            .uses_threads = true,
            .reach_of_final = 0.05,
            .finalists = 5};
}

Worlds sampled_worlds(const Pool& pool, const View& view) {
    return [&](RandomStream& random) { return sample(pool, view, random); };
}

Worlds believed_worlds(const Pool& pool, const View& view) {
    return [&, belief = Belief(pool, view, master_beliefs())](RandomStream& random) {
        QuickRandom quick(random.next());
        return sample(pool, view, random, belief.guess(quick));
    };
}

}  // namespace cardhall::duel
