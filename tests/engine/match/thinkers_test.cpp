#include "engine/match/thinkers.hpp"

#include <gmock/gmock.h>

#include "engine/match/table.hpp"
#include "tests/support/client.hpp"
#include "tests/support/pips_ruleset.hpp"

namespace cardhall::test {
namespace {

/// One thread of each kind, and bots that think for a day unless they are stopped.
class EndlessThoughts : public testing::Test {
protected:
    static constexpr Seat ana{0};
    static constexpr Seat bo{1};
    static constexpr Seat cy{2};

    EndlessThoughts() {
        table->set_conduct({.is_practice = true});
        for (const Entrant& entrant : {{"Ana"}, {"Bo", {}, BotLevel::hard}, Entrant{"Cy"}})
            EXPECT_TRUE(table->sit(entrant));
        table->deal();
        opening = table->match()->standing(Viewer::at(ana));
    }

    [[nodiscard]] Thinking ask(BotLevel level, const Allowance& allowance) const {
        return options.thinkers->ask({ruleset, level, opening, {}, allowance});
    }
    [[nodiscard]] static bool is_answered(const Thinking& thinking) {
        return eventually([&] { return thinking.answer() != nullptr; });
    }
    [[nodiscard]] bool are_threads_free() const {
        return is_answered(ask(BotLevel::hard, {})) && is_answered(ask(BotLevel::normal, {}));
    }
    void pass_to_the_bot() {
        ASSERT_TRUE(table->submit(ana, {opening.decision, {R"({"verb":"pass"})"}}));
        ASSERT_TRUE(table->waits_for_bot());
    }

    std::shared_ptr<const Ruleset> ruleset = pips_ruleset();
    TableOptions options{.seed = 1,
                         .allowance = {.time = std::chrono::hours(24)},
                         .thinkers = std::make_shared<Thinkers>(1)};
    std::optional<Table> table{std::in_place, ruleset, 3, options};
    Update opening;
};

TEST_F(EndlessThoughts, ASearchHoldsUpOnlyOtherSearchesAndOnlyWhileItIsWanted) {
    std::optional<Thinking> first = ask(BotLevel::hard, options.allowance);
    const Thinking second = ask(BotLevel::hard, {});
    EXPECT_TRUE(is_answered(ask(BotLevel::normal, {})));
    EXPECT_EQ(second.answer(), nullptr);
    first.reset();
    EXPECT_TRUE(is_answered(second));
}

TEST_F(EndlessThoughts, AForcedMoveNeedsNoThread) {
    const Thinking busy = ask(BotLevel::hard, options.allowance);
    opening.actions.resize(1);
    const Thinking forced = ask(BotLevel::hard, options.allowance);
    ASSERT_NE(forced.answer(), nullptr);
    EXPECT_EQ(forced.answer()->value().pick, 0U);
}

TEST_F(EndlessThoughts, ACrowdOfSearchesAllAnswerAtTheirDeadlines) {
    std::vector<Thinking> crowd;
    crowd.reserve(50);
    for (int i = 0; i < 50; ++i)
        crowd.push_back(ask(BotLevel::hard, {options.allowance.time, Millis(30)}));
    for (const Thinking& one : crowd) {
        ASSERT_TRUE(is_answered(one));
        EXPECT_LT(one.answer()->value().pick, opening.actions.size());
    }
}

TEST_F(EndlessThoughts, ClosingStopsAThoughtThatIsStillWanted) {
    std::optional<Thinkers> own(std::in_place, 1);
    const Thinking running = own->ask({ruleset, BotLevel::hard, opening, {}, options.allowance});
    const Thinking waiting = own->ask({ruleset, BotLevel::hard, opening, {}, options.allowance});
    own.reset();
    EXPECT_EQ(waiting.answer(), nullptr);
}

TEST_F(EndlessThoughts, AnUndoStopsTheBot) {
    pass_to_the_bot();
    table->undo(ana, table->match()->decision());
    EXPECT_FALSE(table->waits_for_bot());
    EXPECT_TRUE(are_threads_free());
}

TEST_F(EndlessThoughts, TheEndOfTheMatchStopsTheBot) {
    pass_to_the_bot();
    table->concede(ana);
    table->concede(cy);
    EXPECT_FALSE(table->waits_for_bot());
    EXPECT_TRUE(are_threads_free());
}

TEST_F(EndlessThoughts, PlayingEverySeatStopsTheBot) {
    pass_to_the_bot();
    table->set_liberties(bo, {.plays_all = true});
    EXPECT_TRUE(are_threads_free());
}

TEST_F(EndlessThoughts, NoBotThinksAtATableThatEveryoneHasLost) {
    pass_to_the_bot();
    table->lose(ana);
    table->lose(cy);
    EXPECT_TRUE(are_threads_free());
    table->come_back(cy, {});
    EXPECT_TRUE(table->waits_for_bot());
}

TEST_F(EndlessThoughts, TakingASeatBackStopsItsStandIn) {
    ASSERT_FALSE(table->lend(ana, true));
    ASSERT_TRUE(table->waits_for_bot());
    ASSERT_FALSE(table->lend(ana, false));
    EXPECT_FALSE(table->waits_for_bot());
    EXPECT_TRUE(are_threads_free());
}

TEST_F(EndlessThoughts, ClosingTheTableStopsTheBot) {
    pass_to_the_bot();
    table.reset();
    EXPECT_TRUE(are_threads_free());
}

}  // namespace
}  // namespace cardhall::test
