#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/fields.hpp"
#include "engine/match/replay.hpp"
#include "engine/module/scenario_files.hpp"
#include "engine/replays/playhead.hpp"
#include "tests/engine/replays/recorded_matches.hpp"
#include "tests/support/client.hpp"
#include "tests/support/games.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/pattern.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

using Replays = RecordedMatches;

/// Each step's view and the words of its events, as the viewer gets them.
std::vector<std::string> as_watched(const OpenedJournal& opened, Viewer viewer) {
    const WordingContext wording{catalogue_of(Language::english)};
    Playhead playhead(opened.recording, *opened.ruleset);
    playhead.look_as(viewer);
    std::vector<std::string> seen;
    for (Update update = playhead.seek(0).value();; update = playhead.advance().value()) {
        seen.push_back(update.view.text);
        std::ranges::move(opened.ruleset->word_events(update, wording).value(),
                          std::back_inserter(seen));
        if (playhead.is_at_end()) return seen;
    }
}

TEST_F(Replays, ShowEveryViewerTheTableThatPlayLeftAtEachStep) {
    for (const GameId game : enum_values<GameId>) {
        Match match = practice_match(*rules_of(game), journals);
        std::map<std::size_t, std::array<RawJson, 2>> boards;
        const std::array viewers{Viewer::at(Seat{1}), Viewer{Seat{0}, true}};
        for (int i = 0; i < 12; ++i) {
            play_at_random(match, 1);
            boards[match.recording().steps().size() - 1] = {
                board_of(match.standing(viewers[0]).view),
                board_of(match.standing(viewers[1]).view)};
        }
        const OpenedJournal opened = open_journal(*match.journal_path(), games).value();
        Playhead playhead(opened.recording, *opened.ruleset);
        for (const auto& [step, shown] : boards) {
            for (std::size_t i = 0; i < viewers.size(); ++i) {
                playhead.look_as(viewers.at(i));
                EXPECT_EQ(board_of(playhead.seek(step).value().view).text, shown.at(i).text);
            }
        }
    }
}

TEST_F(Replays, HoldNoRefusedMoveAndNoneThatWasTakenBack) {
    Match match = practice_match(*rules_of(GameId::duel), journals);
    play_at_random(match, 6);
    const Path file = *match.journal_path();
    const std::string before = text_of(file);
    const std::size_t steps = match.recording().steps().size();
    const RawJson legal = match.standing(Viewer::at(Seat{0})).actions.front();
    EXPECT_TRUE(match.submit(Seat{0}, {match.decision(), {R"({"kind":"play","card":250})"}}));
    EXPECT_TRUE(match.submit(Seat{1}, {match.decision(), legal}));
    EXPECT_TRUE(match.submit(Seat{0}, {DecisionId{1}, legal}));
    EXPECT_EQ(text_of(file), before);

    ASSERT_FALSE(match.submit(Seat{0}, {match.decision(), legal}));
    ASSERT_TRUE(match.rewind(1));
    EXPECT_EQ(open_journal(file, games).value().recording.steps().size(), steps);
    EXPECT_EQ(complaint_about(file), "");
}

TEST_F(Replays, VerifyingNamesTheFirstEventOrViewThatWasAltered) {
    Match match = practice_match(*rules_of(GameId::duel), journals);
    play_at_random(match, 6);
    const Path file = *match.journal_path();
    const std::string text = text_of(file);
    const std::string_view event = R"("all":[{"kind":"mulligan")";
    const auto line = std::ranges::count(text.substr(0, text.rfind(event)), '\n') + 1;
    EXPECT_THAT(
        complaint_about(altered_copy(file, event, R"("all":[{"kind":"fatigue")")),
        testing::AllOf(HasSubstr(fmt::format(R"(line {}: event 1 was {{"kind":"fatigue")", line)),
                       HasSubstr(R"(but is now {"kind":"mulligan")")));
    EXPECT_THAT(complaint_about(altered_copy(file, R"("health":30,"max_health":30}],"power")",
                                             R"("health":3,"max_health":30}],"power")")),
                HasSubstr("not the one that play led to"));
}

