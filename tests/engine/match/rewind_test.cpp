// Undo in the shipped games. CARDHALL_MATCHES=N tries N seeded matches of each.

#include <gmock/gmock.h>

#include "engine/match/replay.hpp"
#include "tests/engine/match/random_match.hpp"
#include "tests/support/games.hpp"
#include "tests/support/journal_file.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::test {
namespace {

class Rewinding : public testing::TestWithParam<GameId> {
protected:
    /// Random seats can pass a Rummy deal back and forth for a very long time.
    static constexpr std::size_t most_moves = 400;

    static std::uint64_t matches() {
        const char* wanted = std::getenv("CARDHALL_MATCHES");
        return wanted == nullptr ? 3 : std::stoull(wanted);
    }

    /// All that anyone is told, less the number of the decision, which only rises.
    static std::vector<Update> standings(const RandomMatch& game) {
        std::vector<Update> all;
        for (const Viewer viewer : game.viewers()) {
            all.push_back(game.match.standing(viewer));
            all.back().decision = {};
        }
        return all;
    }

    /// Makes the moves of `steps` again, and expects their events: so what no view shows, such as
    /// the random stream, was restored too.
    static void redo(Match& match, std::span<const RecordedStep> steps) {
        for (const RecordedStep& step : steps) {
            ASSERT_FALSE(match.submit(step.seat.value(),
                                      {match.decision(), step.action, step.is_automatic}));
            ASSERT_EQ(match.last_events(), step.events);
        }
    }
};

TEST_P(Rewinding, AtEveryDecisionRestoresTheStateAndEveryView) {
    for (std::uint64_t seed = 0; seed < matches(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        RandomMatch game(GetParam(), seed);
        Match& match = game.match;
        std::vector<std::vector<Update>> history{standings(game)};
        std::map<Seat, std::size_t> last_own;  // the step before each seat's last own move
        while (match.to_act() && history.size() < most_moves) {
            const Seat mover = *match.to_act();
            const Intent intent = game.pick();
            if (!intent.is_automatic) last_own[mover] = history.size() - 1;
            ASSERT_FALSE(match.submit(mover, intent));
            history.push_back(standings(game));

            const Seat asker = match.to_act().value_or(mover);
            const auto steps = match.way_back(asker, match.decision());
            ASSERT_EQ(steps.has_value(), last_own.contains(asker));
            if (!steps) continue;
            const std::span<const RecordedStep> last = match.recording().steps().last(*steps);
            const std::vector<RecordedStep> undone(last.begin(), last.end());
            const DecisionId before = match.decision();
            ASSERT_TRUE(match.rewind(*steps));
            ASSERT_GT(match.decision(), before);
            ASSERT_EQ(match.to_act(), asker);
            ASSERT_EQ(standings(game), history.at(last_own[asker]));
            ASSERT_NO_FATAL_FAILURE(redo(match, undone));
            ASSERT_EQ(standings(game), history.back());
        }
        ASSERT_GT(history.size(), 20U);

        const std::vector<RecordedStep> whole(match.recording().steps().begin() + 1,
                                              match.recording().steps().end());
        for (history.pop_back(); !history.empty(); history.pop_back()) {
            ASSERT_TRUE(match.rewind(1));
            ASSERT_EQ(standings(game), history.back());
        }
        EXPECT_FALSE(match.rewind(1)) << "the deal stands";
        redo(match, whole);
    }
}

TEST_P(Rewinding, IsInTheJournalWhichStillVerifies) {
    const ScratchFolder folder;
    RandomMatch game(GetParam(), 7, folder.path());
    for (int round = 0; round < 6; ++round) {
        game.play(12);
        ASSERT_TRUE(game.match.rewind(1 + game.random.below(9)));
    }
    const Journal journal = read_journal(game.match.journal_path().value()).value();
    const Result<Match> again = rerun(journal, *game.ruleset);
    ASSERT_TRUE(again) << in_english(again.error());
    for (const Viewer viewer : game.viewers())
        EXPECT_EQ(again->catch_up(viewer, {}), game.match.catch_up(viewer, {}));
    EXPECT_EQ(Recording::of(journal).value().steps().size(), game.match.recording().steps().size());
}

INSTANTIATE_TEST_SUITE_P(Games, Rewinding, testing::ValuesIn(enum_values<GameId>),
                         [](const auto& game) { return std::string(name_of(game.param)); });

}  // namespace
}  // namespace cardhall::test
