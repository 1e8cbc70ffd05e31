#include <map>

#include "engine/games/duel/rules/move_card.hpp"
#include "engine/games/duel/state/card_source.hpp"
#include "tests/engine/games/duel/fixtures.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

using Tally = std::map<std::string, double>;

/// Pearson's statistic for counts whose odds should be as `weights`.
double chi_square(const Tally& counts, const Tally& weights) {
    double trials = 0;
    double total_weight = 0;
    for (const auto& [outcome, count] : counts) {
        EXPECT_TRUE(weights.contains(outcome)) << outcome;
        trials += count;
    }
    for (const auto& [outcome, weight] : weights) total_weight += weight;
    double sum = 0;
    for (const auto& [outcome, weight] : weights) {
        const double expected = trials * weight / total_weight;
        const double found = counts.contains(outcome) ? counts.at(outcome) : 0;
        sum += (found - expected) * (found - expected) / expected;
    }
    return sum;
}

// What a fair draw passes once in a thousand times, by degrees of freedom.
constexpr double limit_for_2 = 13.82;
constexpr double limit_for_5 = 20.52;
constexpr double limit_for_23 = 49.73;

}  // namespace

class Chance : public testing::Test {
protected:
    [[nodiscard]] std::string names(const auto& cards) const {
        std::string text;
        for (const CardId card : cards) text += (*pool)[card].name(Language::english);
        return text;
    }

    /// What playing this spell summons, under many keys.
    [[nodiscard]] Tally summoned_by(const std::string& spell) const {
        const State start = lay_out(*pool, R"([{"hand": [")" + spell + R"("]}, {}])");
        const std::vector<Action> moves = moves_in(*pool, start);
        const Action play = *std::ranges::find(moves, ActionKind::play, &Action::kind);
        Tally counts;
        for (std::uint64_t seed = 0; seed < 6000; ++seed) {
            State state = start;
            state.random = RandomStream(RandomKey::from_seed(seed, "match"));
            Duel::apply(*pool, state, play, nullptr);
            ++counts[names(std::array{state[state[Seat{0}].row(Zone::battlefield)[0]].id})];
        }
        return counts;
    }

    std::shared_ptr<const Pool> pool = compile_pool(std::array{pack_from_text("p", R"([
        {"id": "hero", "name": "Hero", "type": "hero", "health": 30, "power": "power"},
        {"id": "power", "name": "Power", "type": "power", "cost": 2,
         "abilities": {"activate": {}, "resolve": {"do": "draw"}}},
        {"id": "a", "name": "a", "type": "creature", "cost": 1, "attack": 1, "health": 1},
        {"id": "b", "name": "b", "type": "creature", "cost": 2, "attack": 1, "health": 1},
        {"id": "c", "name": "c", "type": "creature", "cost": 3, "attack": 1, "health": 1},
        {"id": "d", "name": "d", "type": "creature", "cost": 1, "attack": 1, "health": 1, "token": true},
        {"id": "pool", "name": "Pool", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "resolve": {"do": "summon", "from": [{}, {"cost": {"at_least": 2}}, {"card": "c", "weight": 5}]}}},
        {"id": "branch", "name": "Branch", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "resolve": {"do": "random", "options": [
            {"do": "summon", "card": "a"},
            {"weight": 3, "resolve": {"do": "summon", "card": "b"}},
            {"weight": 6, "resolve": {"do": "summon", "card": "c"}}]}}}
    ])")})
                                           .pool;
};

TEST_F(Chance, FourCardsAreShuffledIntoAllTwentyFourOrdersEvenly) {
    const State start = lay_out(*pool, R"([{"deck": ["a", "b", "c", "d"]}, {}])");
    Tally evenly;
    for (std::string order = "abcd"; evenly.emplace(order, 1).second;)
        std::ranges::next_permutation(order);
    ASSERT_EQ(evenly.size(), 24U);

    Tally by_key;
    Tally by_index;
    State running = start;
    for (std::uint64_t seed = 0; seed < 24'000; ++seed) {
        State fresh = start;
        fresh.random = RandomStream(RandomKey::from_seed(seed, "match"));
        // Shuffling the last order again would hide a bias.
        running.sides = start.sides;
        for (State* state : {&fresh, &running}) {
            Referee referee{*pool, *state};
            shuffle_deck(referee, Seat{0});
            ++(state == &fresh ? by_key : by_index)[names((*state)[Seat{0}].pile(Zone::deck))];
        }
    }
    EXPECT_LT(chi_square(by_key, evenly), limit_for_23);
    EXPECT_LT(chi_square(by_index, evenly), limit_for_23);
}

TEST_F(Chance, APoolGivesEachCardTheWeightsOfTheFiltersThatItPasses) {
    EXPECT_LT(chi_square(summoned_by("Pool"), {{"a", 1}, {"b", 2}, {"c", 7}}), limit_for_2);
}

TEST_F(Chance, ARandomBranchFollowsItsWeight) {
    EXPECT_LT(chi_square(summoned_by("Branch"), {{"a", 1}, {"b", 3}, {"c", 6}}), limit_for_2);
}

TEST_F(Chance, ASecondOfferIsDrawnByWeightFromThoseLeft) {
    const CardSource& source = *(*pool)[(*pool)[pool->called("Pool").at(0)].first_node].from;
    RandomStream random(RandomKey::from_seed(1, "offers"));
    Tally counts;
    for (int i = 0; i < 20'000; ++i) ++counts[names(draw_different(source, 2, random))];
    const Tally odds{{"ab", 1.0 * 2 / 9}, {"ac", 1.0 * 7 / 9}, {"ba", 2.0 * 1 / 8},
                     {"bc", 2.0 * 7 / 8}, {"ca", 7.0 * 1 / 3}, {"cb", 7.0 * 2 / 3}};
    EXPECT_LT(chi_square(counts, odds), limit_for_5);
    EXPECT_EQ(draw_different(source, 5, random).size(), 3U);
}

}  // namespace cardhall::test
