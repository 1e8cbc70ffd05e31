// Undo in a room, over real sockets.

#include "tests/lan/lan_test.hpp"

namespace cardhall::test {
namespace {

class LanUndo : public LanTest {
protected:
    /// A duel between the host and Bo, with Cy watching. Bo has made a move of their own.
    void SetUp() override {
        options.table.seed.reset();  // or there would be no deal to verify
        start_match({&host(), &join("Bo")}, {"duel"});
        join("Cy").ask(request::Watch{people[0].table()->id});
        ASSERT_TRUE(play_until([&] {
            return people[1].update.decision > DecisionId{12} && people[1].is_asked() &&
                   people[1].update.actions.size() > 1;
        }));
        ASSERT_TRUE(wait_until([&] { return all_have(people[1].update.decision); }));
        for (const Attendee& one : people) before.emplace_back(one.update.view, one.events);
        const DecisionId decision = people[1].update.decision;
        people[1].move();
        ASSERT_TRUE(wait_until([&] {
            return people[1].update.decision > decision && all_have(people[1].update.decision);
        }));
        people[1].authority->undo(people[1].update.decision);
        ASSERT_TRUE(wait_until([&] { return !only<UndoVote>(people[0].notices).empty(); }));
    }

    [[nodiscard]] bool all_have(DecisionId decision) const {
        return std::ranges::all_of(
            people, [&](const Attendee& one) { return one.update.decision == decision; });
    }

    std::vector<std::pair<RawJson, std::vector<RawJson>>> before;  ///< each one's view and log
};

TEST_F(LanUndo, WhenTheOtherAgreesEveryoneHasTheEarlierViewAndLog) {
    const DecisionId asked_at = people[1].update.decision;
    EXPECT_EQ(only<UndoVote>(people[0].notices).back().asker, Seat{1});
    people[2].authority->answer_undo(false);  // a spectator has no say
    people[0].authority->answer_undo(true);
    ASSERT_TRUE(wait_until([&] {
        return people[1].update.decision > asked_at && all_have(people[1].update.decision);
    }));
    for (std::size_t i = 0; i < people.size(); ++i)
        EXPECT_EQ(std::pair(people[i].update.view, people[i].events), before[i]);
    ASSERT_TRUE(play_to_result());
    ASSERT_TRUE(wait_until([&] { return !people[1].audits.empty(); }));
    EXPECT_EQ(people[1].audits.back().fairness, Fairness::verified);
}

TEST_F(LanUndo, WhenTheOtherDeclinesPlayGoesOn) {
    const Update asked_at = people[1].update;
    people[0].authority->answer_undo(false);
    ASSERT_TRUE(wait_until([&] { return !only<Remark>(people[1].notices).empty(); }));
    EXPECT_EQ(only<Remark>(people[1].notices).back().text,
              (Message{"remark.undo_declined", {{"player", "Host"}}}));
    EXPECT_EQ(people[1].update, asked_at);
    EXPECT_TRUE(play_to_result());
}

}  // namespace
}  // namespace cardhall::test
