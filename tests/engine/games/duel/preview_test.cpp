// What a seat is shown of a move that it aims, and of the decks.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "engine/core/fields.hpp"
#include "engine/games/duel/cards/pack.hpp"
#include "engine/games/duel/view/duel.hpp"
#include "engine/games/duel/view/preview.hpp"
#include "engine/games/duel/view/tracker.hpp"
#include "tests/engine/games/duel/fixtures.hpp"
#include "tests/engine/games/duel/random_pack.hpp"
#include "tests/engine/games/duel/twin.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {

using namespace duel;

namespace {

using testing::ElementsAre;

struct Previewing : testing::Test {
    /// Of seat 0's first such move, at the card with that name if one is given.
    void aim(std::string_view seats, ActionKind kind, std::string_view target = "",
             bool is_all_out = false) {
        state = lay_out(*pool, seats);
        const std::vector<Action> moves = moves_in(*pool, state);
        const auto move = std::ranges::find_if(moves, [&](const Action& one) {
            return one.kind == kind && (target.empty() || one.targets.contains(card(target)));
        });
        ASSERT_NE(move, moves.end());
        preview =
            preview_of(*pool, view_of(*pool, state, Viewer::at(Seat{0})), {*move, is_all_out});
    }
    [[nodiscard]] Handle card(std::string_view name) const {
        Handle found = name == "enemy" ? state.hero(Seat{1}).handle : Handle::none;
        state.for_each_card([&](const Card& one) {
            if ((*pool)[one.id].name(Language::english) == name) found = one.handle;
        });
        return found;
    }
    /// As in "sure: dies", "likely: 3" or "unknown".
    [[nodiscard]] std::string said_of(std::string_view name) const {
        const CardPreview* one = preview.find(card(name));
        if (one == nullptr) return "nothing";
        if (one->certainty == Certainty::unknown) return "unknown";
        return fmt::format(
            "{}: {}{}", name_of(one->certainty),
            one->dies ? "dies" : std::to_string(one->after.health),
            !one->dies && one->before.has_shield && !one->after.has_shield ? ", no shield" : "");
    }

    std::shared_ptr<const Pool> pool = test_pool(R"(
        {"id": "ant", "name": "Ant", "type": "creature", "cost": 1, "attack": 1, "health": 1},
        {"id": "elk", "name": "Elk", "type": "creature", "cost": 3, "attack": 3, "health": 3},
        {"id": "yak", "name": "Yak", "type": "creature", "cost": 5, "attack": 2, "health": 5},
        {"id": "nut", "name": "Nut", "type": "creature", "cost": 2, "attack": 1, "health": 2, "keywords": ["shield"]},
        {"id": "keg", "name": "Keg", "type": "creature", "cost": 2, "attack": 1, "health": 1,
         "abilities": {"on": "destroyed", "resolve": {"do": "damage", "amount": 1, "target": {"side": "enemy", "type": "creature", "pick": "random"}}}},
        {"id": "dart", "name": "Dart", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "resolve": [{"do": "draw"}, {"do": "damage", "amount": 2, "target": {"side": "enemy", "type": "creature"}}]}},
        {"id": "dice", "name": "Dice", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "resolve": {"do": "random", "options": [{"weight": 999, "resolve": {"do": "damage", "amount": 2, "target": "enemy_hero"}}, {"do": "draw"}]}}},
        {"id": "probe", "name": "Probe", "type": "spell", "cost": 0, "abilities": {"on": "played",
         "resolve": [{"do": "draw"}, {"do": "damage", "target": "enemy_hero", "amount": {"cost_of": "it"}}]}},
        {"id": "trap", "name": "Trap", "type": "secret", "cost": 1, "abilities": {"on": "attacked", "of": "your_hero", "resolve": {"do": "draw"}}})");
    State state;
    Preview preview;
};

TEST_F(Previewing, ATradeShowsADeathAWoundAndABrokenShield) {
    constexpr std::string_view seats =
        R"([{"battlefield": ["Elk"]}, {"battlefield": ["Ant", "Yak", "Nut"]}])";
    aim(seats, ActionKind::attack, "Ant");
    EXPECT_TRUE(preview.is_sure);
    EXPECT_THAT((std::array{said_of("Elk"), said_of("Ant"), said_of("Yak")}),
                ElementsAre("sure: 2", "sure: dies", "nothing"));
    aim(seats, ActionKind::attack, "Nut");
    EXPECT_EQ(said_of("Nut"), "sure: 2, no shield");
}

