#include <set>

#include "engine/games/duel/bot/network_evaluator.hpp"
#include "tests/engine/games/duel/any_games.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

/// Adds up every fact, as training does.
Odds odds_from_nothing(const Pool& pool, const Network& network, const State& state, Seat seat) {
    const Facts facts = facts_of(pool, state, seat);
    Network::Vector sum{};
    const auto add = [&](const Network::Vector& more) {
        for (std::size_t i = 0; i < sum.size(); ++i)
            sum[i] = static_cast<std::int16_t>(sum[i] + more[i]);
    };
    for (const CardFact fact : facts.cards) add(network.vector_of(inputs_of(pool, fact)));
    for (const FactId fact : facts.plain) add(network.vector_of(fact));
    return network.odds(sum, {}, facts.is_own_turn);
}

}  // namespace

TEST(TheNetwork, JudgesAlikeByChangesAndFromNothingOnAnyProcessor) {
    const Network portable(Network::trained_weights(), Network::Arithmetic::portable);
    std::optional<NetworkEvaluator> fastest;
    std::optional<NetworkEvaluator> plain;
    std::set<Odds> results;
    at_decisions_of_any_cards([&](const Pool& pool, const State& state, RandomStream& random) {
        if (state.flow.stage == Stage::mulligan) {
            fastest.emplace(pool, Network::trained());
            plain.emplace(pool, portable);
        }
        const Seat seat = random.pick(both_seats);
        const Odds odds = odds_from_nothing(pool, portable, state, seat);
        EXPECT_EQ(fastest->odds(state, seat), odds);
        EXPECT_EQ(plain->odds(state, seat), odds);
        results.insert(odds);
    });
    EXPECT_GT(results.size(), 500U);
}

}  // namespace cardhall::test
