#include <gmock/gmock.h>

#include "engine/core/held_file.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/games/duel/run/bot_run.hpp"
#include "engine/games/duel/run/course_reader.hpp"
#include "engine/games/duel/run/fight.hpp"
#include "engine/games/duel/run/improvement.hpp"
#include "engine/games/duel/run/wording.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "engine/record/record_file.hpp"
#include "engine/replays/archive.hpp"
#include "engine/review/played_moves.hpp"
#include "tests/support/client.hpp"
#include "tests/support/games.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/scratch_folder.hpp"

namespace cardhall::duel::run {
namespace {

using testing::HasSubstr;

constexpr std::string_view small_course = R"({"runs": {"stroll": {
  "name": "Stroll", "packs": "core",
  "acts": {"name": "The lane", "floors": [["camp"]]},
  "difficulties": {"name": "Gentle"},
  "heroes": {"hero": "core/ysolde", "health": 12, "deck": {"core/quarry_ox": 11}},
  "treasures": {"id": "mug", "name": "Mug", "art": {"glyph": "frog"},
                "abilities": {"on": "phase_entered", "phase": "end", "resolve": {"do": "armor", "amount": 1}}},
  "opponents": {"id": "toad", "name": "Toad", "act": 1, "rank": "boss", "health": 5, "power": "core/sow",
                "art": {"glyph": "frog"}, "deck": {"core/brace": 10}}}}})";

class Runs : public testing::Test {
protected:
    using Run = run::Run;  // in place of the function that every test has

    [[nodiscard]] static const Course& built_in_course() {
        static const Course read =
            read_courses(read_installed_packs(assets_folder(), std::nullopt)).sound.at(0);
        return read;
    }
    [[nodiscard]] Courses courses_with(std::string text, std::string_view from = {},
                                       std::string_view to = {}) const {
        text.replace(text.find(from), from.size(), to);
        data.write("packs/lane/run.json", text);
        return read_courses(read_installed_packs(assets_folder(), data.path()));
    }
    [[nodiscard]] static bool is_fighting(const Run& run) {
        return !run.tasks.empty() && run.tasks.front().kind == TaskKind::fight;
    }
    /// One random choice, or a win.
    void step(Run& run, RandomStream& random) const {
        is_fighting(run) ? finish_fight(course, run, {{Seat{0}}})
                         : choose(course, run, random.pick(choices_in(course, run)));
    }
    [[nodiscard]] Run at_first_fight(std::size_t difficulty = 0) const {
        Run run = begin_run(course, 0, difficulty, 7);
        while (!is_fighting(run)) choose(course, run, choices_in(course, run).front());
        return run;
    }

    const Course& course = built_in_course();
    const Pool& pool = *course.pool;
    test::ScratchFolder data;
};

TEST_F(Runs, TheGamesOwnCourseIsWholeInBothLanguages) {
    EXPECT_EQ(std::ranges::count(course.opponents, StopKind::boss, &Opponent::rank), 6);
    EXPECT_EQ(course.opponents.size(), 30U);
    EXPECT_EQ(std::ranges::count(course.treasures, true, &Treasure::is_offered), 30);
    EXPECT_EQ(course.events.size(), 12U);
    EXPECT_EQ(course.difficulties.size(), 5U);
    for (const Language language : {Language::english, test::chinese}) {
        const Catalogue& catalogue = catalogue_of(language);
        for (const CardId id : pool.card_ids()) {
            EXPECT_NE(pool[id].noun.name.only_in(language), "") << pool[id].id;
            EXPECT_THAT(rules_text(pool, catalogue, id).body,
                        testing::Not(testing::ContainsRegex("[{}_]")))
                << pool[id].id;
        }
        for (const Opponent& one : course.opponents) EXPECT_NE(one.about.only_in(language), "");
        for (const Encounter& event : course.events) {
            EXPECT_NE(event.text.only_in(language), "");
            for (const Answer& answer : event.answers) {
                EXPECT_NE(answer.text.only_in(language), "");
                EXPECT_THAT(answer_effects(pool, catalogue, answer),
                            testing::Not(testing::ContainsRegex("[{}]|run\\.")));
            }
        }
    }
}

