// What holds for the study of any game.

#include <gmock/gmock.h>

#include "engine/study/queries.hpp"
#include "engine/study/study.hpp"
#include "tests/engine/duel/fixtures.hpp"
#include "tests/engine/match/random_match.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

class Studying : public testing::TestWithParam<GameId> {
protected:
    Studying() { game.play(120); }

    [[nodiscard]] std::unique_ptr<Study> study_of(const Recording& recording, Viewer viewer,
                                                  Language language = Language::english) const {
        std::unique_ptr<Study> study =
            game.ruleset->study(recording, viewer, {shipped_catalogue(language), {}});
        study->follow();
        return study;
    }
    [[nodiscard]] Journal journal() const {
        return read_journal(game.match.journal_path().value()).value();
    }
    static std::vector<std::string> texts(const Study& study) {
        std::vector<std::string> all;
        for (const LoggedStep& step : study.steps()) {
            for (const LogEntry& entry : step.entries) all.push_back(entry.text + entry.result);
        }
        return all;
    }

    static void expect_worded(const Study& study, Instant at) {
        const Still still = study.still(at);
        for (const Reading& fact : still.facts) EXPECT_TRUE(is_worded(fact.label + fact.now));
        for (const SeatList& seat : still.seats) {
            for (const ZoneList& zone : seat.zones) {
                EXPECT_TRUE(is_worded(zone.title));
                EXPECT_LE(zone.cards.size(), zone.count);
                if (zone.cards.empty()) continue;
                const CardRow& card = zone.cards.back();
                EXPECT_TRUE(is_worded(card.name));
                const std::optional<CardSheet> sheet = study.sheet(at, card.place);
                ASSERT_EQ(sheet.has_value(), !card.id.empty());
                if (!sheet) continue;
                for (const std::string& why : sheet->hindrances) EXPECT_TRUE(is_worded(why));
                for (const Modifier& one : sheet->modifiers) EXPECT_TRUE(is_worded(one.expiry));
            }
        }
    }

    ScratchFolder folder;
    RandomMatch game{GetParam(), 4, folder.path()};
};

TEST_P(Studying, EveryStepIsATreeOfCausesInWords) {
    for (const Language language : enum_values<Language>) {
        for (const Viewer viewer : {Viewer::at(Seat{1}), Viewer::all_seeing()}) {
            const auto study = study_of(game.match.recording(), viewer, language);
            EXPECT_EQ(study->trouble(), "");
            ASSERT_EQ(study->steps().size(), game.match.recording().steps().size());
            for (std::size_t s = 0; s < study->steps().size(); ++s) {
                const LoggedStep& step = study->steps()[s];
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
                    if (game.random.below(40) == 0) expect_worded(*study, {s, i});
                }
            }
        }
    }
}

TEST_P(Studying, EndsOnTheMatchsOwnView) {
    for (const Viewer viewer : game.viewers()) {
        const auto study = study_of(game.match.recording(), viewer);
        EXPECT_EQ(study->update({study->steps().size() - 1}).view,
                  game.match.standing(viewer).view);
    }
}

TEST_P(Studying, FollowsAnUndoAndTheMovesAfterIt) {
    const auto study = study_of(game.match.recording(), Viewer::all_seeing());
    const std::size_t steps = study->steps().size();
    ASSERT_TRUE(game.match.rewind(20));
    game.play(30);
    EXPECT_EQ(study->follow(), steps - 20);
    EXPECT_EQ(texts(*study), texts(*study_of(game.match.recording(), Viewer::all_seeing())));
}

TEST_P(Studying, ASeatSeesNoOtherHand) {
    const auto study = study_of(game.match.recording(), Viewer::at(Seat{0}));
    for (const SeatList& seat : study->still({0}).seats) {
        if (!seat.seat) continue;
        const auto hand = std::ranges::find(seat.zones, "hand", &ZoneList::name);
        ASSERT_NE(hand, seat.zones.end());
        const auto named = std::ranges::count_if(
            hand->cards, [](const CardRow& card) { return !card.id.empty(); });
        // Whoever opens in Big Two is known to hold the lowest card.
        if (seat.seat != Seat{0}) EXPECT_LE(named, GetParam() == GameId::bigtwo ? 1 : 0);
        if (seat.seat == Seat{0}) EXPECT_EQ(static_cast<std::size_t>(named), hand->count);
    }
    for (const LogEntry& entry : study->steps()[0].entries) EXPECT_FALSE(entry.shuffle);
}

TEST_P(Studying, AGuestsOwnRecordPutsEachMoveDownToWhoeverMadeIt) {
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
    const auto study = study_of(recording, Viewer::at(Seat{0}));
    ASSERT_EQ(study->steps().size(), game.match.recording().steps().size());
    for (std::size_t i = 1; i < study->steps().size(); ++i) {
        const std::string& text = study->steps()[i].entries[0].text;
        const Seat mover = game.match.recording().steps()[i].seat.value();
        if (text.starts_with("Player "))
            EXPECT_THAT(text, testing::StartsWith("Player " + std::to_string(index_of(mover) + 1)));
    }
}

TEST_P(Studying, AShuffleIsShownSwapBySwap) {
    const auto study = study_of(game.match.recording(), Viewer::all_seeing());
    const std::vector<LogEntry>& entries = study->steps()[0].entries;
    const auto entry =
        std::ranges::find_if(entries, [](const LogEntry& one) { return one.shuffle.has_value(); });
    ASSERT_NE(entry, entries.end());
    const Shuffle& shuffle = *entry->shuffle;
    EXPECT_EQ(shuffle.swaps.size(), shuffle.before.size() - 1);
    EXPECT_EQ(shuffle.after(0), shuffle.before);

    // The top card is dealt, so it is in some hand.
    const std::string top = shuffle.after(shuffle.swaps.size()).back();
    const Still dealt = study->still({0});
    EXPECT_TRUE(std::ranges::any_of(dealt.seats, [&](const SeatList& seat) {
        const auto hand = std::ranges::find(seat.zones, "hand", &ZoneList::name);
        return hand != seat.zones.end() && std::ranges::count(hand->cards, top, &CardRow::name) > 0;
    })) << top;
}

TEST_P(Studying, WhenTheRulesGiveOtherEventsItSaysSoAndShowsThoseRecorded) {
    Journal altered = journal();
    altered.header.key = RandomKey::from_seed(99, "another");
    const Recording recording = Recording::of(altered).value();
    const auto study = study_of(recording, Viewer::at(Seat{0}));
    EXPECT_THAT(study->trouble(), testing::HasSubstr("other events than were recorded"));
    ASSERT_EQ(study->steps().size(), recording.steps().size());
    EXPECT_FALSE(study->steps().back().is_traced);
    EXPECT_FALSE(study->scenario(3));
    const Instant last{study->steps().size() - 1};
    EXPECT_THAT(changes_between(study_of(game.match.recording(), Viewer::at(Seat{0}))->still({0}),
                                study->still({0}), shipped_catalogue(Language::english)),
                testing::IsEmpty());
    expect_worded(*study, last);
}

INSTANTIATE_TEST_SUITE_P(Games, Studying, testing::ValuesIn(enum_values<GameId>),
                         [](const auto& game) { return std::string(name_of(game.param)); });

}  // namespace
}  // namespace cardhall::test
