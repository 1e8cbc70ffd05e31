// The player's record, from real journals.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "engine/core/unicode.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/match/replay.hpp"
#include "engine/record/record_file.hpp"
#include "engine/record/record_report.hpp"
#include "engine/text/languages.hpp"
#include "tests/engine/replays/recorded_matches.hpp"
#include "tests/support/at_once.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/recorded.hpp"

namespace cardhall::test {
namespace {

using testing::HasSubstr;

struct TheRecord : RecordedMatches {
    /// Against an easy bot, with the first starter on both sides.
    Match duel() {
        const duel::Library& library = built_in_library();
        Match match = practice_match(*rules_of(GameId::duel), journals, 1,
                                     duel::entry_for(*library.pool, library.starters[0].deck));
        play_at_random(match, 6);
        return match;
    }
    void win() { duel().concede(Seat{1}); }
    void lose() { duel().concede(Seat{0}); }
    RecordReport report(const RecordFilter& filter = {}) {
        record = update_record(data.path(), games);
        return report_on(record.matches, filter, games, catalogue_of(Language::english));
    }
    std::string score(const RecordFilter& filter = {}) { return score_text(report(filter).score); }

    PlayerRecord record;
};

TEST_F(TheRecord, IsBuiltFromJournalsAndOutlivesThem) {
    win();
    win();
    lose();
    static_cast<void>(duel());
    practice_match(*rules_of(GameId::rummy), journals).concede(Seat{1});
    EXPECT_EQ(score(), "3–1");
    const std::string stored = text_of(record_path(data.path()));
    EXPECT_EQ(score({"duel"}), "2–1");
    EXPECT_EQ(text_of(record_path(data.path())), stored) << "no journal is entered twice";

    std::filesystem::remove_all(journals);
    const RecordReport kept = report();
    EXPECT_EQ(kept.score.played, 4);
    const duel::DeckFile& starter = built_in_library().starters[0];
    for (const Breakdown breakdown : {Breakdown::decks, Breakdown::opposing_decks}) {
        ASSERT_EQ(kept.by(breakdown).size(), 1U);
        EXPECT_EQ(kept.by(breakdown)[0].name, starter.name.in(Language::english));
        EXPECT_EQ(score_text(kept.by(breakdown)[0].score), "2–1");
    }
    EXPECT_EQ(kept.by(Breakdown::bots).at(0).id, "easy");
    EXPECT_EQ(best_bot_beaten(record.matches, {.id = starter.id, .list = "x"}), BotLevel::easy);
    EXPECT_EQ(best_bot_beaten(record.matches, {.id = "other", .list = "x"}), std::nullopt);
}

TEST_F(TheRecord, LeavesOutTheSandboxAndTellsUndosAndHintsApart) {
    {
        Match sandbox = duel();
        sandbox.mark_sandbox();
        sandbox.concede(Seat{1});
        Match undone = duel();
        undone.rewind(1);
        play_at_random(undone, 2);
        undone.concede(Seat{1});
        Match hinted = duel();
        hinted.note_hint();
        play_at_random(hinted, 1);
        const Path path = *hinted.journal_path();
        static_cast<void>(hinted.finish_journal());
        continue_match(path, games, {}).value()->concede();
        branch(duel().recording(), 3, *rules_of(GameId::duel),
               {undone.recording().header().players, DecisionId{1}, journals})
            .value()
            .concede(Seat{1});
    }
    const Score all = report().score;
    EXPECT_EQ(all, (Score{.played = 3, .won = 2, .lost = 1, .with_undos = 2, .with_hints = 1}));
    EXPECT_EQ(score({.only_unaided = true}), "0–0");
    EXPECT_EQ(report().by(Breakdown::decks).at(0).best_beaten, std::nullopt);
}

TEST_F(TheRecord, AResultThatIsTakenBackStandsUntilThereIsAnother) {
    std::optional<Match> match = duel();
    match->concede(Seat{0});
    EXPECT_EQ(score(), "0–1");
    match->rewind(1);
    const Path path = *match->journal_path();
    match.reset();
    EXPECT_EQ(score(), "0–1");
    match = rerun(parse_journal(text_of(path)).value(), *rules_of(GameId::duel)).value();
    match->resume(path);
    match->concede(Seat{1});
    EXPECT_EQ(report().score, (Score{.played = 1, .won = 1, .with_undos = 1}));
}

TEST_F(TheRecord, AFileThatAnEditorSavedOrDamagedLosesNothingElse) {
    win();
    lose();
    ASSERT_EQ(score(), "1–1");
    std::filesystem::remove_all(journals);
    std::string utf16 = "\xFF\xFE";
    for (const char32_t one : decode_utf8(text_of(record_path(data.path())) + "\n{oops}\n")) {
        if (one == '\n') utf16.append("\r\0", 2);
        utf16 += {static_cast<char>(one & 0xFFU), static_cast<char>(one >> 8U)};
    }
    data.write("record.jsonl", utf16);
    win();
    EXPECT_EQ(score(), "2–1");
    EXPECT_THAT(in_english(record.damage.value()), HasSubstr("line 4"));
    EXPECT_THAT(text_of(record_path(data.path())), HasSubstr("{oops}"));
    EXPECT_EQ(score(), "2–1");
}

TEST_F(TheRecord, OneOfALaterVersionIsLeftUntouched) {
    const Path file = data.write("record.jsonl", "{\"cardhall_record\":2}\n");
    win();
    EXPECT_EQ(score(), "1–0");
    EXPECT_THAT(in_english(record.unsaved.value()), HasSubstr("newer"));
    EXPECT_EQ(text_of(file), "{\"cardhall_record\":2}\n");
}

TEST_F(TheRecord, WritersAtOnceEachKeepTheirMatch) {
    for (int i = 0; i < many_writers; ++i) win();
    const std::vector<JournalFile> files = journals_in(journals);
    at_once([&](std::size_t i) { EXPECT_TRUE(add_to_record(data.path(), games, files[i].path)); });
    std::filesystem::remove_all(journals);
    EXPECT_EQ(score(), "12–0");
}

TEST_F(TheRecord, ACardPoolGoesWithItsLastReplay) {
    win();
    lose();
    const Path foreign = data.write("journals/pools/0123456789abcdef.json", "{}");
    data.write("journals/later.jsonl", "{\"cardhall_journal\":9,\"pool\":\"0123456789abcdef\"}\n");
    const Path pool = pool_path(journals, rules_of(GameId::duel)->pool_hash());
    Archive archive = listed_matches();
    const auto erase_a_duel = [&] {
        const auto found = std::ranges::find_if(
            archive.entries(), [](const Archive::Entry& one) { return !one.fullest.fault; });
        return archive.erase({{static_cast<std::size_t>(found - archive.entries().begin())}},
                             journals);
    };
    ASSERT_TRUE(erase_a_duel());
    EXPECT_TRUE(exists(pool));
    ASSERT_TRUE(erase_a_duel());
    EXPECT_FALSE(exists(pool));
    EXPECT_TRUE(exists(foreign)) << "a journal that cannot be read here still needs it";
}

TEST(RecordSums, ARoomsMatchCountsOnceAndOnlyForThoseWhoPlayedIt) {
    const std::vector<JournalFacts::Sitter> players{{"Ana"}, {"Bo"}};
    const Outcome second{{Seat{1}}};
    const std::array<JournalFacts, 4> facts{
        {{.journal = "own",
          .match = "m",
          .seat = Seat{1},
          .outcome = second,
          .players = players,
          .has_undo = true},
         {.journal = "hosts",
          .match = "m",
          .outcome = second,
          .players = players,
          .decks = {{"one"}, {"two"}},
          .has_every_move = true},
         {.journal = "other table",
          .match = "n",
          .outcome = second,
          .players = players,
          .has_every_move = true},
         {.journal = "watched", .match = "o", .outcome = second, .players = players}}};
    EXPECT_THAT(matches_in(facts), testing::ElementsAre(PlayedMatch{.result = MatchResult::won,
                                                                    .people = {"Ana"},
                                                                    .deck = {"two"},
                                                                    .opposing_deck = {"one"}}));
}

TEST_F(TheRecord, StreaksAndPeriodsFollowTheDates) {
    constexpr std::time_t noon = 1'798'718'400;  // of the last day of 2026
    std::vector<PlayedMatch> matches;
    for (const char result : std::string_view("WWWLWDWLL"))
        matches.push_back({.date = noon + std::ssize(matches) * 7 * 86'400,
                           .game = "duel",
                           .result = result == 'W'   ? MatchResult::won
                                     : result == 'L' ? MatchResult::lost
                                                     : MatchResult::drawn});
    const RecordReport sums = report_on(matches, {}, games, catalogue_of(Language::english));
    EXPECT_EQ(score_text(sums.score), "5–3–1");
    EXPECT_EQ(sums.streak, -2);
    EXPECT_EQ(sums.best_streak, 3);
    EXPECT_EQ(periods_of(sums, 57).scores.size(), 57U);
    const Periods weeks = periods_of(sums, 56);
    EXPECT_EQ(weeks.length, PeriodLength::week);
    ASSERT_EQ(weeks.scores.size(), 9U);
    EXPECT_EQ(day_text(weeks.scores[0].first), "2026-12-28");
    EXPECT_EQ(weeks.scores[3].second.lost, 1);
}

TEST(DeckLabels, ASavedDeckIsKnownThroughSmallChangesButOnlyAsThePlayersOwn) {
    duel::Library library = built_in_library();
    duel::DeckFile& saved = library.saved.emplace_back(library.starters[0]);
    saved.id = "mine";
    saved.deck.cards[0] = library.starters[1].deck.cards[0];
    duel::Deck older = saved.deck;
    older.cards[1] = older.cards[0];
    const auto id_of = [&](const duel::Deck& deck, DeckOwner owner) {
        return label_of(library, duel::entry_for(*library.pool, deck), owner).id;
    };
    EXPECT_EQ(id_of(library.starters[0].deck, DeckOwner::player), library.starters[0].id);
    EXPECT_EQ(id_of(older, DeckOwner::player), "saved/mine");
    EXPECT_EQ(id_of(older, DeckOwner::another), "");
}

}  // namespace
}  // namespace cardhall::test