TEST_F(Runs, AnAnswerSaysAllThatItDoes) {
    const auto effects = [&](std::string_view event, std::size_t answer) {
        return answer_effects(pool, catalogue_of(Language::english),
                              course.event(event)->answers.at(answer));
    };
    EXPECT_EQ(effects("tinkers_cart", 0), "Improve 2 cards. Lose 2 health.");
    EXPECT_EQ(effects("wishing_well", 0), "Heads: Take a treasure. Tails: Lose 3 health.");
}

TEST_F(Runs, AKillAtAnyStepLosesNothingAndTheSameChoicesGiveTheSameRun) {
    const Path file = saved_run_path(data.path());
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        RandomStream random(RandomKey::from_seed(seed, "choices"));
        RandomStream same = random;
        Run unbroken = begin_run(course, seed % course.heroes.size(), seed % 5, seed);
        unbroken.version = Run::newest;
        ASSERT_TRUE(HeldFile<Run>::open(file)->save(
            begin_run(course, seed % course.heroes.size(), seed % 5, seed)));
        while (unbroken.fate == Fate::open) {
            HeldFile<Run> held = HeldFile<Run>::open(file).value();
            Run run = held.value()->value();
            ASSERT_TRUE(check_run(course, run));
            ASSERT_EQ(run, unbroken);
            step(run, same);
            step(unbroken, random);
            ASSERT_TRUE(held.save(run));
        }
        EXPECT_EQ(unbroken.fate, Fate::cleared);
        EXPECT_THAT(unbroken.wins, testing::AllOf(testing::Ge(9), testing::Le(12)));
    }
}

TEST_F(Runs, EveryStopCanBeReachedAndNoTwoWaysCross) {
    for (std::uint32_t seed = 0; seed < 50; ++seed) {
        for (const Map& map : begin_run(course, 0, 0, seed).maps) {
            for (std::size_t floor = 0; floor + 1 < map.size(); ++floor) {
                std::vector<std::size_t> reached;
                for (const Stop& stop : map[floor])
                    std::ranges::copy(stop.next, std::back_inserter(reached));
                EXPECT_TRUE(std::ranges::is_sorted(reached));
                EXPECT_EQ(std::set(reached.begin(), reached.end()).size(), map[floor + 1].size());
            }
        }
    }
}

TEST_F(Runs, ALossEndsItAndADrawIsFoughtAgainWithOtherCards) {
    Run run = at_first_fight();
    const std::uint64_t seed = fight_in(course, run, "", Language::english).seed;
    finish_fight(course, run, {});
    ASSERT_TRUE(is_fighting(run));
    EXPECT_NE(fight_in(course, run, "", Language::english).seed, seed);
    finish_fight(course, run, {{Seat{1}}});
    EXPECT_EQ(run.fate, Fate::lost);
    EXPECT_THAT(choices_in(course, run), testing::IsEmpty());
}

TEST_F(Runs, AnImprovedCardGainsByItsTypeAndCost) {
    const auto better = [&](std::string_view id) -> const Definition& {
        return pool[improved_form(pool, course.card(id))];
    };
    EXPECT_EQ(better("core/alley_mouse").attack, 3);
    EXPECT_EQ(better("core/quarry_ox").health, 7);
    EXPECT_EQ(better("core/quarry_ox").name(Language::english), "Quarry Ox+");
    EXPECT_EQ(better("core/hot_poker").attack, 2);
    EXPECT_EQ(better("core/hailstone").cost, 1);
    EXPECT_EQ(better("core/brace").id, "") << "an instant costs at least 1";
    EXPECT_EQ(better("core/quarry_ox+").id, "");
}

TEST_F(Runs, AHeroHasTheRunsHealthAndItsTreasuresAbilities) {
    Run run = at_first_fight();
    run.health = 17;
    run.treasures = {"core/watch_whistle"};
    const SeriesMatch fight = fight_in(course, run, "", Language::english);
    const std::shared_ptr<const Pool> cards = pool_of(*fight.ruleset);
    State state = Duel::start(
        *cards, std::array{deck_of(course, run), course.opponent(run.stop().subject)->deck}, {},
        nullptr);
    EXPECT_EQ(state.hero(Seat{0}).health(), 17);
    for (std::vector<Action> moves; state.flow.turn < 5;) {
        Duel::legal(*cards, state, moves);
        Duel::apply(*cards, state,
                    *std::ranges::find_if(moves,
                                          [](const Action& move) {
                                              return move.card == Handle::none &&
                                                     move.targets.empty();
                                          }),
                    nullptr);
    }
    ASSERT_EQ(state[Seat{0}].count(Zone::battlefield), 1U);
    EXPECT_EQ(state[state[Seat{0}].row(Zone::battlefield)[0]].id, course.card("core/watchman"));
    EXPECT_EQ(state[Seat{1}].count(Zone::battlefield), 0U);
}