TEST_F(Previewing, AnAllOutAttackIsLethalWhereOneBlowIsNot) {
    constexpr std::string_view seats = R"([{"battlefield": ["Elk", "Yak"]}, {"health": 5}])";
    aim(seats, ActionKind::attack, "enemy");
    EXPECT_EQ(said_of("enemy"), "sure: 2");
    aim(seats, ActionKind::attack, "enemy", true);
    EXPECT_EQ(said_of("enemy"), "sure: dies");
}

TEST_F(Previewing, WhatComesBeforeChanceIsSureAndWhatChanceDecidesIsUnknown) {
    aim(R"([{"battlefield": ["Elk", "Yak"]}, {"battlefield": ["Keg"]}])", ActionKind::attack,
        "Keg");
    EXPECT_FALSE(preview.is_sure);
    EXPECT_THAT((std::array{said_of("Keg"), said_of("Elk"), said_of("Yak")}),
                ElementsAre("sure: dies", "unknown", "unknown"));
}

TEST_F(Previewing, ARareOutcomeIsNeverRuledOut) {
    aim(R"([{"hand": ["Dice"], "deck": ["Ant"]}, {"health": 10}])", ActionKind::play);
    EXPECT_FALSE(preview.is_sure);
    EXPECT_THAT(said_of("enemy"), testing::AnyOf("likely: 8", "unknown"));
}

TEST_F(Previewing, DrawingACardCastsNoDoubtButAHiddenCardThatCountsDoes) {
    aim(R"([{"hand": ["Dart"], "deck": ["Ant", "Elk"]}, {"battlefield": ["Yak"]}])",
        ActionKind::play);
    EXPECT_EQ(said_of("Yak"), "sure: 3");
    aim(R"([{"hand": ["Probe"], "deck": ["Ant", "Elk"]}, {}])", ActionKind::play);
    EXPECT_EQ(said_of("enemy"), "unknown");
    aim(R"([{"battlefield": ["Elk"]}, {"battlefield": ["Ant"], "secrets": ["Trap"]}])",
        ActionKind::attack, "Ant");
    EXPECT_EQ(said_of("Ant"), "likely: dies");
}

TEST_F(Previewing, TheTrackerCountsTheDeckAndOnlyWhatTheOpponentHasShown) {
    state = lay_out(*pool, R"([{"deck": ["Yak", "Ant", "Elk", "Ant"]},
        {"hand": ["Dart"], "deck": ["Dice"], "secrets": ["Trap"], "battlefield": ["Elk"], "graveyard": ["Elk", "Ant"]}])");
    View view = view_of(*pool, state, Viewer::at(Seat{0}));
    const auto id = [&](std::string_view name) { return pool->called(name).at(0); };
    EXPECT_THAT(cards_left(*pool, view, Seat{0}),
                ElementsAre(CardLeft{id("Ant"), 2, 0.5}, CardLeft{id("Elk"), 1, 0.25},
                            CardLeft{id("Yak"), 1, 0.25}));
    EXPECT_THAT(cards_left(*pool, view, Seat{1}), testing::IsEmpty());
    EXPECT_THAT(cards_shown(*pool, view, Seat{1}),
                ElementsAre(CardShown{id("Ant"), 1}, CardShown{id("Elk"), 2}));

    view.decks[0].seen = {{2, only(Seat{0}), id("Yak")}};
    EXPECT_THAT(cards_left(*pool, view, Seat{0}),
                ElementsAre(CardLeft{id("Ant"), 2, 2. / 3}, CardLeft{id("Elk"), 1, 1. / 3},
                            CardLeft{id("Yak"), 1, 0}));
    view.decks[0].seen = {{0, only(Seat{0}), id("Elk")}};
    EXPECT_THAT(cards_left(*pool, view, Seat{0}),
                ElementsAre(CardLeft{id("Ant"), 2, 0}, CardLeft{id("Elk"), 1, 1},
                            CardLeft{id("Yak"), 1, 0}));
}

