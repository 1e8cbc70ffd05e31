#include <set>

#include "engine/games/duel/bot/network_evaluator.hpp"
#include "engine/games/duel/bot/trained.hpp"
#include "tests/engine/games/duel/any_games.hpp"

namespace cardhall::test {

using namespace duel;

TEST(TheNetworks, JudgeAlikeByChangesAndFromNothingOnAnyProcessor) {
    for (const std::span<const std::int16_t> weights : {hard_weights(), master_weights()}) {
        const Network fastest(weights);
        const Network portable(weights, Network::Arithmetic::portable);
        std::optional<NetworkEvaluator> by_changes;
        std::set<Odds> results;
        at_decisions_of_any_cards([&](const Pool& pool, const State& state, RandomStream& random) {
            if (state.flow.stage == Stage::mulligan) by_changes.emplace(pool, fastest);
            const Seat seat = random.pick(both_seats);
            const Odds odds = NetworkEvaluator(pool, portable).odds(state, seat);
            EXPECT_EQ(by_changes->odds(state, seat), odds);
            results.insert(odds);
        });
        EXPECT_GT(results.size(), 500U);
    }
}

}  // namespace cardhall::test