TEST_F(Runs, EveryOpponentAndTreasurePlaysWithinTheRules) {
    Run run = at_first_fight(3);
    for (std::size_t i = 0; i < course.opponents.size(); ++i) {
        run.maps[0][0][run.path[0]].subject = pool[course.opponents[i].deck.hero].id;
        run.treasures.clear();
        for (std::size_t more = 0; more < 10; ++more)
            run.treasures.push_back(
                pool[course.treasures[(i + 3 * more) % course.treasures.size()].card].id);
        const SeriesMatch fight = fight_in(course, run, "", Language::english);
        const PlayoutResult played =
            fight.ruleset
                ->play_out({.bots = {BotLevel::easy, BotLevel::easy},
                            .entries = {fight.entrants[0].entry, fight.entrants[1].entry},
                            .seed = i,
                            .check = true})
                .value();
        EXPECT_FALSE(played.violation) << in_english(*played.violation);
        EXPECT_EQ(played.chains_cut, 0);
    }
}

TEST_F(Runs, ADuelGoesOnAfterAKillHasNoUndoAndCanBeReviewed) {
    const Games games = test::games_with(test::built_in_library(), data.path());
    const SeriesMatch fight = fight_in(course, at_first_fight(), "Ana", Language::english);
    const TableOptions options{.journal_folder = data.path() / "journals"};
    test::Client first{open_series_match(fight, "", games, options).value()};
    ASSERT_TRUE(test::eventually([&] {
        first.poll();
        if (first.update.decision > DecisionId{8} && !first.update.actions.empty()) return true;
        first.play();
        return false;
    }));
    first.authority->undo(first.update.decision);
    first.poll();
    EXPECT_EQ(test::only<Refused>(first.notices).at(0).reason.key, "refusal.series_undo");
    const Path journal = *first.authority->sandbox()->journal();
    first.authority.reset();
    EXPECT_FALSE(match_to_continue(journal.parent_path(), {}))
        << "the menu would offer it as practice";

    test::Client second{
        open_series_match(fight, journal.filename().string(), games, options).value()};
    second.poll();
    EXPECT_EQ(second.update.view, first.update.view);
    EXPECT_EQ(second.roster.players.at(1).name, fight.entrants[1].name);
    second.authority->concede();
    second.authority.reset();
    std::filesystem::remove_all(journal.parent_path() / "pools");
    const OpenedJournal opened = open_journal(journal, games).value();
    EXPECT_THAT(played_moves(opened.recording, *opened.ruleset).value(),
                testing::Not(testing::IsEmpty()));
    EXPECT_THAT(update_record(data.path(), games).matches, testing::IsEmpty())
        << "it counts in its run";
}

TEST_F(Runs, NobodyCanAskARoomForAHeroWithTreasures) {
    Games games = test::games_with(test::built_in_library(), data.path());
    EXPECT_FALSE(games.ruleset({"duel", {R"({"heroes":[{"hero":"core/ysolde","health":99}]})"}}));
}

TEST_F(Runs, ClearingOpensTheNextDifficultyAndIsRecordedOnce) {
    const Games games = test::games_with(test::built_in_library(), data.path());
    Run run = begin_run(course, 0, 1, 3);
    const auto open_after = [&](const std::string& id, Fate fate) {
        run.id = id;
        run.fate = fate;
        EXPECT_TRUE(add_to_record(data.path(), result_of(run)));
        return open_difficulties(course, update_record(data.path(), games).series);
    };
    EXPECT_EQ(open_after("a", Fate::lost), 1U);
    EXPECT_EQ(open_after("b", Fate::cleared), 3U);
    EXPECT_EQ(open_after("b", Fate::cleared), 3U);
    EXPECT_EQ(update_record(data.path(), games).series.size(), 2U);
}

