// An undo that other people must agree to.

#include <gmock/gmock.h>

#include "engine/games/rummy/module.hpp"
#include "engine/match/table.hpp"
#include "tests/support/client.hpp"

namespace cardhall::test {
namespace {

/// Rummy for three. The one to act has drawn from the stock.
class UndoByVote : public testing::Test {
protected:
    UndoByVote() {
        for (const char* name : {"Ana", "Bo", "Cy"}) EXPECT_TRUE(table.sit({name}));
        table.deal();
        asker = table.match()->to_act().value();
        second = seat_at((index_of(asker) + 1) % 3);
        third = seat_at((index_of(asker) + 2) % 3);
        at_first = standing(asker);
        move(asker, "draw");
    }

    [[nodiscard]] Update standing(Seat seat) const {
        return table.match()->standing(Viewer::at(seat));
    }
    void move(Seat seat, std::string_view verb) {
        const Update update = standing(seat);
        const auto action = std::ranges::find_if(update.actions, [&](const RawJson& one) {
            // The first verb is the default, which is not written.
            return one.text.find(verb) != std::string::npos || one.text == "{}";
        });
        ASSERT_NE(action, update.actions.end());
        ASSERT_TRUE(table.submit(seat, {update.decision, *action}));
    }
    /// The key of the refusal, if there is one.
    std::string ask(Seat seat) {
        for (std::size_t i = 0; i < 3; ++i) static_cast<void>(table.take_notices(seat_at(i)));
        table.undo(seat, table.match()->decision());
        const std::vector<Refused> refused = only<Refused>(table.take_notices(seat));
        return refused.empty() ? "" : refused.back().reason.key;
    }
    [[nodiscard]] bool is_undone() const { return standing(asker).view == at_first.view; }
    [[nodiscard]] std::string remark_to(Seat seat) {
        const std::vector<Notice> notices = table.take_notices(seat);
        EXPECT_EQ(only<UndoVote>(notices).back(), UndoVote{}) << "the question is closed";
        const std::vector<Remark> remarks = only<Remark>(notices);
        return remarks.empty() ? "" : remarks.back().text.key;
    }

    Table table{rummy::make_ruleset({}), 3, {.seed = 1}};
    Seat asker{};
    Seat second{};
    Seat third{};
    Update at_first;
};

TEST_F(UndoByVote, NeedsEveryoneWhoIsToldThatItShowedAHiddenCard) {
    ASSERT_EQ(ask(asker), "");
    const UndoVote vote = only<UndoVote>(table.take_notices(second)).at(0);
    EXPECT_EQ(vote.asker, asker);
    EXPECT_TRUE(vote.showed_hidden);
    EXPECT_THAT(vote.awaited, testing::UnorderedElementsAre(second, third));
    table.answer_undo(asker, true);
    table.answer_undo(second, true);
    table.answer_undo(second, true);
    EXPECT_FALSE(is_undone());
    table.answer_undo(third, true);
    EXPECT_TRUE(is_undone());

    const std::vector<Notice> notices = table.take_notices(second);
    EXPECT_EQ(only<Started>(notices).size(), 1U);
    EXPECT_EQ(only<Update>(notices).back(), table.match()->catch_up(Viewer::at(second), {}));
    EXPECT_EQ(only<Remark>(notices).at(0).text.key, "match.undone");
}

TEST_F(UndoByVote, OfAnOpenMoveIsNotCalledRevealing) {
    move(asker, "discard");
    ASSERT_EQ(ask(asker), "");
    EXPECT_FALSE(only<UndoVote>(table.take_notices(second)).at(0).showed_hidden);
}

TEST_F(UndoByVote, OneNoEndsItAndItCannotBeAskedAgainBeforeTheNextMove) {
    ASSERT_EQ(ask(asker), "");
    EXPECT_EQ(ask(asker), "refusal.undo_open");
    table.answer_undo(second, true);
    table.answer_undo(third, false);
    EXPECT_EQ(remark_to(asker), "remark.undo_declined");
    EXPECT_FALSE(is_undone());
    EXPECT_EQ(ask(asker), "refusal.undo_asked");
    move(asker, "discard");
    EXPECT_EQ(ask(asker), "");
}

TEST_F(UndoByVote, SilenceIsNo) {
    ASSERT_EQ(ask(asker), "");
    table.answer_undo(second, true);
    table.tick(TableTimes{}.undo);
    EXPECT_NE(remark_to(asker), "");
    table.answer_undo(third, true);
    EXPECT_FALSE(is_undone());
}

TEST_F(UndoByVote, TheAskerCanWithdraw) {
    ASSERT_EQ(ask(asker), "");
    table.answer_undo(asker, false);
    EXPECT_EQ(remark_to(second), "");
    table.answer_undo(second, true);
    table.answer_undo(third, true);
    EXPECT_FALSE(is_undone());
}

TEST_F(UndoByVote, TakesBackWhatOthersDidMeanwhile) {
    move(asker, "discard");
    ASSERT_EQ(ask(asker), "");
    move(second, "draw");
    table.answer_undo(second, true);
    table.answer_undo(third, true);
    EXPECT_EQ(table.match()->to_act(), asker);
    EXPECT_EQ(table.match()->recording().steps().size(), 2U) << "the deal and the first draw";
}

TEST_F(UndoByVote, IsNotPutToSomeoneWhoCannotHearIt) {
    table.lose(third);
    EXPECT_EQ(ask(asker), "refusal.undo_absent");
}

TEST_F(UndoByVote, IsPutAgainToSomeoneWhoComesBack) {
    ASSERT_EQ(ask(asker), "");
    table.lose(third);
    table.come_back(third, {});
    EXPECT_EQ(only<UndoVote>(table.take_notices(third)).back().asker, asker);
}

TEST_F(UndoByVote, NeedsAMoveOfOnesOwn) {
    EXPECT_EQ(ask(second), "refusal.no_undo");
}

TEST_F(UndoByVote, CannotTakeBackAConcession) {
    ASSERT_EQ(ask(asker), "");
    table.concede(third);
    table.answer_undo(second, true);
    table.answer_undo(third, true);
    EXPECT_TRUE(table.match()->has_conceded(third));
}

}  // namespace
}  // namespace cardhall::test
