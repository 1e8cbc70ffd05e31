#include <set>

#include "engine/games/duel/bot/network_evaluator.hpp"
#include "engine/games/duel/bot/trained.hpp"
#include "tests/engine/games/duel/any_games.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {

using namespace duel;

TEST(TheNetworks, JudgeAlikeByChangesAndFromNothingOnAnyProcessor) {
    for (const std::span<const std::int16_t> weights : {hard_weights(), master_weights()}) {
        const Network fastest(weights);
        const Network portable(weights, Network::Arithmetic::portable);
        std::optional<NetworkEvaluator> by_changes;
        DeckContents lists;
        std::set<Odds> results;
        at_decisions_of_any_cards([&](const Pool& pool, const State& state, RandomStream& random) {
            if (state.flow.stage == Stage::mulligan) {
                lists = {};
                lists.add(pool, state);
                by_changes.emplace(pool, fastest).tell(lists);
            }
            const Seat seat = random.pick(both_seats);
            const Sight sight = random.pick(enum_values<Sight>);
            NetworkEvaluator afresh(pool, portable);
            afresh.tell(lists);
            const Odds odds = afresh.odds(state, seat, sight);
            EXPECT_EQ(by_changes->odds(state, seat, sight), odds);
            results.insert(odds);
        });
        EXPECT_GT(results.size(), 500U);
    }
}

TEST(TheNetworks, MasterThinksLessOfTheSameHandWhenTheRestOfItsDeckIsPoor) {
    const Library& library = built_in_library();
    const Pool& pool = *library.pool;
    RandomStream random(RandomKey::from_seed(1, "lists"));
    for (const DeckFile& starter : library.starters) {
        const std::array decks{starter.deck, random.pick(library.starters).deck};
        State state = Duel::start(pool, decks, random.next_key(), nullptr);
        while (state.flow.stage == Stage::mulligan)
            Duel::apply(pool, state, {ActionKind::mulligan}, nullptr);
        const auto odds_with_its_lists = [&] {
            DeckContents lists;
            lists.add(pool, state);
            NetworkEvaluator evaluator(pool, master_network());
            evaluator.tell(lists);
            return evaluator.odds(state, Seat{0});
        };
        const Odds as_dealt = odds_with_its_lists();
        std::ranges::fill(state[Seat{0}].pile(Zone::deck), pool.called("Alley Mouse").front());
        EXPECT_LT(odds_with_its_lists(), as_dealt) << starter.id;
    }
}

}  // namespace cardhall::test
