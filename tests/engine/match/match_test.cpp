#include "engine/match/match.hpp"

#include <gmock/gmock.h>

#include "tests/support/pips_ruleset.hpp"

namespace cardhall::test {
namespace {

class MatchTest : public testing::Test {
protected:
    [[nodiscard]] Intent pass() const { return {match.decision(), {R"({"verb":"pass"})"}}; }

    /// The key of the refusal, having checked that nothing changed.
    std::string refusal_of(Seat seat, const Intent& intent) {
        const Update before = match.catch_up(Viewer::all_seeing(), {});
        const std::optional<Message> refusal = match.submit(seat, intent);
        EXPECT_EQ(match.catch_up(Viewer::all_seeing(), {}), before);
        return refusal ? refusal->key : "taken";
    }

    SharedRuleset ruleset = pips_ruleset();
    MatchSetup setup{.entries = {{"{}"}, {"{}"}, {"{}"}}, .key = RandomKey::from_seed(1, "test")};
    Match match = Match::start(*ruleset, setup).value();
};

TEST_F(MatchTest, RefusesARepeatedOrEarlyIntent) {
    const Intent first = pass();
    EXPECT_EQ(refusal_of(Seat{0}, {DecisionId{2}, first.action}), "refusal.stale");
    ASSERT_FALSE(match.submit(Seat{0}, first));
    EXPECT_EQ(refusal_of(Seat{0}, first), "refusal.stale");
    EXPECT_EQ(refusal_of(Seat{1}, first), "refusal.stale");
}

TEST_F(MatchTest, RefusesAnIntentOutOfTurn) {
    EXPECT_EQ(refusal_of(Seat{1}, pass()), "refusal.not_to_act");
    EXPECT_EQ(refusal_of(Seat{200}, pass()), "refusal.not_to_act");
}

TEST_F(MatchTest, RefusesWhatTheGameCannotReadOrDoesNotAllow) {
    EXPECT_EQ(refusal_of(Seat{0}, {match.decision(), {"{"}}), "refusal.unreadable");
    EXPECT_EQ(refusal_of(Seat{0}, {match.decision(), {R"({"verb":"snatch"})"}}), "pips.cannot");
}

TEST_F(MatchTest, GivesMovesOnlyToTheSeatToAct) {
    while (const std::optional<Seat> to_act = match.to_act()) {
        for (const Seat seat : {Seat{0}, Seat{1}, Seat{2}}) {
            EXPECT_EQ(match.update_for(Viewer::at(seat)).actions.empty(), seat != to_act);
            EXPECT_EQ(match.catch_up(Viewer::at(seat), {}).actions.empty(), seat != to_act);
        }
        EXPECT_TRUE(match.update_for(Viewer::spectator()).actions.empty());
        ASSERT_FALSE(match.submit(*to_act, pass()));
    }
    EXPECT_TRUE(match.update_for(Viewer::spectator()).actions.empty());
    EXPECT_EQ(refusal_of(Seat{0}, pass()), "refusal.match_over");
}

TEST_F(MatchTest, CatchesUpWithJustTheMissedEvents) {
    const Viewer viewer = Viewer::at(Seat{2});
    const DecisionId seen = match.decision();
    ASSERT_FALSE(match.submit(Seat{0}, pass()));
    Update expected = match.update_for(viewer);
    expected.catching_up = true;
    EXPECT_EQ(match.catch_up(viewer, seen), expected);
    EXPECT_TRUE(match.catch_up(viewer, DecisionId{1'000'000}).events.empty());
}

TEST_F(MatchTest, TakesOneConcessionFromEachSeat) {
    EXPECT_TRUE(match.concede(Seat{1}));
    const DecisionId decision = match.decision();
    EXPECT_FALSE(match.concede(Seat{1}));
    EXPECT_EQ(match.decision(), decision);
    EXPECT_TRUE(match.concede(Seat{0}));
    EXPECT_EQ(match.outcome(), Outcome{{Seat{2}}});
    EXPECT_FALSE(match.concede(Seat{2}));
}

TEST_F(MatchTest, DoesNotStartWithBadEntries) {
    setup.entries.back() = {R"({"head_start":9})"};
    EXPECT_EQ(Match::start(*ruleset, setup).error().key, "pips.head_start");
    setup.entries.back() = {"7"};
    EXPECT_EQ(Match::start(*ruleset, setup).error().key, "refusal.bad_entry");
    setup.entries.pop_back();
    EXPECT_EQ(Match::start(*ruleset, setup).error().key, "refusal.seat_count");
}

TEST_F(MatchTest, APlayoutDependsOnlyOnItsSeed) {
    Playout playout{.bots = {BotLevel::normal, BotLevel::random, BotLevel::random},
                    .entries = setup.entries,
                    .seed = 1,
                    .check = true};
    const PlayoutResult first = ruleset->play_out(playout).value();
    EXPECT_FALSE(first.violation);
    EXPECT_EQ(ruleset->play_out(playout)->signature, first.signature);
    ++playout.seed;
    EXPECT_NE(ruleset->play_out(playout)->signature, first.signature);
}

}  // namespace
}  // namespace cardhall::test
