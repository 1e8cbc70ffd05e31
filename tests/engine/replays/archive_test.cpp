#include "engine/match/transcript.hpp"
#include "engine/replays/playhead.hpp"
#include "tests/engine/replays/recorded_matches.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

using Archives = RecordedMatches;

TEST_F(Archives, ASummaryTellsHowAMatchStands) {
    std::optional<Match> match = practice_match(*rules_of(GameId::duel), journals);
    play_at_random(*match, 4);
    match->mark_sandbox();
    play_at_random(*match, 20);
    const auto summary = [&] { return listed_matches().entries().at(0).fullest; };
    EXPECT_EQ(summary().header.players.at(0).name, "Ana 安娜");
    EXPECT_EQ(summary().turn, match->turn());
    EXPECT_EQ(summary().length, match->time());
    EXPECT_TRUE(summary().is_sandbox);
    EXPECT_FALSE(summary().can_continue()) << "it is still being played";
    EXPECT_FALSE(listed_matches().erase({{0}}, journals));

    match->concede(Seat{0});
    EXPECT_EQ(summary().outcome, Outcome{{Seat{1}}});
    match->rewind(1);
    match.reset();
    EXPECT_TRUE(summary().can_continue());
}

TEST_F(Archives, AFileThatIsNoJournalSaysWhy) {
    const auto fault_of = [&](std::string_view bytes) {
        data.write("journals/odd.jsonl", bytes);
        return in_english(listed_matches().entries().at(0).fullest.fault.value_or(Error{}));
    };
    EXPECT_THAT(fault_of(""), HasSubstr("not a Cardhall journal"));
    EXPECT_THAT(fault_of("{\"cardhall_journal\":9}\n"), HasSubstr("newer Cardhall"));
    EXPECT_THAT(fault_of("{\"cardhall_journal\":1}\n{\"ty"), HasSubstr("cut off"));
    EXPECT_THAT(fault_of("\x89PNG\r\n\x1a\n....."), HasSubstr("not UTF-8"));
}

TEST_F(Archives, OnlyThePracticeMatchThatWasPlayedLastIsOfferedToContinue) {
    EXPECT_FALSE(match_to_continue(journals));
    const Path older = *practice_match(*rules_of(GameId::rummy), journals).journal_path();
    std::filesystem::last_write_time(
        older, std::filesystem::last_write_time(older) - std::chrono::hours(1));
    data.write("journals/newer but damaged.jsonl", "");
    EXPECT_EQ(match_to_continue(journals).value().path, older);

    Match newer = practice_match(*rules_of(GameId::bigtwo), journals);
    newer.concede(Seat{0});
    EXPECT_FALSE(match_to_continue(journals));
}

/// A room's table, with a guest in seat 0 and a spectator who each keep a record.
struct Transcripts : RecordedMatches {
    Transcripts() {
        table.set_watched(true);
        for (const char* name : {"Ana", "Bo"}) EXPECT_TRUE(table.sit({name}));
        table.deal();
        hear();
    }

    void hear() {
        now += Millis(1000);
        for (const Notice& notice : table.take_notices(Seat{0})) guest->hear(notice, now);
        for (const Notice& notice : table.take_public_notices()) spectator.hear(notice, now);
    }
    void play(int moves) {
        for (; moves > 0; --moves) {
            const Seat seat = *table.match()->to_act();
            const Update asked = table.match()->standing(Viewer::at(seat));
            ASSERT_TRUE(table.submit(
                seat, {asked.decision, asked.actions[random.below(asked.actions.size())]}));
            hear();
        }
    }
    void concede() {
        table.concede(Seat{1});
        hear();
    }

    Path hosted = data.path() / "host";
    Path watched = data.path() / "spectator";
    Table table{rules_of(GameId::duel), 2, {.seed = 2, .journal_folder = hosted}};
    std::optional<Transcript> guest{std::in_place, games, journals};
    Transcript spectator{games, watched};
    RandomStream random{RandomKey::from_seed(1, "moves")};
    Millis now{};
};

TEST_F(Transcripts, HoldWhatTheirViewerSawAndNoMoreThroughAnUndo) {
    play(20);
    const std::size_t steps = table.match()->recording().steps().size();
    table.undo(Seat{0}, table.match()->decision());
    table.answer_undo(Seat{1}, true);
    hear();
    ASSERT_LT(table.match()->recording().steps().size(), steps);
    play(10);
    concede();

    const Recording& whole = table.match()->recording();
    for (const auto& [folder, viewer] :
         {std::pair(journals, Viewer::at(Seat{0})), std::pair(watched, Viewer::spectator())}) {
        const Path file = journals_in(folder).at(0).path;
        EXPECT_EQ(complaint_about(file), "");
        EXPECT_THAT(text_of(file), testing::Not(HasSubstr(whole.header().key.to_text())));
        const OpenedJournal opened = open_journal(file, games).value();
        ASSERT_EQ(opened.recording.steps().size(), whole.steps().size());
        for (std::size_t i = 0; i < whole.steps().size(); ++i)
            EXPECT_EQ(opened.recording.steps()[i].events.to(viewer),
                      whole.steps()[i].events.to(viewer));
        Playhead playhead(opened.recording, *opened.ruleset);
        EXPECT_EQ(playhead.viewers(), std::vector{viewer});
        EXPECT_EQ(playhead.outcome(), table.outcome());
        EXPECT_EQ(board_of(playhead.seek(playhead.last_step()).value().view),
                  board_of(table.match()->standing(viewer).view));
    }
    EXPECT_THAT(complaint_about(altered_copy(journals_in(journals).at(0).path, R"("max_mana":2)",
                                             R"("max_mana":9)")),
                HasSubstr("does not follow"));
}

TEST_F(Transcripts, EachMatchIsListedOnceByItsFullestJournal) {
    play(4);
    // The guest's program is started again.
    guest.emplace(games, journals);
    for (const Notice& notice : table.catch_up(Viewer::at(Seat{0}), {})) guest->hear(notice, now);
    play(4);
    concede();
    ASSERT_EQ(journals_in(journals).size(), 2U);
    ASSERT_EQ(listed_matches().entries().size(), 1U);
    EXPECT_EQ(listed_matches().entries()[0].fullest.outcome, table.outcome());

    std::filesystem::copy_file(*table.match()->journal_path(), journals / "whole.jsonl");
    ASSERT_EQ(listed_matches().entries().size(), 1U);
    EXPECT_EQ(listed_matches().entries()[0].fullest.path, journals / "whole.jsonl");
    EXPECT_TRUE(listed_matches({"whole.jsonl"}).entries().at(0).fullest.header.viewer);
    EXPECT_FALSE(listed_matches({"whole.jsonl"}).erase({{0}}, journals));

    table.deal();
    hear();
    Archive archive = listed_matches();
    ASSERT_EQ(archive.entries().size(), 2U) << "a rematch is apart";
    EXPECT_TRUE(archive.erase({{archive.entries()[0].fullest.outcome ? 0U : 1U}}, journals));
    EXPECT_EQ(journals_in(journals).size(), 1U);
}

TEST_F(Transcripts, OneThatCannotBeWrittenSaysSoAndStillFollowsTheMatch) {
    guest.emplace(games, data.write("a file", "") / "journals");
    for (const Notice& notice : table.catch_up(Viewer::at(Seat{0}), {})) guest->hear(notice, now);
    play(3);
    EXPECT_THAT(in_english(guest->unsaved().value()), HasSubstr("a file"));
    EXPECT_EQ(guest->recording()->steps().size(), 4U);
}

}  // namespace
}  // namespace cardhall::test
