#include "engine/core/fields.hpp"
#include "engine/games/bigtwo/module.hpp"
#include "engine/module/options.hpp"
#include "tests/engine/games/bigtwo/fixtures.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::bigtwo {
namespace {

using testing::ElementsAre;

constexpr std::string_view low_hand = "4c 4h 5d 6d 7d 8c 9d 9c 9h 9s Kd Ks 2d";
constexpr std::string_view high_hand = "4s 5c 5h 5s 6c 7c 8d Tc Jc Kc Kh As 2s";

Sitting four_suits(const Options& options = {}) {
    return Sitting({all_diamonds, all_clubs, all_hearts, all_spades}, options);
}

/// Seat 0, with the diamonds, plays out its hand while the others pass.
void run_out_diamonds(Sitting& sitting) {
    for (const std::string_view play : {"3d 4d 5d 6d 7d", "8d 9d Td Jd Qd", "Kd", "Ad"}) {
        sitting.make({play});
        while (sitting.state.active != Seat{0}) sitting.make({"pass"});
    }
    sitting.make({"2d"});
}

std::vector<Seat> winners_of(const Sitting& sitting) {
    return BigTwo::outcome(sitting.rules, sitting.state).value().winners;
}

}  // namespace

TEST(BigTwoRules, EachSeatIsDealtThirteenCards) {
    for (std::size_t seats = 2; seats <= 4; ++seats) {
        const Sitting sitting(seats, 1);
        for (const Player& player : sitting.state.players) EXPECT_EQ(player.hand.size(), 13U);
        EXPECT_EQ(sitting.state.aside.size(), 52 - 13 * seats);
    }
}

TEST(BigTwoRules, TheHolderOfTheLowestCardDealtLeadsAndMustPlayIt) {
    const Sitting sitting({high_hand, low_hand});
    EXPECT_THAT(sitting.last_told(5),
                ElementsAre("Deal 1 begins.", "Ana is dealt 13 cards.", "Bo is dealt 13 cards.",
                            "Bo holds the lowest card, 4♣, and leads.", "It is Bo's turn."));
    for (const std::string_view move : {"pass", "4h", "Kd Ks"})
        EXPECT_EQ(sitting.refusal(move), "The first play must include the lowest card, 4♣.");
    for (const std::string_view move : {"4c", "4c 4h", "4c 5d 6d 7d 8c", "4c 9d 9c 9h 9s"})
        EXPECT_EQ(sitting.refusal(move), "");
    // The single, the pair, the straight, the four nines, and four full houses.
    EXPECT_EQ(sitting.legal().size(), 8U);
}

TEST(BigTwoRules, TheOptionsDecideWhichCardIsLowest) {
    EXPECT_EQ(four_suits({.ace_high = true}).state.opener(), Card::from_text("2d"));
    const Options hearts_low{.suits = {Suit::hearts, Suit::clubs, Suit::diamonds, Suit::spades}};
    EXPECT_EQ(four_suits(hearts_low).state.active, Seat{2});
}

TEST(BigTwoRules, CardsThatAreNoPlayAreRefusedWithTheReason) {
    const Sitting sitting({low_hand, high_hand});
    EXPECT_EQ(sitting.refusal(""), "Choose the cards to play first.");
    EXPECT_EQ(sitting.refusal("4c 4s"), "You do not hold 4♠.");
    EXPECT_EQ(sitting.refusal("4c 5d"), "A pair needs two cards of one rank.");
    EXPECT_EQ(sitting.refusal("4c 4h 5d"), "A triple needs three cards of one rank.");
    EXPECT_EQ(sitting.refusal("4c 4h Kd Ks"), "A play is one, two, three or five cards.");
    EXPECT_EQ(sitting.refusal("9d 9c 9h 9s"),
              "Four of a kind needs a fifth card. Any card will do.");
    EXPECT_EQ(sitting.refusal("4c 4h Kd Ks 2d"),
              "Five cards must make a straight, a flush, a full house or four of a kind.");
    EXPECT_EQ(why_not(sitting.active_view(), {Move::pass, cards_of("4c")}).value().key,
              "bigtwo.refusal.pass_with_cards");
    for (const Viewer other : {Viewer::at(Seat{1}), Viewer::spectator()})
        EXPECT_EQ(why_not(sitting.view(other), move_of("4s")).value().key, "refusal.not_to_act");
}

