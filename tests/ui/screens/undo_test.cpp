#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/games/bigtwo/module.hpp"
#include "engine/games/rummy/module.hpp"
#include "tests/rig/card_games.hpp"
#include "tests/rig/inspecting.hpp"
#include "tests/rig/staged_table.hpp"
#include "tests/support/games.hpp"
#include "tests/support/journal_file.hpp"

namespace cardhall::test {
namespace {

void press_undo(Rig& rig) {
    rig.key(SDLK_z, KMOD_CTRL);
    rig.settle();
}

TEST(UndoInPractice, GoesBackPastThePassesThatWereMadeForThePlayerAndTheBotsTurn) {
    Practice practice =
        Practice::from(R"({"about": "an ox", "seats": [{"mana": 9, "hand": ["Quarry Ox"]}, {}]})");
    Rig& rig = *practice.rig;
    const duel::View start = rig.model().view();
    press_undo(rig);
    EXPECT_TRUE(rig.heard(Sound::refusal));

    practice.play("Quarry Ox");
    const duel::View played = rig.model().view();
    rig.click(ui::Spot::on(ui::Control::end_turn));
    practice.await([&] { return rig.model().view().flow.turn == 3 && rig.model().takes_moves(); });
    press_undo(rig);
    EXPECT_EQ(rig.model().view(), played);
    rig.click("match.menu");
    rig.click("undo.menu");
    rig.settle();
    EXPECT_EQ(rig.model().view(), start);
    practice.play("Quarry Ox");
    EXPECT_EQ(rig.model().view(), played);
    EXPECT_EQ(rig.model().playback.mismatches(), 0);
}

TEST(UndoInPractice, TakesBackAConcessionFromTheResult) {
    const Practice practice = Practice::from(R"({"about": "nothing", "seats": [{}, {}]})");
    Rig& rig = *practice.rig;
    rig.click("match.menu");
    rig.click("match.concede");
    rig.click("match.concede_anyway");
    rig.settle();
    rig.click("undo.menu");
    rig.settle();
    EXPECT_FALSE(rig.shows("result.rematch"));
    EXPECT_TRUE(rig.model().takes_moves());
}

template <class Table>
void expect_undo_at(const SharedRuleset& ruleset) {
    const auto rig = seated_at(ruleset, 2);
    Hand mouse(*rig, Device::mouse);
    mouse.click(rig->where(ui::cards::Place{ui::cards::Place::Kind::sort}));
    rig->settle();
    const auto before = rig->cards<Table>().view();
    const std::vector<standard::Card> order = rig->cards().held().order();
    make(*rig, mouse, rig->cards<Table>().actions().front(), false);
    await_turn(*rig);
    ASSERT_NE(rig->cards<Table>().view(), before);

    press_undo(*rig);
    EXPECT_EQ(rig->cards<Table>().view(), before);
    EXPECT_EQ(rig->cards().held().order(), order);
    EXPECT_TRUE(rig->cards().takes_moves());
}

TEST(UndoInPractice, KeepsTheOrderOfAHandOfPlayingCards) {
    expect_undo_at<ui::cards::RummyTable>(rummy::make_ruleset({}));
    expect_undo_at<ui::cards::BigTwoTable>(bigtwo::make_ruleset({}));
}

TEST(UndoInPractice, LeavingConcedesNothing) {
    Rig rig({.mode = ui::Mode::practice});
    rig.settle();
    rig.click("match.menu");
    rig.click("match.save_and_leave");
    EXPECT_TRUE(rig.shows("menu.practice"));
    int journals = 0;
    for (const auto& file : std::filesystem::directory_iterator(rig.data().path() / "journals")) {
        if (file.path().extension() != ".jsonl") continue;
        ++journals;
        EXPECT_FALSE(Recording::of(read_journal(file.path()).value())->outcome());
    }
    EXPECT_EQ(journals, 1);
}

/// Rummy, in which the player's first move of a turn shows them a card of the stock.
class UndoInARoom : public testing::Test {
protected:
    static constexpr Seat ana{0};
    static constexpr Seat bo{1};

    /// Returns the view before it.
    RawJson draw_from_stock(Seat seat) {
        room.play(0, seat);
        const Update update = room.standing(seat);
        room.table.submit(seat, {update.decision, update.actions.front()});
        rig.settle();
        return update.view;
    }

    Rig rig{{}};
    StagedTable& room = come_to_table(rig, {GameId::rummy});
};

TEST_F(UndoInARoom, TheAskerWaitsAndMayWithdraw) {
    draw_from_stock(ana);
    const RawJson drawn = room.standing(ana).view;
    press_undo(rig);
    EXPECT_FALSE(rig.shows("undo.allow"));
    rig.click("undo.withdraw");
    EXPECT_FALSE(rig.shows("undo.withdraw"));
    EXPECT_EQ(room.standing(ana).view, drawn);
}

TEST_F(UndoInARoom, TheTableGoesBackOnceTheOtherAgrees) {
    const RawJson before = draw_from_stock(ana);
    rig.click("match.menu");
    rig.click("undo.ask");
    EXPECT_TRUE(rig.shows("undo.withdraw"));
    room.table.answer_undo(bo, true);
    rig.settle();
    EXPECT_FALSE(rig.shows("undo.withdraw"));
    EXPECT_EQ(to_json(rig.cards<ui::cards::RummyTable>().view()), before);
    EXPECT_TRUE(rig.cards().takes_moves());
}

TEST_F(UndoInARoom, ThePlayerIsAskedEvenWhileLookingBack) {
    for (const bool agrees : {false, true}) {
        const RawJson before = draw_from_stock(bo);
        if (agrees) {
            Inspecting(rig).toggle();
            rig.key(SDLK_F9);
        }
        room.table.undo(bo, room.standing(bo).decision);
        rig.settle();
        EXPECT_TRUE(rig.heard(Sound::bell));
        rig.click(agrees ? "undo.allow" : "undo.refuse");
        EXPECT_FALSE(rig.shows("undo.allow"));
        EXPECT_EQ(room.standing(bo).view == before, agrees);
        if (!agrees) room.play(0, ana);
    }
}

}  // namespace
}  // namespace cardhall::test
