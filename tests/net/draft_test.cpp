// A draft in a room, and the tournament that follows it.

#include "engine/core/fields.hpp"
#include "engine/games/duel/draft/ruleset.hpp"
#include "engine/record/series_result.hpp"
#include "tests/lan/lan_test.hpp"

namespace cardhall::test {
namespace {

class LanDraft : public LanTest {
protected:
    LanDraft() { options.times.rest = {}; }

    void start_draft(std::size_t seats, const RawJson& rules = {"{}"}) {
        Attendee& owner = host();
        start_match({&owner, &join("Bo")}, {"draft", rules, seats});
    }
    [[nodiscard]] duel::draft::View view_of(const Attendee& one) const {
        return from_json<duel::draft::View>(one.update.view, supply).value();
    }
    [[nodiscard]] std::vector<duel::CardId> pool_of(const Attendee& one) const {
        return view_of(one).seats.at(index_of(*one.started.viewer.seat)).pool;
    }
    [[nodiscard]] static const Tournament* tournament_of(const Attendee& one) {
        return one.room.view->tournament ? &*one.room.view->tournament : nullptr;
    }
    [[nodiscard]] bool play_to_the_end(const Attendee& one) {
        return play_until([&] {
            return tournament_of(one) != nullptr &&
                   tournament_of(one)->stage == TournamentStage::finished;
        });
    }
    /// Only that seat moves.
    void pick(Attendee& one) {
        ASSERT_TRUE(wait_until([&] { return !one.update.actions.empty(); }));
        const std::size_t before = pool_of(one).size();
        one.authority->submit({one.update.decision, one.update.actions.front()});
        ASSERT_TRUE(wait_until([&] { return pool_of(one).size() > before; }));
    }

