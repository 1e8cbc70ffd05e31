#include "tests/engine/games/duel/any_games.hpp"

#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/support/extreme_cards.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

void visit_decisions(const Pool& pool, std::array<Deck, 2> decks, int most, RandomStream& random,
                     const DecisionTest& test) {
    State state = Duel::start(pool, decks, random.next_key(), nullptr);
    for (int decision = 0; decision < most && Duel::to_act(pool, state); ++decision) {
        test(pool, state, random);
        ASSERT_FALSE(testing::Test::HasFailure()) << "decision " << decision;
        const std::vector<Action> moves = moves_in(pool, state);
        const std::size_t skipped =
            state.flow.stage == Stage::main && moves.size() > 1 && random.below(8) > 0 ? 1 : 0;
        Duel::apply(pool, state, moves[skipped + random.below(moves.size() - skipped)], nullptr);
    }
}

}  // namespace

void at_decisions_of_any_cards(const DecisionTest& test) {
    const auto core = core_with("[]");
    const std::uint64_t packs = test_setting("CARDHALL_PACKS", 12);
    for (std::uint64_t seed = 1; seed <= packs && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        RandomStream random(RandomKey::from_seed(seed, "any cards"));
        const auto made_up =
            compile_pool(std::array{pack_from_text("random", random_pack(random))}).pool;
        for (const Pool* pool : {core.get(), made_up.get()})
            visit_decisions(*pool, {random_deck(*pool, random), random_deck(*pool, random)}, 200,
                            random, test);
        if (seed % 6 != 0) continue;
        const auto extreme = core_with(extreme_pack(seed));
        const Deck deck =
            read_deck(*extreme, parse_json(extreme_deck("x")).value(), "x.json").value().deck;
        visit_decisions(*extreme, {deck, deck}, 30, random, test);
    }
}

}  // namespace cardhall::test
