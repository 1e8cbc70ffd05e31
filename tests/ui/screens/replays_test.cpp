// Continue, the list of replays and the viewer, as a player works them.

#include <gmock/gmock.h>

#include "engine/core/fields.hpp"
#include "engine/replays/archive.hpp"
#include "net/authority/lan_lobby.hpp"
#include "tests/rig/party.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/recorded.hpp"

namespace cardhall::test {
namespace {

struct Replaying : testing::Test {
    /// A duel that was left at a decision of Ana's.
    Path leave_a_duel(std::size_t moves = 24) {
        Match match = practice_match(*rig.client().app().games.ruleset({"duel"}).value(), journals);
        play_at_random(match, moves);
        left = match.standing(Viewer::at(Seat{0}));
        return *match.journal_path();
    }
    void await_table() {
        party.await(rig, [&] { return rig.client().table() != nullptr; });
        rig.settle();
    }
    void drop(const Path& file) { rig.send(file_dropped(file.string())); }
    void browse() {
        party.click(rig, "menu.replays");
        party.await(rig, "replays.delete");
        party.await(rig, [&] { return rig.client().is_settled(); });
    }
    void press(SDL_Keycode key) {
        rig.key(key);
        rig.settle();
    }
    [[nodiscard]] const duel::Board& board() const { return rig.model().playback.board(); }
    [[nodiscard]] RawJson shown() const { return to_json(board(), rig.model().pool); }
    [[nodiscard]] bool shows_hand(Seat seat) const {
        return std::ranges::none_of(board()[seat].hand, [](const duel::CardView& card) {
            return card.id == duel::CardId::none;
        });
    }

