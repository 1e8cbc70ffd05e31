// What holds for the study of any game.

#include <gmock/gmock.h>

#include "engine/inspect/match_trace.hpp"
#include "engine/inspect/queries.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/match/random_match.hpp"
#include "tests/support/games.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

class Tracing : public testing::TestWithParam<GameId> {
protected:
    Tracing() { game.play(120); }

    [[nodiscard]] std::unique_ptr<MatchTrace> study_of(
        const Recording& recording, Viewer viewer, Language language = Language::english) const {
        std::unique_ptr<MatchTrace> trace =
            game.ruleset->trace(recording, viewer, {catalogue_of(language), {}});
        trace->follow();
        return trace;
    }
    [[nodiscard]] Journal journal() const {
        return read_journal(game.match.journal_path().value()).value();
    }
    static std::vector<std::string> texts(const MatchTrace& trace) {
        std::vector<std::string> all;
        for (const LoggedStep& step : trace.steps()) {
            for (const LogEntry& entry : step.entries) all.push_back(entry.text + entry.result);
        }
        return all;
    }

    static void expect_worded(const MatchTrace& trace, Instant at) {
        const Snapshot snapshot = trace.snapshot(at);
        for (const Reading& fact : snapshot.facts) EXPECT_TRUE(is_worded(fact.label + fact.now));
        for (const SeatList& seat : snapshot.seats) {
            for (const ZoneList& zone : seat.zones) {
                EXPECT_TRUE(is_worded(zone.title));
                EXPECT_LE(zone.cards.size(), zone.count);
                if (zone.cards.empty()) continue;
                const CardRow& card = zone.cards.back();
                EXPECT_TRUE(is_worded(card.name));
                const std::optional<CardDetails> details = trace.details(at, card.place);
                ASSERT_EQ(details.has_value(), !card.id.empty());
                if (!details) continue;
                for (const std::string& why : details->hindrances) EXPECT_TRUE(is_worded(why));
                for (const Modifier& one : details->modifiers) EXPECT_TRUE(is_worded(one.expiry));
            }
        }
    }

    ScratchFolder folder;
    RandomMatch game{GetParam(), 4, folder.path()};
};

TEST_P(Tracing, EveryStepIsATreeOfCausesInWords) {
    for (const Language language : test::both_languages) {
        for (const Viewer viewer : {Viewer::at(Seat{1}), Viewer::all_seeing()}) {
            const auto trace = study_of(game.match.recording(), viewer, language);
            EXPECT_EQ(trace->trouble(), "");
            ASSERT_EQ(trace->steps().size(), game.match.recording().steps().size());
            for (std::size_t s = 0; s < trace->steps().size(); ++s) {
                const LoggedStep& step = trace->steps()[s];
                EXPECT_TRUE(step.is_traced);
                for (std::size_t i = 0; i < step.entries.size(); ++i) {
                    const LogEntry& entry = step.entries[i];
                    // A moment is named as packs write it, which may be with an underscore.
                    std::string text = entry.text;
                    if (text.find(" (") != std::string::npos ||
                        text.find("（") != std::string::npos)
                        std::erase(text, '_');
                    ASSERT_TRUE(is_worded(text)) << entry.name;
                    ASSERT_EQ(entry.parent.has_value(), i > 0);
                    ASSERT_TRUE(i == 0 || entry.parent < i);
                    EXPECT_EQ(causes_of(step, i).front(), 0U);
                    if (game.random.below(40) == 0) expect_worded(*trace, {s, i});
                }
            }
        }
    }
}

TEST_P(Tracing, EndsOnTheMatchsOwnView) {
    for (const Viewer viewer : game.viewers()) {
        const auto trace = study_of(game.match.recording(), viewer);
        EXPECT_EQ(trace->update({trace->steps().size() - 1}).view,
                  game.match.standing(viewer).view);
    }
}

TEST_P(Tracing, FollowsAnUndoAndTheMovesAfterIt) {
    const auto trace = study_of(game.match.recording(), Viewer::all_seeing());
    const std::size_t steps = trace->steps().size();
    ASSERT_TRUE(game.match.rewind(20));
    game.play(30);
    EXPECT_EQ(trace->follow(), steps - 20);
    EXPECT_EQ(texts(*trace), texts(*study_of(game.match.recording(), Viewer::all_seeing())));
}