TEST(BigTwoRules, AnOptionAdmitsAnyFiveCards) {
    Sitting sitting({low_hand, high_hand}, {.any_five = true});
    EXPECT_EQ(sitting.legal().size(), 2U + 495U);  // four of the twelve other cards
    sitting.make({"4c 4h Kd Ks 2d"});
    EXPECT_EQ(sitting.refusal("Kc Kh As 2s Jc"),
              "It takes two pair or better to beat 4♣ 4♥ K♦ K♠ 2♦.");
    EXPECT_EQ(sitting.refusal("5c 5h 5s 4s 6c"), "");
}

TEST(BigTwoRules, APlayMustBeatTheLastWithAsManyCards) {
    Sitting sitting({low_hand, high_hand});
    sitting.make({"4c 4h"});
    for (const std::string_view move : {"2s", "5c 5h 5s", "5c 5h 5s Kc Kh"})
        EXPECT_EQ(sitting.refusal(move), "Answer a pair with a higher pair, or pass.");
    sitting.make({"5c 5h", "Kd Ks"});
    EXPECT_EQ(sitting.refusal("Kc Kh"),
              "That does not beat the pair K♦ K♠. Rank decides, then the higher suit.");
    EXPECT_THAT(sitting.legal(), ElementsAre(move_of("pass")));
}

TEST(BigTwoRules, FiveCardsAreBeatenByAHigherClass) {
    Sitting sitting({low_hand, high_hand});
    sitting.make({"4c 5d 6d 7d 8c"});
    EXPECT_THAT(sitting.refusal("4s 5s 6c 7c 8d"),
                testing::HasSubstr("does not beat the straight"));
    sitting.make({"6c 7c Tc Jc Kc", "9d 9c 9h Kd Ks"});
    EXPECT_THAT(sitting.last_told(2),
                ElementsAre("Ana plays a full house: 9♦ 9♣ 9♥ K♦ K♠.", "It is Bo's turn."));
}

TEST(BigTwoRules, APassDoesNotBarASeatLater) {
    Sitting sitting = four_suits();
    sitting.make({"3d", "pass", "3h", "pass", "pass"});
    EXPECT_EQ(sitting.state.active, Seat{1});
    EXPECT_EQ(sitting.refusal("4c"), "");
}

TEST(BigTwoRules, WhenAllOthersPassASeatLeadsAfreshAndCannotPass) {
    Sitting sitting = four_suits();
    sitting.make({"3d", "2c", "pass", "pass", "pass"});
    EXPECT_THAT(sitting.last_told(3),
                ElementsAre("Ana passes.", "Nobody beats the play, so Bo leads afresh.",
                            "It is Bo's turn."));
    EXPECT_THAT(sitting.refusal("pass"), testing::HasSubstr("you cannot pass"));
    EXPECT_EQ(sitting.refusal("3c"), "");
    EXPECT_EQ(sitting.refusal("3c 4c 5c 6c 7c"), "");
}

TEST(BigTwoRules, TheFirstOutScoresEachHandDoubledFromTenCardsAndTripledForThirteen) {
    Sitting sitting = four_suits({.deals = 1});
    sitting.make({"3d", "3c", "3h", "pass", "4d", "4c", "4h", "pass", "5d", "5c", "5h", "pass"});
    sitting.make({"6d", "6c", "pass", "pass", "7d", "pass", "pass", "pass"});
    for (const std::string_view play : {"8d 9d Td Jd Qd", "Kd", "Ad"})
        sitting.make({play, "pass", "pass", "pass"});
    sitting.make({"2d"});
    EXPECT_THAT(
        sitting.last_told(5),
        ElementsAre("Bo is left with 7♣ 8♣ 9♣ 10♣ J♣ Q♣ K♣ A♣ 2♣, worth 9 points.",
                    testing::EndsWith("worth 20 points."), testing::EndsWith("worth 39 points."),
                    "Ana goes out and scores 68 points.", "Ana wins the match."));
    EXPECT_EQ(sitting.view(Viewer::spectator()).board.circle.seats[3].shown, cards_of(all_spades));
    EXPECT_EQ(sitting.refusal("pass"), "The match is over.");
    EXPECT_EQ(points_for(12), 24);
}

