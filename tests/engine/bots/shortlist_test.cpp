#include "engine/bots/shortlist.hpp"

#include "engine/core/random.hpp"
#include "tests/engine/bots/decisions.hpp"

namespace cardhall {
namespace {

/// Prospect i wins `percents[i]` of the worlds, each world being its own for each prospect.
BotDecision settle_among(const std::vector<ShortlistedMove>& shortlisted,
                         const std::vector<std::size_t>& percents, const SearchBudget& budget = {},
                         const std::optional<Comparing>& comparing = {}) {
    RandomStream random(RandomKey::from_seed(1, "worlds"));
    return Shortlist(shortlisted, 20)
        .settle(
            budget, 100'000, comparing, [] { return 0; },
            [&](int, std::size_t i) { return random.below(100) < percents[i] ? 1.0 : 0.0; });
}

}  // namespace

TEST(Shortlist, MeasuresWhatAnotherMoveLosesEvenIfItWasDroppedEarly) {
    const std::vector<ShortlistedMove> three{{7, 0}, {8, 0}, {9, 0}};
    const auto compared = [&](Comparing comparing) {
        return settle_among(three, {50, 60, 20}, {}, comparing).comparison;
    };
    EXPECT_NEAR(compared({9})->loss, 0.4, 3 * compared({9})->error);
    EXPECT_EQ(compared({})->other, 7U);
    EXPECT_FALSE(compared({8})) << "that is its pick";
}

TEST(Shortlist, OverrulesAHandicapAndDropsTheWorstFirst) {
    const BotDecision decision = settle_among({{7, 0}, {8, 0.1}, {9, 0}}, {50, 60, 5});
    test::expect_candidates_in_order(decision, 10);
    ASSERT_EQ(decision.candidates.size(), 3U);
    EXPECT_EQ(decision.pick, 8U);
    EXPECT_NEAR(decision.candidates[0].value, 0.6, 0.08);
    EXPECT_EQ(decision.candidates[2].action, 9U);
    EXPECT_LT(decision.candidates[2].trials, decision.candidates[1].trials);
}

TEST(Shortlist, StopsOnceAllThatIsLeftBeginsWithOneAction) {
    const BotDecision decision = settle_among({{0, 0}, {1, 0}, {1, 0}}, {0, 90, 90});
    EXPECT_EQ(decision.pick, 1U);
    ASSERT_EQ(decision.candidates.size(), 2U);
    EXPECT_LT(decision.candidates[0].trials, 100U);
}

TEST(Shortlist, GoesByTheHandicapsWhenThereIsNoTime) {
    for (const SearchBudget& budget : test::spent_budgets())
        EXPECT_EQ(settle_among({{0, 0.1}, {1, 0}}, {100, 0}, budget).pick, 1U);
}

TEST(Shortlist, ALeadIsWorthMoreTheLessIsLeftToPlay) {
    const std::vector<double> ahead{20, 10};
    EXPECT_DOUBLE_EQ(chance_to_lead(std::vector<double>(4, 7), 5), 0.25);
    EXPECT_GT(chance_to_lead(ahead, 50), 0.5);
    EXPECT_GT(chance_to_lead(ahead, 5), chance_to_lead(ahead, 50));
    EXPECT_NEAR(chance_to_lead(std::vector<double>{0, 1e9}, 0.1), 0, 1e-9);
}

}  // namespace cardhall
