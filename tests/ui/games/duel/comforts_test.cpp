// The preview, the panels, the order of the hand and passing, at Duel's table.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/rig/full_board.hpp"
#include "tests/rig/hands.hpp"
#include "tests/rig/rig.hpp"
#include "tests/rig/sdl_events.hpp"
#include "ui/games/duel/table/paint.hpp"

namespace cardhall::test {
namespace {

using testing::ElementsAre;
using ui::Control;
using ui::Spot;

/// By their first letters, from the left.
std::string hand_in_sight(const Rig& rig) {
    std::vector<std::pair<float, char>> cards;
    for (const ui::Actor& actor : rig.scene().actors) {
        if (actor.card.zone == duel::Zone::hand && actor.card.controller == Seat{0})
            cards.emplace_back(actor.stance().rest.centre.x,
                               rig.model().pool[actor.card.id].name(Language::english)[0]);
    }
    std::ranges::sort(cards);
    std::string letters;
    for (const auto& [x, letter] : cards) letters += letter;
    return letters;
}

class WithEachDevice : public testing::TestWithParam<Device> {};

TEST_P(WithEachDevice, AnAimedAttackShowsItsOutcomeUntilItIsPutBack) {
    const auto rig = Rig::at(R"("seats": [{"battlefield": ["Quarry Ox"]}, {"health": 1}])");
    Hand hand(*rig, GetParam());
    const ui::Point ox = rig->where(rig->card("Quarry Ox"));
    const ui::Point enemy = rig->where(rig->hero(Seat{1}));
    if (GetParam() == Device::touch) {
        hand.finger(SDL_FINGERDOWN, ox);
        hand.finger(SDL_FINGERMOTION, enemy);
    } else {
        hand.click(ox);
        EXPECT_EQ(rig->model().aimed.has_value(), GetParam() != Device::mouse)
            << "the focus goes to the one target";
        if (GetParam() == Device::mouse) rig->move(enemy);
    }
    rig->frame();
    const duel::CardPreview* hero =
        rig->model().aimed.value().preview.find(rig->hero(Seat{1}).card);
    EXPECT_TRUE(hero != nullptr && hero->dies);
    EXPECT_THAT(rig->scene().prompt, testing::HasSubstr("wins the game"));
    rig->key(SDLK_ESCAPE);
    EXPECT_FALSE(rig->model().aimed);
    EXPECT_THAT(rig->staged->received, testing::IsEmpty());
}

TEST_P(WithEachDevice, TheHandIsSortedAndPutInOrderWithNoMoveMade) {
    const auto rig =
        Rig::at(R"("seats": [{"mana": 3, "hand": ["Hailwing", "Alley Mouse", "Drown Out"]}, {}])");
    Hand hand(*rig, GetParam());
    hand.click(Spot::on(Control::sort));
    rig->settle();
    EXPECT_EQ(hand_in_sight(*rig), "ADH");
    if (hand.can_drag()) {
        hand.drag(rig->where(rig->card("Hailwing")), rig->where(rig->card("Drown Out")));
    } else {
        hand.click(rig->card("Hailwing"));
        rig->send(GetParam() == Device::keyboard ? key_down(SDLK_LEFT, false, KMOD_LSHIFT)
                                                 : pad_axis(SDL_CONTROLLER_AXIS_RIGHTX, -30'000));
    }
    rig->settle();
    EXPECT_EQ(hand_in_sight(*rig), "AHD");
    EXPECT_FALSE(rig->settings().sorts_hand);
    EXPECT_THAT(rig->staged->received, testing::IsEmpty());
}

TEST_P(WithEachDevice, TheTrackerTurnsToTheOpponentAndTheTilesToSentences) {
    const auto rig = full_board({});
    Hand hand(*rig, GetParam());
    EXPECT_EQ(rig->scene().tracker.size(), 5U);
    EXPECT_THAT(rig->model().tracked_cards(),
                testing::Contains(testing::Field(&ui::TrackedCard::note, "69%")))
        << "9 of 13";
    hand.click(Spot::on(Control::track_far));
    EXPECT_EQ(rig->scene().tracker.size(), 9U);
    hand.click(Spot::on(Control::log));
    EXPECT_FALSE(rig->scene().has_tiles);
}

INSTANTIATE_TEST_SUITE_P(Comforts, WithEachDevice, testing::ValuesIn(enum_values<Device>));

TEST(Comforts, ADraggedCardKeepsItsNewPlaceAndStillPlays) {
    const auto rig =
        Rig::at(R"("seats": [{"mana": 3, "hand": ["Alley Mouse", "Hailwing", "Drown Out"]}, {}])");
    rig->drag(rig->where(rig->card("Alley Mouse")), {1000, 640});
    rig->settle();
    EXPECT_EQ(hand_in_sight(*rig), "HDA");
    rig->drag(rig->where(rig->card("Alley Mouse")), ui::layout::cloth.centre());
    rig->settle();
    EXPECT_EQ(hand_in_sight(*rig), "HD");
}

TEST(Comforts, NoEnlargedCardOfTheHandCoversOneOfItsTargets) {
    const auto rig = full_board({});
    int targets = 0;
    for (const duel::Action& move : rig->model().actions()) {
        if (move.kind != duel::ActionKind::play) continue;
        const ui::Pose zoom =
            zoom_of_hand_card(rig->model(), rig->actor(Spot::on(move.card))).value();
        for (const duel::Handle target : move.targets) {
            const ui::Pose pose = rig->actor(Spot::on(target)).pose;
            EXPECT_GE(std::abs(pose.centre.x - zoom.centre.x),
                      (pose.size.width + zoom.size.width) / 2);
            ++targets;
        }
    }
    EXPECT_GT(targets, 10);
}

TEST(Comforts, ATradeIsOneTileAndAnAnswerIsAnother) {
    using Fate = ui::Affected::Fate;
    const auto rig =
        Rig::at(R"("seats": [{"battlefield": ["Quarry Ox"]}, {"battlefield": ["Alley Mouse"]}])");
    const int bite = rig->actor(rig->card("Alley Mouse")).card.attack;
    rig->drag(rig->where(rig->card("Quarry Ox")), rig->where(rig->card("Alley Mouse")));
    rig->settle();
    ASSERT_EQ(rig->model().history.tiles().size(), 1U);
    const ui::MoveTile& trade = rig->model().history.tiles()[0];
    EXPECT_EQ(trade.source.health, -bite);
    EXPECT_THAT(trade.others, ElementsAre(testing::Field(&ui::Affected::fate, Fate::died)));
    EXPECT_EQ(trade.lines.size(), rig->model().log.size());
    rig->click(Spot{.kind = Spot::Kind::tile});
    EXPECT_EQ(rig->scene().log.size(), rig->model().log.size());
}

TEST(Comforts, WhatALinkDoesGoesToItsOwnTile) {
    const auto rig = full_board({});
    open_a_chain(*rig);
    rig->staged->other_seat_passes = true;
    rig->click(Spot::on(Control::pass));
    rig->settle();
    const auto tiles = std::span(rig->model().history.tiles()).last(3);
    EXPECT_GE(tiles[0].others.size(), 7U) << "Rain of Slag resolved last";
    EXPECT_EQ(tiles[1].source.fate, ui::Affected::Fate::countered);
    EXPECT_EQ(tiles[1].source.seat, Seat{0});
    EXPECT_EQ(tiles[2].others.size(), 1U);
}

TEST(Comforts, PassingUntilTheirTurnEndsKeepsTheLastWindow) {
    for (const SDL_Keycode key : {SDLK_u, SDLK_p}) {
        const auto rig = Rig::at(
            R"("active": 1, "seats": [{"mana": 3, "hand": ["Rime Touch"], "deck": ["Quarry Ox"]},
            {"mana": 2, "hand": ["Alley Mouse", "Alley Mouse"], "battlefield": ["Quarry Ox"]}])");
        rig->key(key);
        for (int i = 0; i < 2; ++i) {
            rig->staged->act({duel::ActionKind::play,
                              rig->staged->view(Seat{1}).board[Seat{1}].hand.at(0).handle});
            rig->settle();
            EXPECT_THAT(rig->model().view().board.chain, testing::IsEmpty());
        }
        rig->staged->act({duel::ActionKind::end_turn});
        rig->settle();
        EXPECT_EQ(rig->model().view().flow.stage,
                  key == SDLK_u ? duel::Stage::response : duel::Stage::main);
        EXPECT_TRUE(rig->model().takes_moves());
    }
}

}  // namespace
}  // namespace cardhall::test
