// The timer, lost and lent seats, and a table that is resumed.

#include <gmock/gmock.h>

#include "engine/games/rummy/module.hpp"
#include "engine/match/replay.hpp"
#include "engine/match/table.hpp"
#include "tests/support/client.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pips_ruleset.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// Pips in which a seat moves again after playing a card. Ana is to act.
class TimedTable : public testing::Test {
protected:
    static constexpr Seat ana{0};
    static constexpr Seat bo{1};
    static constexpr Seat cy{2};

    TimedTable() {
        table->set_policy({.has_timer = true});
        for (const char* name : {"Ana", "Bo", "Cy"}) EXPECT_TRUE(table->sit({name}));
        table->deal();
    }

    [[nodiscard]] Update standing(Seat seat) const {
        return only<Update>(table->catch_up(Viewer::at(seat), {})).at(0);
    }
    [[nodiscard]] Countdown timer() const {
        return only<Countdown>(table->catch_up(Viewer::spectator(), {})).at(0);
    }
    [[nodiscard]] Player player(Seat seat) const { return table->roster().players[index_of(seat)]; }
    [[nodiscard]] std::vector<SeatChange> notes() const {
        std::vector<SeatChange> changes;
        for (const SeatNote& note : standing(cy).notes) changes.push_back(note.change);
        return changes;
    }
    bool play_a_card(Seat seat) {
        return table->submit(seat, {standing(seat).decision, standing(seat).actions.at(0)});
    }
    bool pass(Seat seat) {
        return table->submit(seat, {standing(seat).decision, {R"({"verb":"pass"})"}});
    }
    void let_bots_move() {
        ASSERT_TRUE(eventually([&] {
            table->hear_bots();
            return !table->waits_for_bot();
        }));
    }
    /// As after the host's program has died.
    Result<> restart(const SavedTable& saved) {
        table.emplace(ruleset, 3, options);
        table->set_policy({.has_timer = true, .settles_absences = true});
        return table->restore(saved, ruleset);
    }

    ScratchFolder folder;
    SharedRuleset ruleset = pips_ruleset({.plays_on = true});
    TableOptions options{.seed = 1, .journal_folder = folder.path()};
    std::optional<Table> table{std::in_place, ruleset, 3, options};
};

TEST(TurnTimer, AResponseHasItsOwnTimeAndTakesNothingFromTheTurns) {
    TurnTimer timer;
    timer.ask({Seat{0}, 1, false}, 90s);
    EXPECT_FALSE(timer.spend(30s));
    for (int link = 0; link < 2; ++link) {
        timer.ask({Seat{1}, 1, true}, 15s);
        EXPECT_EQ(timer.left(), 15s);
        EXPECT_TRUE(timer.spend(20s));
        EXPECT_FALSE(timer.spend(1s));
    }
    timer.ask({Seat{0}, 1, false}, 90s);
    EXPECT_EQ(timer.left(), 60s);
}

TEST_F(TimedTable, ATurnsDecisionsShareItsTime) {
    table->tick(30s);
    ASSERT_TRUE(play_a_card(ana));
    EXPECT_EQ(only<Countdown>(table->take_notices(cy)).back(), (Countdown{ana, 60s, 90s, true}));
    ASSERT_TRUE(pass(ana));
    EXPECT_EQ(timer(), (Countdown{bo, 90s, 90s, true}));
}