TEST_F(Runs, TheDeckThatIsKeptIsLegalAndHasThePlainFormsOfItsCards) {
    Run run = begin_run(course, 0, 0, 3);
    run.deck = {"core/ashkarra+", "core/ashkarra", "core/blister", "core/barrow_giant+"};
    const Library& library = test::built_in_library();
    const Deck deck = deck_to_keep(course, run, library);
    EXPECT_THAT(deck_problems(*library.pool, deck), testing::IsEmpty());
    EXPECT_THAT(deck.cards, testing::IsSupersetOf({library.pool->called("core/ashkarra")[0],
                                                   library.pool->called("Barrow Giant")[0]}));
}

TEST_F(Runs, APackCanShipACourse) {
    const Courses courses = courses_with(std::string(small_course));
    ASSERT_THAT(courses.problems, testing::IsEmpty());
    const Course& lane = courses.sound.at(1);
    EXPECT_EQ(lane.id, "lane/stroll");
    draft::Ratings ratings;
    ratings.set(lane.card("core/quarry_ox"), 0);
    const Run end = bot_run(lane, begin_run(lane, 0, 0, 1), BotLevel::normal, ratings, {});
    EXPECT_EQ(end.fate, Fate::cleared);
    EXPECT_THAT(end.deck, testing::Contains("core/quarry_ox+"));
    EXPECT_THAT(in_english(check_run(course, end).error()), HasSubstr("lane/toad"));
}

TEST_F(Runs, AFaultInACourseIsNamedAndLeavesOutOnlyThatCourse) {
    for (const auto& [from, to, cause] : std::initializer_list<std::array<std::string_view, 3>>{
             {"quarry_ox", "quary_ox", "quary_ox"},
             {R"("rank": "boss")", R"("rank": "elite")",
              R"(act 1 needs something of the kind "boss")"},
             {R"([["camp"]])", R"([["event"]])", R"("event")"},
             {R"("core/brace": 10)", R"("core/brace": 9)", "10 to 60"},
             {R"("core/brace")", R"("core/sow")", "cannot be in a deck"},
             {R"("on": "phase_entered", "phase": "end")", R"("on": "played")", "is no treasure"},
             {R"("amount": 1)", R"("amuont": 1)", "run.json: line 7"},
             {R"("difficulties")", R"("difficulty")", "difficulties"},
             {R"("packs": "core")", R"("packs": ["core", "gone"])", "gone"}}) {
        const Courses courses = courses_with(std::string(small_course), from, to);
        EXPECT_EQ(courses.sound.size(), 1U) << to;
        ASSERT_THAT(courses.problems, testing::Not(testing::IsEmpty())) << to;
        EXPECT_THAT(in_english(courses.problems[0]), HasSubstr(std::string(cause)));
    }
}

TEST_F(Runs, ASavedRunIsHeldByOneProgramAndADamagedOneIsRefused) {
    const Path file = saved_run_path(data.path());
    HeldFile<Run> held = HeldFile<Run>::open(file).value();
    EXPECT_THAT(in_english(HeldFile<Run>::open(file).error()),
                HasSubstr("another Cardhall window"));
    data.write("saves/run.json", R"({"cardhall_run": 2})");
    EXPECT_THAT(in_english(HeldFile<Run>::read(file).error()), HasSubstr("version"));
    ASSERT_TRUE(held.set_aside());
    EXPECT_TRUE(std::filesystem::exists(data.path() / "saves" / "run.old"));
    for (const auto damage : std::initializer_list<void (*)(Run&)>{
             [](Run& run) { run.act = 3; }, [](Run& run) { run.path = {7}; },
             [](Run& run) { run.path.clear(); }, [](Run& run) { run.difficulty = 9; },
             [](Run& run) { run.maps[1][0][0].next = {5}; },
             [](Run& run) { run.treasures = {"core/quarry_ox"}; },
             [](Run& run) { run.deck = {"core/sow"}; }}) {
        Run run = at_first_fight();
        damage(run);
        EXPECT_FALSE(check_run(course, run));
    }
}

}  // namespace
}  // namespace cardhall::duel::run
