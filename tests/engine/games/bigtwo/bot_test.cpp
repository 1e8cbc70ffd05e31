#include "engine/games/bigtwo/bot/bot.hpp"
#include "engine/games/bigtwo/module.hpp"
#include "engine/games/bigtwo/rules/combos.hpp"
#include "tests/engine/games/bigtwo/fixtures.hpp"
#include "tests/support/bot_pick.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::bigtwo {
namespace {

PlayoutResult checked_playout(const std::vector<BotLevel>& bots, std::uint64_t seed,
                              const Options& options = {}) {
    const Playout playout{bots, std::vector(bots.size(), RawJson{"{}"}), seed, true};
    PlayoutResult result = make_ruleset({options})->play_out(playout).value();
    EXPECT_FALSE(result.violation) << in_english(*result.violation);
    return result;
}

int outright_wins(BotLevel level, BotLevel rival, std::uint64_t matches) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < matches; ++seed) {
        std::vector bots(2, rival);
        bots[seed % 2] = level;
        if (checked_playout(bots, seed).outcome.winners == std::vector{seat_at(seed % 2)}) ++wins;
    }
    return wins;
}

Action move_by(BotLevel level, const Sitting& sitting) {
    RandomStream random(RandomKey::from_seed(1, "bot"));
    const std::vector<Action> actions = sitting.legal();
    return actions.at(test::pick_move(level, sitting.active_view(), actions, random));
}

/// Late in a deal for two, with seat 0 to lead.
Sitting endgame(std::string_view mine, std::string_view theirs) {
    Sitting sitting({all_diamonds, all_clubs});
    State& state = sitting.state;
    state.players[0].hand = cards_of(mine);
    state.players[1].hand = cards_of(theirs);
    state.played = CardSet{state.lowest};
    state.aside = CardSet::whole_deck() - state.played - cards_of(mine) - cards_of(theirs);
    return sitting;
}

}  // namespace

TEST(BigTwoBots, EachLevelBeatsThoseBelowIt) {
    EXPECT_GE(outright_wins(BotLevel::normal, BotLevel::random, 10), 9);
    EXPECT_GE(outright_wins(BotLevel::normal, BotLevel::easy, 20), 14);
    EXPECT_GE(outright_wins(BotLevel::easy, BotLevel::random, 50), 45);
}

TEST(BigTwoBots, PlayARepeatableMatchAtEverySeatCountWithOptions) {
    for (std::size_t seats = 2; seats <= 4; ++seats) {
        std::vector bots(seats, BotLevel::normal);
        bots.back() = BotLevel::easy;
        const Options options{.ace_high = true, .any_five = true, .deals = 1};
        EXPECT_EQ(checked_playout(bots, 1, options).signature,
                  checked_playout(bots, 1, options).signature);
    }
}

TEST(BigTwoBots, GoOutWhenTheyCan) {
    for (const BotLevel level : {BotLevel::easy, BotLevel::normal})
        EXPECT_EQ(move_by(level, endgame("9d 9c 9h", "4s")), move_of("9d 9c 9h"));
}

TEST(BigTwoBots, EasyAnswersWithTheWeakestPlay) {
    Sitting sitting({all_diamonds, all_clubs});
    sitting.make({"3d"});
    EXPECT_EQ(move_by(BotLevel::easy, sitting), move_of("3c"));
}

TEST(BigTwoBots, NormalDoesNotLeadALowCardToASeatWithOneLeft) {
    EXPECT_EQ(move_by(BotLevel::normal, endgame("4d 2s", "9s")), move_of("2s"));
    EXPECT_EQ(move_by(BotLevel::normal, endgame("4d 8c 8h", "9s")), move_of("8c 8h"));
}

TEST(BigTwoBots, NormalPlaysOnAfterOthersConcede) {
    Sitting sitting = Sitting({all_diamonds, all_clubs, all_hearts, all_spades}, {.deals = 1});
    sitting.make({"3d"});
    sitting.concede(0);
    sitting.concede(2);
    while (!sitting.state.is_over) sitting.make(move_by(BotLevel::normal, sitting));
    EXPECT_EQ(sitting.state.sheet.size(), 1U);
}

TEST(BigTwoBots, StillPickAMoveFromAViewThatMakesNoSense) {
    const Sitting sitting({all_diamonds, all_clubs});
    const std::vector<Action> actions = sitting.legal();
    std::vector views(4, sitting.active_view());
    views[0] = {};
    views[1].board.circle.active = Seat{200};
    views[2].board.circle.seats[0].shown = CardSet::whole_deck();
    views[3].board.circle.seats.resize(9);
    RandomStream random(RandomKey::from_seed(1, "bot"));
    for (const View& view : views) {
        for (const BotLevel level : enum_values<BotLevel>)
            EXPECT_LT(test::pick_move(level, view, actions, random), actions.size());
    }
}

TEST(BigTwoGrouping, FindsTheFivesAndKeepsRanksTogether) {
    EXPECT_THAT(group_hand(cards_of("3d 4c 5h 6s 7d 9c 9h Jd Kd Kc Kh 2d 2s"), {}),
                testing::ElementsAre(cards_of("Jd"), cards_of("2d 2s"), cards_of("3d 4c 5h 6s 7d"),
                                     cards_of("9c 9h Kd Kc Kh")));
    EXPECT_THAT(group_hand({}, {}), testing::IsEmpty());
}

TEST(BigTwoGrouping, PutsEachCardInOnePlay) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Options options{.ace_high = seed % 3 == 0, .any_five = seed % 2 == 0};
        const CardSet hand =
            seed == 0 ? CardSet::whole_deck() : Sitting(2, seed).state.players[0].hand;
        CardSet left = hand;
        for (const CardSet play : group_hand(hand, options)) {
            EXPECT_TRUE(combo_of(play, options) && left.has_all(play));
            left -= play;
        }
        EXPECT_TRUE(left.empty());
    }
}

}  // namespace cardhall::bigtwo
