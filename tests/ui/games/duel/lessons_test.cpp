// The tutorial, the puzzles and the rule book.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/core/system.hpp"
#include "engine/games/duel/lessons/lesson.hpp"
#include "tests/rig/duel_moves.hpp"
#include "tests/rig/sdl_events.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

struct Learning : testing::Test {
    void await_move() {
        for (int i = 0; i < 50 && !(rig.client().table() && rig.model().takes_moves()); ++i) {
            rig.settle();
            if (rig.shows("lesson.next")) rig.click("lesson.next");
        }
    }
    void await_verdict() {
        for (int i = 0; i < 50 && !rig.shows("lesson.all"); ++i) rig.settle();
    }

    Rig rig{{}};
    Hand mouse{rig, Device::mouse};
};

struct TheTutorial : testing::TestWithParam<std::pair<Device, ui::Stops>> {};

TEST_P(TheTutorial, IsOfferedAtTheFirstStartAndCanBeFinished) {
    const ScratchFolder settings;
    {
        Rig rig({.settings_folder = settings.path()});
        rig.settings().stops = GetParam().second;
        Hand hand(rig, GetParam().first);
        hand.click("menu.welcome.start");
        bool has_answered = false;
        follow_lesson(rig, hand, [&] {
            has_answered |= rig.model().allows(duel::ActionKind::play) &&
                            !rig.model().view().board.chain.empty();
        });
        EXPECT_TRUE(has_answered);
        EXPECT_EQ(rig.model().view().board[Seat{1}].hero.at(0).health, 0);
        EXPECT_EQ(rig.model().playback.mismatches(), 0);
        hand.click("lesson.practise");
        EXPECT_TRUE(rig.shows("decks.start.practice"));
    }
    const Rig again({.settings_folder = settings.path()});
    EXPECT_FALSE(again.shows("menu.welcome.start"));
    EXPECT_THAT(again.settings().finished_lessons, testing::ElementsAre("tutorial"));
}

INSTANTIATE_TEST_SUITE_P(Devices, TheTutorial,
                         testing::Values(std::pair(Device::mouse, ui::Stops::never),
                                         std::pair(Device::gamepad, ui::Stops::always)),
                         [](const auto& info) { return std::string(name_of(info.param.first)); });

TEST_F(Learning, TheGuideTakesNoOtherMoveButAnyPlace) {
    rig.click("menu.welcome.start");
    await_move();
    rig.key(SDLK_e);
    rig.settle();
    EXPECT_EQ(rig.model().view().flow.turn, 4);
    rig.drag(rig.where(rig.card("Caravan Outrider")), {640, 380});
    rig.settle();
    await_move();
    rig.key(SDLK_e);
    rig.settle();
    await_move();
    rig.drag(rig.where(rig.card("Road Slinger")), {300, 380});
    rig.click(rig.card("Toll Keeper"));
    rig.settle();
    EXPECT_EQ(rig.model().view().board[Seat{0}].battlefield.at(0).handle,
              rig.card("Road Slinger").card);
    follow_lesson(rig, mouse, [] {});
    EXPECT_THAT(rig.settings().finished_lessons, testing::ElementsAre("tutorial"));
}

TEST_F(Learning, EachPuzzlesSolutionWinsAndLeadsToTheNext) {
    rig.click_through({"menu.learn", "puzzle.1"});
    const std::vector<duel::LessonHeading> puzzles = duel::list_puzzles(assets_folder());
    ASSERT_EQ(puzzles.size(), 12U);
    rig.settings().animation_speed = ui::AnimationSpeed::fastest;
    for (const duel::LessonHeading& puzzle : puzzles) {
        for (const Translated& text : {puzzle.title, puzzle.intro, puzzle.hint})
            EXPECT_THAT(text.texts(), testing::Each(testing::Not(testing::IsEmpty()))) << puzzle.id;
        rig.click_through({"hint.ask", "lesson.show"});
        follow_lesson(rig, mouse, [] {});
        ASSERT_THAT(rig.settings().finished_lessons, testing::Contains(puzzle.id));
        if (&puzzle != &puzzles.back()) rig.click("lesson.next_puzzle");
    }
}

TEST_F(Learning, APuzzleIsLostWithItsTurnAndCanBeTakenBack) {
    rig.click_through({"menu.learn", "puzzle.1"});
    await_move();
    const duel::Board start = rig.model().view().board;
    make_duel_move(rig, mouse, {duel::ActionKind::end_turn}, [] { return false; });
    await_verdict();
    EXPECT_THAT(rig.settings().finished_lessons, testing::IsEmpty());
    rig.click("editing.undo");
    await_move();
    EXPECT_EQ(rig.model().view().board, start);
}

TEST_F(Learning, ADroppedPuzzleOpensOrSaysWhyNot) {
    const auto puzzle_with = [&](int health) {
        return rig.data().write("mine.json", fmt::format(R"({{"lesson": {{"title": "Mine"}},
            "seats": [{{"battlefield": ["Alley Mouse"]}}, {{"health": {}}}],
            "moves": ["0 attack Alley Mouse at hero 1"]}})",
                                                         health));
    };
    EXPECT_THAT(in_english(duel::open_lesson(puzzle_with(3), assets_folder()).error()),
                testing::HasSubstr("must win it for seat 0"));
    rig.send(file_dropped(puzzle_with(2).string()));
    rig.click_through({"lesson.show"});
    follow_lesson(rig, mouse, [] {});
    EXPECT_EQ(rig.model().view().board[Seat{1}].hero.at(0).health, 0);
}

TEST_F(Learning, TheRulesOfTheGameInPlayOpenFromItsMenu) {
    rig.click_through({"menu.welcome.later", "menu.practice", "game.2", "decks.start.practice",
                       "match.menu", "book.title"});
    EXPECT_FALSE(rig.settings().offers_tutorial);
    EXPECT_EQ(rig.client().app().book.page, "bigtwo");
    rig.click("book.page.1");
    rig.key(SDLK_PAGEDOWN);
    EXPECT_GT(rig.client().app().book.offset, 0);
}

}  // namespace
}  // namespace cardhall::test
