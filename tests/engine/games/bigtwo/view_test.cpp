#include "engine/games/bigtwo/narration.hpp"
#include "engine/games/bigtwo/rules/combos.hpp"
#include "tests/engine/games/bigtwo/fixtures.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::bigtwo {
namespace {

/// Calls `visit(sitting, events)` after each step of random matches, in some of which seats
/// concede.
void for_each_step(std::uint64_t matches, const auto& visit) {
    RandomStream random(RandomKey::from_seed(1, "moves"));
    for (std::uint64_t seed = 0; seed < matches && !testing::Test::HasFailure(); ++seed) {
        const std::size_t seats = 2 + seed % 3;
        Sitting sitting(seats, seed, {.any_five = seed % 5 == 4, .deals = 2});
        visit(sitting, std::exchange(sitting.events, {}));
        while (!sitting.state.is_over) {
            const bool is_tempted = random.below(sitting.state.opener() ? 3 : 30) == 0;
            if (seed % 2 == 1 && is_tempted) {
                sitting.concede(random.below(seats));
            } else {
                sitting.make(random.pick(sitting.legal()));
            }
            visit(sitting, std::exchange(sitting.events, {}));
        }
    }
}

void expect_worded(const std::string& text) {
    EXPECT_FALSE(text.empty() || text.find('{') != std::string::npos ||
                 text.find("bigtwo.") != std::string::npos)
        << text;
}

}  // namespace

TEST(BigTwoView, EventsAloneLeadToEachViewersBoard) {
    std::vector<Viewer> viewers{Viewer::spectator(), Viewer::all_seeing()};
    for (std::size_t i = 0; i < most_players; ++i) viewers.push_back(Viewer::at(seat_at(i)));
    std::vector<Board> boards(viewers.size());
    for_each_step(36, [&](const Sitting& sitting, const std::vector<Event>& events) {
        for (std::size_t i = 0; i < viewers.size(); ++i) {
            for (const Event& event : events)
                boards[i].advance(BigTwo::seen_by(event, viewers[i]).value());
            ASSERT_TRUE(boards[i] == sitting.view(viewers[i]).board) << "viewer " << i;
            if (sitting.state.is_over) boards[i] = {};
        }
    });
}

TEST(BigTwoView, ABoardPassesOverEventsThatDoNotFit) {
    const Board before = Sitting({all_diamonds, all_clubs}).view(Viewer::at(Seat{0})).board;
    const std::vector<Event> misfits{{.kind = EventKind::deal, .seats = 200},
                                     {EventKind::turn},
                                     {EventKind::turn, Seat{2}},
                                     {EventKind::dealt, Seat{0}, {}, -1},
                                     {EventKind::opens, Seat{0}},
                                     {EventKind::played, Seat{0}, CardSet::whole_deck()},
                                     {EventKind::revealed, Seat{1}, cards_of("3c")},
                                     {EventKind::scored, Seat{1}, {}, 2'000'000'000}};
    for (const Event& event : misfits) {
        Board board = before;
        board.advance(event);
        EXPECT_TRUE(board == before) << name_of(event.kind);
    }
}

TEST(BigTwoView, ShowsOfAnotherHandOnlyTheOpeningCard) {
    const Board board = Sitting({all_diamonds, all_clubs}).view(Viewer::at(Seat{1})).board;
    EXPECT_EQ(board.circle.seats[0].shown, cards_of("3d"));
    EXPECT_EQ(board.circle.seats[1].shown, cards_of(all_clubs));
}

TEST(BigTwoView, ASampleDealsAnyUnseenCardButThoseBelowTheOpeningOne) {
    const std::string_view mine = "6c 6h 6s 7d 7c 7h 7s 8d 8c 8h 8s 9d 9c";
    Sitting sitting({mine, "9h 9s Td Tc Th Ts Jd Jc Jh Js Qd Qc Qh"});
    sitting.make({"6c", "9h"});
    RandomStream random(RandomKey::from_seed(1, "samples"));
    CardSet dealt;
    for (int i = 0; i < 100; ++i)
        dealt |= BigTwo::sample(sitting.rules, sitting.active_view(), random).players[1].hand;
    EXPECT_EQ(dealt, CardSet::whole_deck() - cards_of(mine) -
                         cards_of("9h 3d 3c 3h 3s 4d 4c 4h 4s 5d 5c 5h 5s 6d"));
}

TEST(BigTwoWording, EveryEventMoveAndRefusalHasWordsInEachLanguage) {
    RandomStream random(RandomKey::from_seed(1, "attempts"));
    for_each_step(10, [&](const Sitting& sitting, const std::vector<Event>& events) {
        const View view = sitting.active_view();
        Action attempt{Move::play};
        for (const Card card : sitting.state.at(sitting.state.active).hand) {
            if (random.below(3) == 0) attempt.cards.push_back(card);
        }
        const std::optional<Message> refusal = why_not(view, attempt);
        EXPECT_EQ(refusal, BigTwo::why_not(sitting.rules, sitting.state, attempt));
        for (const Language language : test::both_languages) {
            const WordingContext wording{catalogue_of(language)};
            for (const Event& event : events) {
                expect_worded(event_text(event, wording));
                expect_worded(event_text(*BigTwo::seen_by(event, Viewer::spectator()), wording));
            }
            expect_worded(action_text(attempt, view, wording));
            if (refusal) expect_worded(wording.catalogue.say(*refusal));
        }
    });
}

TEST(BigTwoWording, EveryShapeHasWordsInEachLanguage) {
    for (const Language language : test::both_languages) {
        for (const Shape shape : enum_values<Shape>) {
            const auto expect_named = [&](std::string_view group) {
                expect_worded(catalogue_of(language).name(group, shape, {{"cards", "3♦"}}));
            };
            expect_named("bigtwo.shape");
            expect_named("bigtwo.play");
            expect_named("bigtwo.refusal.too_low");
            if (shape > Shape::high_card) expect_named("bigtwo.refusal.outclassed");
        }
    }
}

TEST(BigTwoWording, AMoveSaysWhatItMakes) {
    const WordingContext wording{catalogue_of(Language::english)};
    EXPECT_EQ(action_text(move_of("pass"), {}, wording), "Pass");
    EXPECT_EQ(action_text(move_of("Td"), {}, wording), "Play 10♦");
    EXPECT_EQ(action_text(move_of("Ks Kd"), {}, wording), "Play a pair: K♦ K♠");
}

}  // namespace cardhall::bigtwo