TEST_F(Replays, OneFromAScenarioWithItsOwnCardAndEditsIsWatchedVerifiedAndContinued) {
    const Path scenario = data.write("moment.json", R"({"about": "A moment",
        "cards": [{"id": "eft", "name": "Eft", "type": "creature", "cost": 1, "attack": 1, "health": 1}],
        "seats": [{"mana": 3, "hand": ["Eft"]}, {}]})");
    const OpenedScenario start = open_scenario(scenario, games).value();
    std::optional<Match> match =
        branch(start.recording, 0, *start.ruleset,
               {.players = {{"Ana"}, {"Bot", BotLevel::easy}}, .journal_folder = journals})
            .value();
    for (const int armor : {4, 9}) {
        ASSERT_FALSE(match->edit(
            {.kind = EditKind::set_seat, .place = {Seat{1}}, .value = "armor", .number = armor}));
    }
    ASSERT_TRUE(match->rewind(1));
    play_at_random(*match, 1);
    const Update left = match->standing(Viewer::at(Seat{0}));
    const Path file = *match->journal_path();
    match.reset();
    std::filesystem::remove(scenario);

    EXPECT_EQ(complaint_about(file), "");
    const OpenedJournal opened = open_journal(file, games).value();
    EXPECT_THAT(as_watched(opened, Viewer::at(Seat{0})),
                testing::Contains(HasSubstr(R"("armor":4)")));
    EXPECT_TRUE(match_to_continue(journals).value().is_sandbox);
    Client client{continue_match(opened.path, games, {}).value()};
    client.poll();
    EXPECT_EQ(client.update.view, left.view);
}

TEST_F(Replays, TheOrderOfKeysAltersNothing) {
    const Match match = practice_match(*rules_of(GameId::rummy), journals);
    EXPECT_EQ(complaint_about(altered_copy(*match.journal_path(),
                                           R"("all":[{"kind":"deal","amount":1,"seats":2})",
                                           R"("all":[{"seats":2,"amount":1,"kind":"deal"})")),
              "");
}

TEST_F(Replays, ACutAtAnyByteOpensUpToTheLastWholeActionOrSaysWhyNot) {
    Match match = practice_match(*rules_of(GameId::rummy), journals);
    play_at_random(match, 1);
    const std::string whole = text_of(*match.journal_path());
    const std::size_t deal_end = whole.find('\n', whole.find(R"({"type":"views")"));
    std::vector<std::size_t> action_ends;
    for (std::size_t at = 0; (at = whole.find(R"({"type":"action")", at + 1)) < whole.size();)
        action_ends.push_back(whole.find('\n', at));
    ASSERT_FALSE(action_ends.empty());

    const Path copy = data.write("cut.jsonl", whole);
    for (std::size_t length = whole.size(); length-- > 0;) {
        std::filesystem::resize_file(copy, length);
        const Result<OpenedJournal> opened = open_journal(copy, games);
        ASSERT_EQ(opened.has_value(), length >= deal_end) << length;
        if (!opened) {
            ASSERT_THAT(in_english(opened.error()), HasSubstr("cut off")) << length;
            continue;
        }
        const auto actions = std::ranges::upper_bound(action_ends, length) - action_ends.begin();
        ASSERT_EQ(std::ssize(opened->recording.steps()), actions + 1) << length;
        ASSERT_FALSE(opened->damage);
    }
}

TEST_F(Replays, ADamagedLineEndsItThereAndIsNamed) {
    Match match = practice_match(*rules_of(GameId::duel), journals);
    play_at_random(match, 6);
    const Path file = altered_copy(*match.journal_path(), R"({"type":"action")", "oops");
    const OpenedJournal opened = open_journal(file, games).value();
    EXPECT_EQ(opened.recording.steps().size(), match.recording().steps().size() - 1);
    EXPECT_THAT(in_english(opened.damage.value()), has_pattern("line [0-9]+: not valid JSON"));
    EXPECT_EQ(complaint_about(file), in_english(*opened.damage));
    EXPECT_FALSE(continue_match(opened.path, games, {}));
}