TEST_P(Tracing, ASeatSeesNoOtherHand) {
    const auto trace = study_of(game.match.recording(), Viewer::at(Seat{0}));
    for (const SeatList& seat : trace->snapshot({0}).seats) {
        if (!seat.seat) continue;
        const auto hand = std::ranges::find(seat.zones, "hand", &ZoneList::name);
        ASSERT_NE(hand, seat.zones.end());
        const auto named = std::ranges::count_if(
            hand->cards, [](const CardRow& card) { return !card.id.empty(); });
        // Whoever opens in Big Two is known to hold the lowest card.
        if (seat.seat != Seat{0}) EXPECT_LE(named, GetParam() == GameId::bigtwo ? 1 : 0);
        if (seat.seat == Seat{0}) EXPECT_EQ(static_cast<std::size_t>(named), hand->count);
    }
    for (const LogEntry& entry : trace->steps()[0].entries) EXPECT_FALSE(entry.shuffle);
}

TEST_P(Tracing, AGuestsOwnRecordPutsEachMoveDownToWhoeverMadeIt) {
    Journal heard = journal();
    for (Record& record : heard.records) {
        if (record.type != RecordType::action) continue;
        record.seat.reset();
        record.action = {};
    }
    heard.header.viewer = Viewer::at(Seat{0});
    for (Record& record : heard.records)
        record.views.resize(std::min<std::size_t>(record.views.size(), 1));
    const Recording recording = Recording::of(heard).value();
    const auto trace = study_of(recording, Viewer::at(Seat{0}));
    ASSERT_EQ(trace->steps().size(), game.match.recording().steps().size());
    for (std::size_t i = 1; i < trace->steps().size(); ++i) {
        const std::string& text = trace->steps()[i].entries[0].text;
        const Seat mover = game.match.recording().steps()[i].seat.value();
        if (text.starts_with("Player "))
            EXPECT_THAT(text, testing::StartsWith("Player " + std::to_string(index_of(mover) + 1)));
    }
}

TEST_P(Tracing, AShuffleIsShownSwapBySwap) {
    const auto trace = study_of(game.match.recording(), Viewer::all_seeing());
    const std::vector<LogEntry>& entries = trace->steps()[0].entries;
    const auto entry =
        std::ranges::find_if(entries, [](const LogEntry& one) { return one.shuffle.has_value(); });
    ASSERT_NE(entry, entries.end());
    const Shuffle& shuffle = *entry->shuffle;
    EXPECT_EQ(shuffle.swaps.size(), shuffle.before.size() - 1);
    EXPECT_EQ(shuffle.after(0), shuffle.before);

    // The top card is dealt, so it is in some hand.
    const std::string top = shuffle.after(shuffle.swaps.size()).back();
    const Snapshot dealt = trace->snapshot({0});
    EXPECT_TRUE(std::ranges::any_of(dealt.seats, [&](const SeatList& seat) {
        const auto hand = std::ranges::find(seat.zones, "hand", &ZoneList::name);
        return hand != seat.zones.end() && std::ranges::count(hand->cards, top, &CardRow::name) > 0;
    })) << top;
}

TEST_P(Tracing, WhenTheRulesGiveOtherEventsItSaysSoAndShowsThoseRecorded) {
    Journal altered = journal();
    altered.header.key = RandomKey::from_seed(99, "another");
    const Recording recording = Recording::of(altered).value();
    const auto trace = study_of(recording, Viewer::at(Seat{0}));
    EXPECT_THAT(trace->trouble(), testing::HasSubstr("other events than were recorded"));
    ASSERT_EQ(trace->steps().size(), recording.steps().size());
    EXPECT_FALSE(trace->steps().back().is_traced);
    EXPECT_FALSE(trace->scenario(3));
    const Instant last{trace->steps().size() - 1};
    EXPECT_THAT(
        changes_between(study_of(game.match.recording(), Viewer::at(Seat{0}))->snapshot({0}),
                        trace->snapshot({0}), catalogue_of(Language::english)),
        testing::IsEmpty());
    expect_worded(*trace, last);
}

INSTANTIATE_TEST_SUITE_P(Games, Tracing, testing::ValuesIn(enum_values<GameId>),
                         [](const auto& game) { return std::string(name_of(game.param)); });

}  // namespace
}  // namespace cardhall::test