    const duel::draft::Supply supply = duel::draft::Supply::of(built_in_library().pool, {}).value();
};

TEST_F(LanDraft, ATournamentWithItsBotsFollowsAndThenTheDealIsVerified) {
    options.table.seed.reset();
    start_draft(5);
    Attendee& guest = people[1];
    const MatchId draft = guest.started.match;
    ASSERT_TRUE(play_until([&] { return guest.started.rules.game == "duel"; }));
    EXPECT_THAT(guest.audits, testing::IsEmpty())
        << "the draft's journal would show the other decks";
    EXPECT_EQ(join("Cy").refusal_of(request::Enrol{}), "tournament.refusal.closed_field");
    EXPECT_EQ(people[2].refusal_of(request::OpenTable{{"draft"}}), "net.one_tournament");
    ASSERT_TRUE(play_to_the_end(guest));
    EXPECT_EQ(tournament_of(guest)->rounds.size(), 3U);
    EXPECT_EQ(result_in(*tournament_of(guest), guest.room.you)->out_of, 5);
    ASSERT_TRUE(
        guest.await([&] { return std::ranges::count(guest.audits, draft, &Audit::match) > 0; }));
    for (const Audit& audit : guest.audits) EXPECT_EQ(audit.text.key, "audit.verified");
}

TEST_F(LanDraft, NobodyIsSentACardThatWasNeverInTheirOwnBooster) {
    options.times.rest = std::chrono::minutes(1);
    start_draft(8);
    Attendee& watcher = join("Cy");
    watcher.ask(request::Watch{people[0].table()->id});
    ASSERT_TRUE(play_until([&] { return people[1].update.outcome.has_value(); }));
    for (const Attendee& one : people) {
        const std::vector<Update> updates = only<Update>(one.notices);
        ASSERT_GT(updates.size(), 100U);
        for (const Update& update : updates) {
            const auto view = from_json<duel::draft::View>(update.view, supply).value();
            for (std::size_t i = 0; i < view.seats.size(); ++i) {
                const bool is_own = &one != &watcher && i == (&one == &people[0] ? 0U : 1U);
                EXPECT_TRUE(is_own ||
                            to_json(view.seats[i], supply).text.find('/') == std::string::npos);
            }
            for (const RawJson& json : update.events)
                EXPECT_TRUE(json.text.find('/') == std::string::npos ||
                            from_json<duel::draft::Event>(json, supply)->seat == view.viewer.seat)
                    << json.text;
        }
    }
}

TEST_F(LanDraft, ADroppedGuestLosesNoPickAtAnyTurn) {
    start_draft(3);
    for (int turn = 1; turn <= 33; ++turn) {
        if (turn % 2 == 0) pick(people.back());
        const std::vector<duel::CardId> held = pool_of(people.back());
        people.back().authority.reset();
        Attendee& guest = join("Bo");
        ASSERT_TRUE(wait_until([&] { return guest.update.to_act.has_value(); }));
        ASSERT_EQ(pool_of(guest), held) << turn;
        if (turn % 2 == 1) pick(guest);
        pick(people[0]);
        ASSERT_TRUE(wait_until(
            [&] { return view_of(guest).turn > turn && view_of(people[0]).turn > turn; }));
    }
    EXPECT_EQ(pool_of(people.back()).size(), 36U);
}

TEST_F(LanDraft, AStoppedHostLosesNoPickAtAnyTurnNorTheBotsDecks) {
    start_draft(3);
    const auto restart = [&] {
        for (Attendee& one : people) one.authority.reset();
        people.clear();
        host({.name = "Host", .resume = lobby("Host").saved_rooms().at(0).id});
        join("Bo");
    };
    for (int turn = 1; turn <= 33; ++turn) {
        pick(people[static_cast<std::size_t>(turn) % 2]);
        const std::array held{pool_of(people[0]), pool_of(people[1])};
        restart();
        ASSERT_TRUE(wait_until([&] { return people[0].update.to_act && people[1].update.to_act; }));
        ASSERT_EQ((std::array{pool_of(people[0]), pool_of(people[1])}), held) << turn;
        pick(people[1 - static_cast<std::size_t>(turn) % 2]);
        ASSERT_TRUE(wait_until(
            [&] { return view_of(people[0]).turn > turn && view_of(people[1]).turn > turn; }));
    }
    ASSERT_TRUE(play_until([&] { return tournament_of(people[0]) != nullptr; }));
    restart();
    EXPECT_TRUE(play_to_the_end(people[0]));
}

TEST_F(LanDraft, ABotPicksAndBuildsForSomeoneWhoIsLostAndTheyForfeitOnlyLater) {
    options.times.table = {.call_bot = Millis(30), .claim_win = Millis(60)};
    start_draft(3);
    const PersonId lost = people[1].room.you;
    people[1].authority.reset();
    ASSERT_TRUE(play_to_the_end(people[0]));
    const std::optional<SeriesResult> result = result_in(*tournament_of(people[0]), lost);
    ASSERT_TRUE(result);
    EXPECT_GT(result->losses, 0);
}

TEST_F(LanDraft, EachSeatIsToldTheSharedTimerAndABotDecidesWhenItRunsOut) {
    options.times.table.turn = Millis(1000);
    start_draft(2);
    EXPECT_TRUE(wait_until([&] {
        return people[0].countdown.seat == Seat{0} && people[1].countdown.seat == Seat{1};
    }));
    EXPECT_TRUE(
        wait_until([&] { return !pool_of(people[0]).empty() && !pool_of(people[1]).empty(); }));
}

TEST_F(LanDraft, TheRoomsCardsCannotChangeUnderIt) {
    start_draft(2, {R"({"sealed":true})"});
    EXPECT_EQ(people[0].refusal_of(request::ChangeRoom{.cards = {.banned = {"core/brace"}}}),
              "net.cards_locked");
    EXPECT_EQ(people[0].refusal_of(request::OpenTournament{{"duel"}}), "net.one_tournament");
}

}  // namespace
}  // namespace cardhall::test