TEST_F(Replays, OneThatAnEditorSavedIsTheSameMatchAndCanBeContinued) {
    Match match = practice_match(*rules_of(GameId::rummy), journals);
    play_at_random(match, 4);
    const std::string whole = text_of(*match.journal_path());
    std::string windows = "\xEF\xBB\xBF";
    for (const char byte : whole) windows += byte == '\n' ? " \r\n\r\n" : std::string(1, byte);
    for (const std::string& text : {windows, whole.substr(0, whole.size() - 1), whole + "{\"安"}) {
        const Path file = data.write("saved.jsonl", text);
        EXPECT_EQ(read_journal_text(file).value(), whole);
        Client client{continue_match(file, games, {}).value()};
        client.play();
        EXPECT_GT(read_journal(file).value().records.size(), whole_lines(whole).size());
        EXPECT_EQ(complaint_about(file), "");
    }
}

TEST_F(Replays, TheGoldenOnesStillPlayOutAsTheyWereRecorded) {
    for (const GameId game : enum_values<GameId>) {
        const Path file = fmt::format("{}/replays/{}.jsonl", CARDHALL_TESTS_DIR, name_of(game));
        EXPECT_EQ(complaint_about(file), "")
            << "If the rules were meant to change, run tests/replays/renew.";
    }
}

TEST_F(Replays, ThoseWithNoTurnsOrResultCanBeWatched) {
    const std::vector<JournalFile> files = journals_in(Path(CARDHALL_TESTS_DIR) / "replays/first");
    ASSERT_EQ(files.size(), 3U);
    for (const JournalFile& file : files) {
        const OpenedJournal opened = open_journal(file.path, games).value();
        const Playhead playhead(opened.recording, *opened.ruleset);
        for (const Viewer viewer : playhead.viewers())
            EXPECT_THAT(as_watched(opened, viewer), testing::Contains(HasSubstr("concede")));
    }
}

/// A duel between two decks of a user's own cards, which are then changed, renamed and deleted.
struct ChangedCards : RecordedMatches {
    ChangedCards() {
        std::vector<std::string> cards;
        std::vector<std::string> deck;
        for (int i = 0; i < 15; ++i) {
            cards.push_back(newt(i, "Newt", 1));
            deck.insert(deck.end(), 2, fmt::format(R"("own/newt{}")", i));
        }
        install(cards);
        Match match = practice_match(
            *own_games->ruleset({"duel"}).value(), journals, 1,
            {fmt::format(R"({{"hero":"core/brannoch","cards":[{}]}})", fmt::join(deck, ","))});
        play_at_random(match, 24);
        file = *match.journal_path();
        decision = match.standing(Viewer::at(Seat{0}));
        original = as_watched(open_journal(file, *own_games).value(), Viewer::all_seeing());

        cards.clear();
        for (int i = 0; i < 10; ++i)
            cards.push_back(i < 5 ? newt(i, "Newt", 7) : newt(i, "Eft", 1));
        install(cards);
    }

    static std::string newt(int number, std::string_view name, int attack) {
        return fmt::format(
            R"({{"id":"newt{0}","name":"{1} {0}","type":"creature","cost":1,"attack":{2},"health":2}})",
            number, name, attack);
    }
    void install(const std::vector<std::string>& cards) {
        data.write("packs/own/cards.json", fmt::format("[{}]", fmt::join(cards, ",")));
        library = duel::Library::load(assets_folder(), data.path()).value();
        own_games = Games::open({shipped_games().begin(), shipped_games().end()},
                                {assets_folder(), data.path()})
                        .value();
    }
    void expect_the_original_match() const {
        const OpenedJournal opened = open_journal(file, *own_games).value();
        EXPECT_THAT(original, testing::Contains(HasSubstr("plays Newt")));
        EXPECT_TRUE(as_watched(opened, Viewer::all_seeing()) == original);
        Client client{continue_match(opened.path, games, {}).value()};
        client.poll();
        EXPECT_EQ(client.update.view, decision.view);
        EXPECT_EQ(client.update.actions, decision.actions);
    }

    duel::Library library;
    std::unique_ptr<Games> own_games;
    Path file;
    Update decision;
    std::vector<std::string> original;
};

TEST_F(ChangedCards, LeaveTheReplayAndTheSaveAsTheyWere) {
    expect_the_original_match();
}

TEST_F(ChangedCards, DoSoEvenForAJournalWithoutItsPool) {
    std::filesystem::remove_all(journals / "pools");
    expect_the_original_match();
}

}  // namespace
}  // namespace cardhall::test