    Party party;
    Rig rig{party.for_rig()};
    Path journals = rig.data().path() / "journals";
    Update left;
};

TEST_F(Replaying, TheViewerTurnsFromTilesToSentencesToo) {
    drop(leave_a_duel());
    await_table();
    press(SDLK_END);
    ASSERT_TRUE(rig.scene().has_tiles);
    press(SDLK_l);
    press(SDLK_LEFT);
    EXPECT_FALSE(rig.scene().has_tiles);
}

TEST_F(Replaying, ContinueReturnsToTheSameDecisionInTheSameJournal) {
    EXPECT_EQ(rig.client().app().widget_state.find("menu.continue")->use,
              ui::WidgetState::Use::look);
    leave_a_duel();
    browse();
    rig.key(SDLK_ESCAPE);
    party.click(rig, "menu.continue");
    party.await(rig, [&] { return rig.client().table() != nullptr && board().turn > 0; });
    EXPECT_EQ(shown(), board_of(left.view));
    EXPECT_EQ(rig.model().actions().size(), left.actions.size());
    EXPECT_EQ(journals_in(journals).size(), 1U);
}

TEST_F(Replaying, ASaveThatNoLongerPlaysOutOpensAsAReplayAndIsLeftAlone) {
    const Path file = leave_a_duel();
    std::string text = read_file(file, max_journal_bytes).value();
    text[text.find(R"("key":")") + 7] = text[text.find(R"("key":")") + 7] == '0' ? '1' : '0';
    ASSERT_TRUE(replace_file(file, text));
    browse();
    party.click(rig, "menu.continue");
    party.click(rig, "control.close");
    await_table();
    EXPECT_TRUE(rig.shows("replays.play"));
    EXPECT_EQ(shown(), board_of(left.view));
    EXPECT_EQ(read_file(file, max_journal_bytes).value(), text);
}

TEST_F(Replaying, TheViewerStepsSeeksAndChangesSeats) {
    drop(leave_a_duel());
    await_table();
    EXPECT_EQ(board().turn, 0);
    press(SDLK_DOWN);
    rig.click("replays.turn_on");
    EXPECT_EQ(board().turn, 2);
    const RawJson second_turn = shown();
    press(SDLK_RIGHT);
    EXPECT_NE(shown(), second_turn);
    press(SDLK_LEFT);
    EXPECT_EQ(shown(), second_turn);
    press(SDLK_UP);
    EXPECT_EQ(board().turn, 1);

    EXPECT_TRUE(shows_hand(Seat{0}) && !shows_hand(Seat{1}));
    press(SDLK_s);
    EXPECT_TRUE(!shows_hand(Seat{0}) && shows_hand(Seat{1}));
    rig.click("replays.viewer");
    EXPECT_TRUE(shows_hand(Seat{0}) && shows_hand(Seat{1}));
    press(SDLK_s);

    const ui::Point slider = rig.where("replays.play") - ui::Point{0, 35};
    rig.drag(slider, slider + ui::Point{110, 0});
    rig.settle();
    EXPECT_EQ(shown(), board_of(left.view));
}

TEST_F(Replaying, ItPlaysToTheEndByItselfAndPauses) {
    leave_a_duel(10);
    browse();
    rig.key(SDLK_RETURN);
    party.await(rig, "replays.play");
    press(SDLK_SPACE);
    const RawJson paused = shown();
    for (int i = 0; i < 5; ++i) rig.frame(ui::Time(1000));
    EXPECT_EQ(shown(), paused);
    rig.key(SDLK_PLUS);
    rig.key(SDLK_SPACE);
    for (int i = 0; i < 200 && shown() != board_of(left.view); ++i) rig.frame(ui::Time(400));
    EXPECT_EQ(shown(), board_of(left.view));
    EXPECT_EQ(rig.model().playback.mismatches(), 0);
    rig.key(SDLK_ESCAPE);
    party.await(rig, "replays.watch");
}

TEST_F(Replaying, PlayFromHereTakesAChosenSeatInANewMatch) {
    const Path file = leave_a_duel();
    const std::string original = read_file(file, max_journal_bytes).value();
    drop(file);
    await_table();
    for (const SDL_Keycode key : {SDLK_s, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN}) press(key);
    if (board().active != Seat{1}) press(SDLK_DOWN);
    const RawJson here = shown();
    rig.click("replays.take_seat");
    party.click(rig, "decks.start.practice");
    party.await(rig, "match.menu");
    EXPECT_EQ(rig.model().viewer, Viewer::at(Seat{1}));
    EXPECT_EQ(shown(), here);
    EXPECT_FALSE(rig.model().actions().empty());
    EXPECT_EQ(journals_in(journals).size(), 2U);
    EXPECT_EQ(read_file(file, max_journal_bytes).value(), original);
}

TEST_F(Replaying, DeletingAsksFirst) {
    const Path file = leave_a_duel(2);
    browse();
    rig.key(SDLK_DELETE);
    party.await(rig, "replays.keep");
    rig.key(SDLK_RETURN);
    EXPECT_TRUE(std::filesystem::exists(file));
    party.click(rig, "replays.delete");
    party.click(rig, "replays.delete.confirm");
    EXPECT_FALSE(std::filesystem::exists(file));
    EXPECT_FALSE(rig.shows("replays.row.0"));
}

TEST_F(Replaying, ADroppedScenarioIsPlayedAndAnyOtherFileSaysWhyNot) {
    drop(rig.data().write("notes.json", "hello\n"));
    party.click(rig, "decks.back");
    party.await(rig, "menu.practice");
    drop(rig.data().write("moment.json", R"({"about": "A moment", "seats": [{"mana": 3}, {}]})"));
    await_table();
    EXPECT_EQ(board()[Seat{0}].resources.mana, 3);
    EXPECT_TRUE(rig.model().takes_moves());
}

TEST_F(Replaying, TheHostsJournalStaysClosedWhileItsMatchRunsOrCanBeResumed) {
    Machine machine;
    net::LanOptions options = loopback_options();
    options.data_folder = machine.data.path();
    options.table.journal_folder = machine.data.path() / "journals";
    Attendee bo{net::LanLobby(options, machine).host({"Bo"}), &machine};
    bo.ask(request::OpenTable{{"rummy", {"{}"}, 2}});
    bo.ask(request::SeatBot{Seat{1}, BotLevel::easy});
    bo.ask(request::Ready{});
    ASSERT_TRUE(bo.await([&] { return bo.is_asked(); }));
    const Path file = files_in(machine.data.path() / "journals", "sealed").at(0);
    const Path copy = machine.data.path() / "copy.jsonl";
    for (const bool is_running : {true, false}) {
        if (!is_running) bo.authority.reset();
        std::filesystem::copy_file(file, copy, std::filesystem::copy_options::overwrite_existing);
        drop(copy);
        party.await(rig, "decks.back");
        EXPECT_EQ(rig.client().table(), nullptr);
        rig.key(SDLK_ESCAPE);
    }
}

TEST_F(Replaying, SoDoesAnUnsealedOneOfAnOlderRoomUntilTheRoomIsGone) {
    const ScratchFolder older;
    std::filesystem::copy(Path(CARDHALL_TESTS_DIR) / "frozen/0.1/data", older.path(),
                          std::filesystem::copy_options::recursive);
    const Path file = older.path() / "journals/2026-12-29-051204-bigtwo-cb9745bb.jsonl";
    drop(file);
    party.await(rig, "decks.back");
    EXPECT_EQ(rig.client().table(), nullptr);
    rig.key(SDLK_ESCAPE);
    std::filesystem::remove_all(older.path() / "rooms");
    drop(file);
    party.await(rig, "replays.play");
}

}  // namespace
}  // namespace cardhall::test