TEST_F(TimedTable, AtZeroTheSeatPasses) {
    table->tick(89'999ms);
    EXPECT_FALSE(table->waits_for_bot());
    table->tick(1ms);
    let_bots_move();
    EXPECT_EQ(timer().seat, bo);
    EXPECT_THAT(standing(cy).events.back().text, testing::HasSubstr("passed"));
    EXPECT_THAT(notes(), ElementsAre(SeatChange::timed_out));
    EXPECT_FALSE(player(ana).has_stand_in);
}

TEST_F(TimedTable, AtZeroABotMakesTheChoicesThatAreForced) {
    table.emplace(rummy::make_ruleset({}), 2, TableOptions{.seed = 1});
    table->set_policy({.has_timer = true});
    for (const char* name : {"Ana", "Bo"}) ASSERT_TRUE(table->sit({name}));
    table->deal();
    const Seat first = timer().seat.value();
    table->tick(90s);
    let_bots_move();
    EXPECT_EQ(timer(), (Countdown{first == ana ? bo : ana, 90s, 90s, true}));

    table->leave(ana);
    EXPECT_EQ(table->outcome(), Outcome{{bo}}) << "to leave a match of two is to concede";
}

TEST_F(TimedTable, NoTimePassesInAPauseOrWithNoTimer) {
    table->lose(bo);
    table->set_policy({.has_timer = true, .is_paused = true});
    table->tick(1h);
    EXPECT_EQ(timer(), (Countdown{ana, 90s, 90s, false}));
    EXPECT_EQ(player(bo).remedy, Remedy::wait);
    table->set_policy({});
    table->tick(1h);
    EXPECT_FALSE(table->waits_for_bot());
    EXPECT_EQ(standing(ana).to_act, ana);
}

TEST_F(TimedTable, ALostSeatsTimerStopsAndLeavesItTimeToAnswer) {
    table->tick(89s);
    table->lose(ana);
    table->tick(10s);
    EXPECT_EQ(timer(), (Countdown{ana, 1s, 90s, false}));
    table->come_back(ana, {});
    EXPECT_EQ(timer(), (Countdown{ana, 5s, 90s, true}));
}

TEST_F(TimedTable, ABotMayBeCalledInAndHandsTheSeatBack) {
    table->lose(ana);
    table->tick(14s);
    EXPECT_EQ(table->apply(Remedy::call_bot, ana), Message{"refusal.too_soon"});
    table->tick(1s);
    EXPECT_EQ(table->apply(Remedy::claim_win, ana), Message{"refusal.too_soon"});
    EXPECT_EQ(table->apply(Remedy::call_bot, bo), Message{"refusal.too_soon"});
    EXPECT_EQ(table->apply(Remedy::call_bot, Seat{5}), Message{"refusal.too_soon"});
    ASSERT_FALSE(table->apply(Remedy::call_bot, ana));
    let_bots_move();
    table->come_back(ana, {});
    EXPECT_FALSE(player(ana).has_stand_in);
    ASSERT_TRUE(pass(bo));
    EXPECT_THAT(notes(), ElementsAre(SeatChange::bot_took_over, SeatChange::took_back));
}

TEST_F(TimedTable, TheWinMayBeClaimedAfterThreeMinutes) {
    table->concede(bo);
    table->lose(ana);
    table->tick(180s);
    EXPECT_TRUE(table->in_play());
    ASSERT_FALSE(table->apply(Remedy::claim_win, ana));
    EXPECT_EQ(table->outcome(), Outcome{{cy}});
    EXPECT_THAT(notes(), ElementsAre(SeatChange::forfeited));
}

TEST_F(TimedTable, ATableCanSettleAnAbsenceByItself) {
    table->set_policy({.settles_absences = true});
    table->concede(ana);
    table->lose(cy);
    table->tick(15s);
    EXPECT_TRUE(player(cy).has_stand_in);
    table->tick(165s);
    EXPECT_EQ(table->outcome(), Outcome{{bo}});
}

TEST_F(TimedTable, NobodyForfeitsWhileEveryoneIsLost) {
    table->set_policy({.settles_absences = true});
    for (const Seat seat : {ana, bo, cy}) table->lose(seat);
    table->tick(1h);
    table->come_back(bo, {});
    table->tick(1s);
    EXPECT_EQ(player(ana).remedy, Remedy::wait);
    EXPECT_TRUE(table->in_play());
}

TEST_F(TimedTable, ALentSeatMakesNoMoveUntilItIsTakenBack) {
    const Update asked = standing(ana);
    ASSERT_FALSE(table->lend(ana, true));
    EXPECT_TRUE(only<Update>(table->take_notices(ana)).back().actions.empty());
    EXPECT_FALSE(timer().seat);
    table->lose(ana);
    table->come_back(ana, {});
    EXPECT_FALSE(pass(ana));
    EXPECT_EQ(only<Refused>(table->take_notices(ana)).at(0).reason.key, "refusal.stand_in");

    ASSERT_FALSE(table->lend(ana, false));
    let_bots_move();
    const Update again = only<Update>(table->take_notices(ana)).back();
    EXPECT_EQ(again.decision, asked.decision) << "the bot's move came too late";
    EXPECT_EQ(again.actions, asked.actions);
}

TEST_F(TimedTable, AResumedMatchHasEveryMoveAndWaitsForItsPlayers) {
    const SavedTable saved = table->save();
    ASSERT_TRUE(play_a_card(ana));
    ASSERT_TRUE(pass(ana));
    const Update before = standing(bo);
    ASSERT_TRUE(restart(saved));
    EXPECT_EQ(player(bo).presence, Presence::lost);

    table->come_back(cy, {});
    table->tick(1h);
    EXPECT_FALSE(player(bo).has_stand_in);
    table->come_back(bo, {});
    Update after = only<Update>(table->take_notices(bo)).at(0);
    EXPECT_GT(std::exchange(after.decision, before.decision), before.decision);
    EXPECT_EQ(after, before);
    EXPECT_FALSE(table->submit(bo, {before.decision, before.actions.at(0)}));
    ASSERT_TRUE(pass(bo));

    ASSERT_TRUE(restart(saved));
    EXPECT_EQ(standing(cy).to_act, cy);
    EXPECT_TRUE(verify(read_journal(folder.path() / saved.journal).value(), *ruleset));
}

TEST_F(TimedTable, AClientThatSawAStepWhichWasLostStartsOver) {
    const SavedTable saved = table->save();
    const Path journal = folder.path() / saved.journal;
    const std::uintmax_t size = std::filesystem::file_size(journal);
    const Progress kept{table->match_id(), standing(bo).decision};
    ASSERT_TRUE(pass(ana));
    const Progress lost{table->match_id(), standing(bo).decision};
    table.reset();
    std::filesystem::resize_file(journal, size + 10);

    ASSERT_TRUE(restart(saved));
    EXPECT_EQ(standing(bo).to_act, ana);
    EXPECT_TRUE(only<Started>(table->catch_up(Viewer::at(bo), kept)).empty());
    EXPECT_EQ(only<Started>(table->catch_up(Viewer::at(bo), lost)).size(), 1U);
    EXPECT_TRUE(restart(saved)) << "nothing is written on to the half line";
}

TEST_F(TimedTable, AMatchWhoseJournalIsGoneIsNotResumed) {
    const SavedTable saved = table->save();
    table.reset();
    std::filesystem::remove(folder.path() / saved.journal);
    const Result<> restored = restart(saved);
    ASSERT_FALSE(restored);
    EXPECT_THAT(in_english(restored.error()), testing::HasSubstr(saved.journal));
}

}  // namespace
}  // namespace cardhall::test