TEST(BigTwoRules, TheNextDealIsShuffledAndBeginsAtOnce) {
    Sitting sitting = four_suits();
    run_out_diamonds(sitting);
    EXPECT_EQ(sitting.state.deal, 2);
    EXPECT_EQ(sitting.state.players[0].score, 117);
    EXPECT_NE(sitting.state.players[0].hand, cards_of(all_diamonds));
    EXPECT_EQ(sitting.state.opener(), Card::from_text("3d"));
}

TEST(BigTwoRules, AMatchHasFourDealsOrTheChosenNumber) {
    for (const auto& [options, deals] : {std::pair(Options(), 4U), {Options{.deals = 50}, 50U}}) {
        Sitting sitting(2, 1, options);
        while (!sitting.state.is_over) sitting.make(sitting.legal().front());
        EXPECT_EQ(sitting.state.sheet.size(), deals);
    }
}

TEST(BigTwoRules, TiedTotalsShareTheWin) {
    Sitting sitting({all_diamonds, all_clubs}, {.deals = 2});
    sitting.state.deal = 2;
    sitting.state.sheet.push_back({Seat{1}, 39});
    sitting.state.players[1].score = 39;
    run_out_diamonds(sitting);
    EXPECT_THAT(winners_of(sitting), ElementsAre(Seat{0}, Seat{1}));
    EXPECT_THAT(sitting.last_told(1), ElementsAre("Ana and Bo share the win."));
}

TEST(BigTwoConceding, TheCardsOfASeatThatConcedesCountForNobodyAndItIsDealtNoMore) {
    Sitting sitting = four_suits();
    sitting.concede(2);
    run_out_diamonds(sitting);
    EXPECT_EQ(sitting.state.players[0].score, 78);
    EXPECT_TRUE(sitting.state.players[2].hand.empty());
}

TEST(BigTwoConceding, TheLowestCardLeftOpensInPlaceOfAConcededOne) {
    Sitting sitting({all_diamonds, all_spades, all_hearts});
    sitting.concede(0);
    EXPECT_THAT(sitting.last_told(3),
                ElementsAre("Ana concedes.", "Cy holds the lowest card, 3♥, and leads.",
                            "It is Cy's turn."));
}

TEST(BigTwoConceding, APlayOutlastsItsMakerAndThenTheNextSeatLeads) {
    Sitting sitting = four_suits();
    sitting.make({"3d", "9c", "pass"});
    sitting.concede(1);
    EXPECT_NE(sitting.refusal("3s"), "");
    sitting.make({"pass", "pass"});
    EXPECT_EQ(sitting.state.active, Seat{2});
    EXPECT_TRUE(sitting.state.to_beat.empty());
}

TEST(BigTwoConceding, TheLastSeatLeftWinsWhateverTheScores) {
    Sitting sitting({all_diamonds, all_clubs, all_hearts});
    run_out_diamonds(sitting);
    sitting.concede(0);
    EXPECT_FALSE(sitting.state.is_over);
    sitting.concede(2);
    EXPECT_THAT(winners_of(sitting), ElementsAre(Seat{1}));
}

TEST(BigTwoOptions, AreCheckedAndWritten) {
    const auto fault = [](const Options& options) {
        const Result<RawJson> checked = checked_options(game_module(), to_json(options));
        return checked ? "" : in_english(checked.error());
    };
    EXPECT_EQ(fault({}), "");
    EXPECT_EQ(fault({.deals = 50}), "");
    EXPECT_EQ(fault({.deals = 0}), "deals: 0 is out of range: it must be from 1 to 50");
    EXPECT_NE(fault({.deals = 51}), "");
    EXPECT_EQ(fault({.suits = {Suit::clubs, Suit::clubs, Suit::hearts, Suit::spades}}),
              "suits: it must name each of these once: clubs, diamonds, hearts, spades");
    EXPECT_EQ(make_ruleset({{.any_five = true, .deals = 2}})->options().text,
              R"({"any_five":true,"deals":2})");
}

}  // namespace cardhall::bigtwo
