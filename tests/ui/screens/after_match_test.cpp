// Where a result leads, the record, and finding replays and decks.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/record/record_report.hpp"
#include "tests/rig/party.hpp"
#include "tests/rig/rig.hpp"
#include "tests/support/games.hpp"
#include "tests/support/recorded.hpp"

namespace cardhall::test {
namespace {

struct AfterAMatch : testing::Test {
    void concede() {
        party.await(
            rig, [&] { return rig.client().table() != nullptr && rig.model().picks_mulligan(); });
        for (const std::string button : {"match.menu", "match.concede", "match.concede_anyway"})
            party.click(rig, button);
        party.await(rig, "result.rematch");
    }
    void lose_in_practice() {
        rig.click_through({"menu.practice", "decks.start.practice"});
        concede();
    }
    const std::vector<PlayedMatch>& record() {
        rig.frame();
        party.await(rig, [&] { return rig.client().app().record.is_current(); });
        return rig.client().app().record.record()->matches;
    }
    void expect_deck_and_replay() {
        party.click(rig, "result.their_deck");
        int cards = 0;
        for (bool has_more = true; has_more;) {
            rig.settle();
            for (const ui::Actor& actor : rig.scene().actors)
                cards += actor.spot.kind == ui::Spot::Kind::option ? actor.copies : 0;
            has_more = std::ranges::count(rig.scene().buttons, ui::Spot::on(ui::Control::next_page),
                                          &ui::Button::spot) > 0;
            rig.click(ui::Spot::on(has_more ? ui::Control::next_page : ui::Control::close));
        }
        EXPECT_EQ(cards, 30);
        party.click(rig, "result.replay");
        party.await(rig, [&] { return rig.shows("replays.take_seat"); });
        party.click(rig, "decks.back");
        for (const std::string button : {"review.title", "review.to_table", "decks.back"}) {
            party.click(rig, button);
            // Only a review that could be made has seats to pick from.
            if (button == "review.title") party.await(rig, "review.seat.1");
        }
        party.await(rig, "result.rematch");
    }

    Party party;
    Rig rig{party.for_rig()};
    Path journals = rig.data().path() / "journals";
};

TEST_F(AfterAMatch, TheKeyThatEndsATurnAsksForARematchOnlyOnceTheResultHasStood) {
    rig.click_through({"menu.practice", "decks.start.practice", "match.menu", "match.concede"});
    rig.click("match.concede_anyway");
    for (int frames = 0; frames < 1000 && !rig.shows("result.rematch"); ++frames) rig.frame();
    rig.key(SDLK_e);
    rig.settle();
    ASSERT_TRUE(rig.shows("result.rematch"));
    rig.frame(ui::Time(1500));
    rig.key(SDLK_e);
    rig.settle();
    EXPECT_TRUE(rig.model().picks_mulligan());
}

TEST_F(AfterAMatch, PracticeLeadsToTheirDeckTheReplayTheNextOpponentAndAnotherDeck) {
    lose_in_practice();
    expect_deck_and_replay();
    party.click(rig, "result.next_opponent");
    rig.settle();
    concede();
    ASSERT_EQ(record().size(), 2U);
    EXPECT_EQ(record()[0].deck, record()[1].deck);
    EXPECT_NE(record()[0].opposing_deck.id, record()[1].opposing_deck.id);
    party.click(rig, "result.change_deck");
    party.await(rig, "decks.start.practice");
}

TEST_F(AfterAMatch, AHintIsNotedAndTheRecordOpensFromTheMenu) {
    rig.click_through({"menu.practice", "decks.start.practice"});
    party.await(rig, [&] {
        return rig.client().table() != nullptr && rig.client().table()->awaits_player();
    });
    rig.key(SDLK_h);
    concede();
    EXPECT_TRUE(record().at(0).has_hint);
    rig.click_through({"result.leave", "menu.record"});
    party.await(rig, "record.by.0");
    rig.click("record.unaided");
    EXPECT_FALSE(rig.shows("record.by.0"));
}

TEST_F(AfterAMatch, ARoomsMatchLeadsOnTooAndGoesIntoTheRecordByName) {
    rig.click_through({"menu.host", "host.open"});
    party.await(rig, [&] { return rig.client().is_settled(); });
    Attendee& bo = party.join("Bo");
    party.open_table(bo, {.game = "duel"});
    bo.ask(request::Ready{});
    for (const std::string button : {"table.1.sit", "tables.ready"}) party.click(rig, button);
    concede();
    expect_deck_and_replay();
    ASSERT_EQ(record().size(), 1U);
    EXPECT_THAT(record()[0].people, testing::ElementsAre("Bo"));
    EXPECT_NE(record()[0].opposing_deck.id, "");

    bo.ask(request::Ready{});
    for (const std::string button : {"result.change_deck", "deck.5", "result.rematch"})
        party.click(rig, button);
    party.await(rig, [&] {
        return !rig.model().view().board.sides[0].hand.empty() &&
               rig.model().view().flow.stage == duel::Stage::mulligan;
    });
    EXPECT_EQ(rig.model().view().board[rig.model().me].hero.at(0).id,
              built_in_library().starters[5].deck.hero);
}

TEST_F(AfterAMatch, ManyReplaysGoAtOnceAndTheirResultsStay) {
    const duel::Library& library = built_in_library();
    for (const std::size_t deck : {0U, 0U, 0U, 7U})
        practice_match(*rig.client().app().games.ruleset({"duel"}).value(), journals, 1,
                       duel::entry_for(*library.pool, library.starters[deck].deck))
            .concede(Seat{1});
    party.click(rig, "menu.replays");
    rig.await_screen();
    rig.click("replays.search");
    rig.type(library.starters[0].name.in(Language::english));
    rig.click("replays.tick_all");
    rig.click("replays.tick.1");
    rig.click_through({"replays.delete", "replays.delete.confirm"});
    EXPECT_EQ(journals_in(journals).size(), 2U);
    rig.click_through({"decks.back", "menu.record"});
    EXPECT_EQ(record().size(), 4U);
}

TEST_F(AfterAMatch, DecksAreSearchedAndScrolledWithThePlayersOwnFirst) {
    const duel::Library& library = built_in_library();
    for (int i = 0; i < 9; ++i) {
        duel::DeckFile file = library.starters[0];
        file.name = Translated(fmt::format("Mine {}", i));
        rig.data().write(fmt::format("decks/mine_{}.json", i),
                         to_raw(deck_json(*library.pool, file)).text);
    }
    party.click(rig, "menu.practice");
    party.await(rig, "deck.20");
    for (int press = 0; press < 9 && !rig.shows("deck.12"); ++press) rig.click("decks.list.up");
    EXPECT_TRUE(rig.shows("deck.12") && !rig.shows("deck.0"));
    rig.click("decks.search");
    rig.type("mine 7");
    EXPECT_TRUE(rig.shows("deck.19") && !rig.shows("deck.12"));
    rig.click("deck.19");
    EXPECT_EQ(rig.settings().deck, "saved/mine_7");
}

}  // namespace
}  // namespace cardhall::test
