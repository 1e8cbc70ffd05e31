// What a client makes of events: its board and its log.

#include "engine/core/system.hpp"
#include "engine/games/rummy/bot/bot.hpp"
#include "engine/games/rummy/narration.hpp"
#include "engine/games/rummy/rules/moves.hpp"
#include "tests/engine/games/rummy/sitting.hpp"
#include "tests/support/bot_pick.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::rummy {
namespace {

void expect_filled(const std::string& text) {
    EXPECT_FALSE(text.empty() || text.starts_with("rummy.") || text.find('{') != std::string::npos)
        << text;
}

void expect_step_worded(const Sitting& game, const WordingContext& wording) {
    for (const Event& event : game.events) {
        expect_filled(event_text(event, wording));
        expect_filled(event_text(*Rummy::seen_by(event, Viewer::spectator()), wording));
    }
    const View view = game.movers_view();
    for (const Action& action : game.legal()) expect_filled(action_text(action, view, wording));
}

}  // namespace

// `Sitting` compares each viewer's board with its view at every step.
TEST(RummyBoard, FollowsWholeMatchesWithConcessionsAndEachStepIsWorded) {
    RandomStream random(RandomKey::from_seed(1, "moves"));
    for (const Language language : test::both_languages) {
        const Catalogue catalogue = catalogue_of(language);
        for (std::size_t seats = 2; seats <= 6; ++seats) {
            Sitting game(seats, "", {.ace_high = seats % 2 == 0}, random.next());
            while (!game.outcome() && !HasFailure()) {
                const std::vector<Action> actions = game.legal();
                if (random.below(150) == 0) {
                    game.concede(random.below(seats));
                } else {
                    game.play(actions[test::pick_move(BotLevel::easy, game.movers_view(), actions,
                                                      random)]);
                }
                expect_step_worded(game, {catalogue, {}});
            }
        }
    }
}

TEST(RummyBoard, PassesOverEventsThatDoNotFit) {
    const Board before = Sitting(2).view(Viewer::spectator()).board;
    const std::vector<Event> misfits{
        {.kind = EventKind::deal, .seats = 200},
        {EventKind::turn, seat_at(2)},
        {EventKind::drew},
        {EventKind::dealt, seat_at(0), {}, 40},
        {EventKind::took, seat_at(0)},
        {EventKind::melded, seat_at(0), CardSet::whole_deck()},
        {EventKind::laid_off, seat_at(0), cards("As")},
        {EventKind::discarded, seat_at(0)},
        {.kind = EventKind::restocked, .amount = -1},
        {EventKind::scored, seat_at(0), {}, std::numeric_limits<int>::max()}};
    for (const Event& event : misfits) {
        Board board = before;
        board.advance(event);
        EXPECT_TRUE(board == before) << name_of(event.kind);
    }
}

TEST(RummyWording, CoversEveryRefusal) {
    for (const Language language : test::both_languages) {
        const Catalogue catalogue = catalogue_of(language);
        for (const Refusal refusal : enum_values<Refusal>) {
            expect_filled(catalogue.name("rummy.refusal", refusal,
                                         {{"cards", "A♠"}, {"rank", "9"}, {"suit", "♥"}}));
        }
    }
}

TEST(RummyWording, NamesCardsAsTheyLie) {
    const Catalogue catalogue = catalogue_of(Language::english);
    const WordingContext wording{catalogue, {"Ana", "Bo"}};
    EXPECT_EQ(event_text({EventKind::melded, seat_at(1), cards("Ad Qd Kd")}, wording),
              "Bo melds Q♦ K♦ A♦.");
    EXPECT_EQ(event_text({EventKind::drew, seat_at(0)}, wording), "Ana draws from the stock.");
    EXPECT_EQ(event_text({.kind = EventKind::ended, .winners = {seat_at(0), seat_at(1)}}, wording),
              "The win is shared: Ana, Bo.");
    const View view{.board = {.melds = {{seat_at(0), cards("7h 8h 9h")}}}};
    EXPECT_EQ(action_text({Move::lay_off, cards("Th")}, view, wording), "Lay off 10♥ on 7♥ 8♥ 9♥");
}

}  // namespace cardhall::rummy