/// Plays random games, and holds the preview of each move against the move itself.
struct PreviewWatch {
    /// In `state`, with any answer to a choice.
    void expect_kept(const Preview& preview, const Aim& aim, State state) {
        const State before = state;
        std::optional<Action> move = aim.move;
        for (int made = 0; move && made < 1000; ++made) {
            Duel::apply(pool, state, *move, nullptr);
            move = state.flow.stage == Stage::choice
                       ? random.pick(moves_in(pool, state))
                       : next_of_aim(pool, state, before.flow.to_act, aim);
        }
        before.for_each_card([&](const Card& card) {
            if (!in_play.has(card.zone) || card.zone == Zone::secrets) return;
            const CardPreview* said = preview.find(card.handle);
            if (said != nullptr ? said->certainty != Certainty::sure : !preview.is_sure) return;
            EXPECT_TRUE(fate_in(state, card.handle) ==
                        (said != nullptr ? said->after : fate_in(before, card.handle)))
                << pool[card.id].id << " after " << to_json(aim.move, pool).text << " of "
                << pool[before[aim.move.card].id].source.text;
        });
    }

    void check(const State& state, const Aim& aim) {
        const Seat seat = state.flow.to_act;
        const View view = view_of(pool, state, Viewer::at(seat));
        const Preview preview = preview_of(pool, view, aim);
        ++previews;
        if (preview.is_sure) ++sure;
        expect_kept(preview, aim, state);

        const State twin = twin_of(pool, state, Viewer::at(seat), random);
        const View twins_view = view_of(pool, twin, Viewer::at(seat));
        for (const Seat side : both_seats) {
            EXPECT_EQ(cards_left(pool, twins_view, side), cards_left(pool, view, side));
            EXPECT_EQ(cards_shown(pool, twins_view, side), cards_shown(pool, view, side));
        }
        // A card may price itself by hidden ones, and the seat then sees that they differ.
        if (twins_view.board != view.board || Duel::why_not(pool, twin, aim.move)) return;
        ++twins;
        EXPECT_TRUE(preview_of(pool, twins_view, aim) == preview);
        expect_kept(preview, aim, twin);
    }

    void play(const std::array<Deck, 2>& decks) {
        State state = Duel::start(pool, decks, random.next_key(), nullptr);
        for (int made = 0;
             made < 300 && state.flow.stage != Stage::over && !testing::Test::HasFailure();
             ++made) {
            const Action move = random.pick(moves_in(pool, state));
            if (move.kind == ActionKind::play || move.kind == ActionKind::use ||
                move.kind == ActionKind::attack)
                check(state, {move, move.kind == ActionKind::attack && random.below(4) == 0});
            Duel::apply(pool, state, move, nullptr);
        }
    }

    const Pool& pool;
    RandomStream& random;
    int previews = 0;
    int sure = 0;
    int twins = 0;
};

TEST(PreviewProperty, WithTheCoreSetItIsWhatHappensAndShowsNothingHidden) {
    const Pool& pool = *built_in_library().pool;
    RandomStream random(RandomKey::from_seed(1, "previews"));
    PreviewWatch watch{pool, random};
    for (std::uint64_t game = test_setting("CARDHALL_PACKS", 30); game > 0 && !HasFailure(); --game)
        watch.play({random_deck(pool, random), random.pick(built_in_library().starters).deck});
    EXPECT_EQ(watch.twins, watch.previews);
    EXPECT_GT(watch.sure * 4, watch.previews * 3) << "it must not be right by claiming nothing";
    RecordProperty("sure", fmt::format("{} of {}", watch.sure, watch.previews));
}

TEST(PreviewProperty, WithRandomCardsItIsWhatHappensAndShowsNothingHidden) {
    const std::uint64_t first = test_setting("CARDHALL_FIRST_PACK", 1);
    int sure = 0;
    for (std::uint64_t seed = first;
         seed < first + test_setting("CARDHALL_PACKS", 20) && !HasFailure(); ++seed) {
        SCOPED_TRACE("CARDHALL_FIRST_PACK=" + std::to_string(seed));
        RandomStream random(RandomKey::from_seed(seed, "cards"));
        const CompiledPool compiled =
            compile_pool(std::array{pack_from_text("random", random_pack(random))});
        PreviewWatch watch{*compiled.pool, random};
        watch.play({random_deck(watch.pool, random), random_deck(watch.pool, random)});
        sure += watch.sure;
    }
    EXPECT_GT(sure, 0);
    RecordProperty("sure", sure);
}

}  // namespace
}  // namespace cardhall::test
