#include <gmock/gmock.h>

#include "engine/match/offline_authority.hpp"
#include "engine/match/replay.hpp"
#include "tests/support/client.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pips_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

/// Pips in which a seat moves again after playing a card. Plays come first among its moves.
class UndoTest : public testing::Test {
protected:
    [[nodiscard]] Update told(Seat seat) const { return match.update_for(Viewer::at(seat)); }
    void play_a_card() {
        const Seat seat = match.to_act().value();
        ASSERT_FALSE(match.submit(seat, {match.decision(), told(seat).actions.at(0)}));
    }
    /// The key of the refusal, if there is one.
    std::string undo(Seat seat) {
        return match.undo(seat, match.decision()).value_or(Message{"taken"}).key;
    }
    [[nodiscard]] Journal journal() const {
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            if (entry.path().extension() == ".jsonl") return read_journal(entry.path()).value();
        }
        return {};
    }

    ScratchFolder folder;
    SharedRuleset ruleset = pips_ruleset({.plays_on = true});
    MatchSetup setup{.entries = {{"{}"}, {"{}"}, {"{}"}},
                     .key = RandomKey::from_seed(1, "test"),
                     .journal_folder = folder.path()};
    Match match = Match::start(*ruleset, setup).value();
};

TEST_F(UndoTest, TakesMovesBackOneAtATimeWhileTheDecisionRises) {
    const Update at_first = told(Seat{0});
    EXPECT_FALSE(at_first.can_undo);
    play_a_card();
    const Update after_one = told(Seat{0});
    play_a_card();
    DecisionId last = match.decision();
    for (Update expected : {after_one, at_first}) {
        ASSERT_EQ(undo(Seat{0}), "taken");
        EXPECT_GT(match.decision(), std::exchange(last, match.decision()));
        expected.decision = match.decision();
        expected.undone = true;
        expected.events.clear();
        EXPECT_EQ(told(Seat{0}), expected);
    }
    EXPECT_EQ(undo(Seat{0}), "refusal.no_undo");
    play_a_card();
    EXPECT_FALSE(told(Seat{0}).undone);
    EXPECT_EQ(told(Seat{0}).events, after_one.events);
}

TEST_F(UndoTest, IsOfferedToTheSeatToActAloneAndToldToAll) {
    const std::array others{Viewer::at(Seat{1}), Viewer::spectator(), Viewer::all_seeing()};
    play_a_card();
    EXPECT_TRUE(told(Seat{0}).can_undo);
    for (const Viewer viewer : others) EXPECT_FALSE(match.update_for(viewer).can_undo);
    EXPECT_EQ(undo(Seat{1}), "refusal.not_to_act");
    ASSERT_EQ(undo(Seat{0}), "taken");
    for (const Viewer viewer : others) {
        EXPECT_TRUE(match.update_for(viewer).undone);
        EXPECT_TRUE(match.update_for(viewer).events.empty());
    }
}

TEST_F(UndoTest, ADoubleClickTakesBackOneMove) {
    play_a_card();
    play_a_card();
    const DecisionId decision = match.decision();
    EXPECT_FALSE(match.undo(Seat{0}, decision));
    EXPECT_EQ(match.undo(Seat{0}, decision), Message{"refusal.stale"});
    EXPECT_TRUE(told(Seat{0}).can_undo);
}

TEST_F(UndoTest, AnyOtherStepMakesEarlierMovesFinal) {
    play_a_card();
    EXPECT_TRUE(match.submit(Seat{0}, {match.decision(), {R"({"verb":"snatch"})"}}));
    EXPECT_TRUE(told(Seat{0}).can_undo) << "a refused move is no step";
    ASSERT_FALSE(match.submit(Seat{0}, {match.decision(), {R"({"verb":"draw"})"}}));
    EXPECT_EQ(undo(Seat{1}), "refusal.no_undo");
    play_a_card();
    ASSERT_TRUE(match.concede(Seat{2}));
    EXPECT_EQ(undo(Seat{1}), "refusal.no_undo");
    ASSERT_TRUE(match.concede(Seat{0}));
    EXPECT_EQ(undo(Seat{1}), "refusal.match_over");
}

TEST_F(UndoTest, AMoveThatHandsOverTheTurnIsFinal) {
    match = Match::start(*pips_ruleset(), setup).value();
    play_a_card();
    EXPECT_EQ(undo(Seat{0}), "refusal.not_to_act");
    EXPECT_EQ(undo(Seat{1}), "refusal.no_undo");
}

TEST_F(UndoTest, CatchingUpLeavesOutWhatWasTakenBack) {
    const std::vector<RawJson> deal = told(Seat{1}).events;
    play_a_card();
    const DecisionId seen = match.decision();
    ASSERT_EQ(undo(Seat{0}), "taken");
    EXPECT_EQ(match.catch_up(Viewer::at(Seat{1}), {}).events, deal);
    play_a_card();
    EXPECT_EQ(match.catch_up(Viewer::at(Seat{1}), seen).events, told(Seat{1}).events);
    EXPECT_TRUE(match.catch_up(Viewer::at(Seat{0}), seen).can_undo);
}

TEST_F(UndoTest, IsInTheJournalAndRunAgain) {
    play_a_card();
    ASSERT_EQ(undo(Seat{0}), "taken");
    play_a_card();
    Journal written = journal();
    EXPECT_TRUE(verify(written, *ruleset));

    const auto record = std::ranges::find(written.records, RecordType::undo, &Record::type);
    ASSERT_NE(record, written.records.end());
    written.records.insert(record, Record(*record));
    const Result<> same = verify(written, *ruleset);
    ASSERT_FALSE(same);
    EXPECT_EQ(in_english(same.error()), "line 6: that seat has no move to take back");
}

TEST_F(UndoTest, AnOfflineAuthorityAnswersEitherWay) {
    const Entrant bot{.bot = BotLevel::easy};
    Client client{std::make_unique<OfflineAuthority>(ruleset, std::vector{{"Ana"}, bot, bot},
                                                     TableOptions{1})};
    client.authority->undo(DecisionId{1});
    client.play();
    EXPECT_EQ(only<Refused>(client.notices).at(0), (Refused{DecisionId{1}, {"refusal.no_undo"}}));
    client.authority->undo(DecisionId{2});
    client.poll();
    EXPECT_TRUE(client.update.undone);
}

}  // namespace
}  // namespace cardhall::test
