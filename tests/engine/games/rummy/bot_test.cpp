#include "engine/games/rummy/bot/bot.hpp"
#include "engine/games/rummy/module.hpp"
#include "tests/engine/games/rummy/sitting.hpp"
#include "tests/support/bot_pick.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::rummy {
namespace {

/// Of 40 checked matches, with the seats changing places.
int wins_of(BotLevel level, BotLevel other) {
    const auto ruleset = make_ruleset();
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Playout playout{
            .bots = {other, other}, .entries = {{"{}"}, {"{}"}}, .seed = seed, .check = true};
        playout.bots[seed % 2] = level;
        const PlayoutResult result = ruleset->play_out(playout).value();
        EXPECT_FALSE(result.violation) << in_english(*result.violation);
        if (result.outcome == Outcome{{seat_at(seed % 2)}}) ++wins;
    }
    return wins;
}

void play_turn(Sitting& game, BotLevel level) {
    RandomStream random(RandomKey::from_seed(1, "bot"));
    const int turn = Rummy::turn(game.state);
    while (Rummy::turn(game.state) == turn && !game.outcome()) {
        const std::vector<Action> actions = game.legal();
        game.play(actions[test::pick_move(level, game.movers_view(), actions, random)]);
    }
}

}  // namespace

TEST(RummyBots, EachLevelBeatsTheOneBelow) {
    EXPECT_GE(wins_of(BotLevel::normal, BotLevel::random), 36);
    EXPECT_GE(wins_of(BotLevel::normal, BotLevel::easy), 28);
    EXPECT_GE(wins_of(BotLevel::easy, BotLevel::random), 28);
}

TEST(RummyBots, NormalSplitsFourOfARankToGoOutAndKnowsTheAceIsHigh) {
    Sitting game(2, "7c 7d 7h 7s 8s 9s Ts Qd Kd 2c  2d 3d 4d 5d 6d 2h 3h 4h 5h 6h  Ad",
                 {.ace_high = true});
    play_turn(game, BotLevel::normal);
    EXPECT_EQ(game.state.sides[0].score, 2 * 40);
}

TEST(RummyBots, PickAMoveEvenFromAViewThatMakesNoSense) {
    RandomStream random(RandomKey::from_seed(1, "bot"));
    const std::vector<Action> actions{{Move::draw}, {Move::take}};
    View overfull;
    overfull.board.circle.seats = {{.count = 52, .shown = CardSet::whole_deck()}};
    for (const BotLevel level : enum_values<BotLevel>) {
        EXPECT_LT(test::pick_move(level, View{}, actions, random), actions.size());
        EXPECT_LT(test::pick_move(level, overfull, actions, random), actions.size());
    }
}

}  // namespace cardhall::rummy
