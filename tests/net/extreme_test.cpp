// Valid cards that do as much as a move may, at a room's table.

#include <fmt/format.h>

#include "engine/games/duel/ruleset/ruleset.hpp"
#include "engine/match/transcript.hpp"
#include "engine/replays/opening.hpp"
#include "tests/lan/lan_test.hpp"
#include "tests/support/extreme_cards.hpp"
#include "tests/support/games.hpp"

namespace cardhall::test {
namespace {

std::size_t event_bytes(const Update& update) {
    std::size_t bytes = 0;
    for (const RawJson& event : update.events) bytes += event.text.size();
    return bytes;
}

class LanExtreme : public LanTest {
protected:
    /// The host and Bo, each with two of every card of that pack.
    void sit_down_with(const std::string& pack) {
        options.table.seed.reset();
        const ScratchFolder& data = machine("Host").data;
        data.write("packs/wild/cards.json", pack);
        data.write("decks/wild.json", extreme_deck("wild"));
        const duel::Library library = duel::Library::load(assets_folder(), data.path()).value();
        const RawJson deck = duel::entry_for(*library.pool, library.saved.at(0).deck);
        host();
        join("Bo");
        for (Attendee& one : people) {
            one.level = BotLevel::random;
            one.ask(request::QuickSeat{"duel", deck});
            ASSERT_TRUE(one.await([&] { return one.table() != nullptr; }));
        }
    }

    /// As a new run of Bo's program, which must be shown the table as it stands.
    Attendee& rejoin() {
        const Update before = people.back().update;
        people.back().authority.reset();
        Attendee& again = join("Bo");
        again.level = BotLevel::random;
        EXPECT_TRUE(again.await([&] { return again.update.catching_up; }));
        EXPECT_EQ(again.update.view, before.view);
        EXPECT_EQ(again.update.actions, before.actions);
        EXPECT_LE(event_bytes(again.update), most_catch_up_bytes);
        return again;
    }
};

class LanExtremeSeed : public LanExtreme, public testing::WithParamInterface<std::uint64_t> {};

TEST_P(LanExtremeSeed, EveryUpdateIsSmallAndAGuestCanRejoin) {
    sit_down_with(extreme_pack(GetParam()));
    const Attendee& guest = people.back();
    ASSERT_TRUE(play_until([&] {
        return guest.update.outcome || (guest.update.decision > DecisionId{40} && guest.is_asked());
    }));
    for (const Update& update : only<Update>(guest.notices))
        EXPECT_LT(event_bytes(update), mebibyte / 2);
    if (guest.update.outcome) return;
    Attendee& again = rejoin();
    again.authority->concede();
    ASSERT_TRUE(again.await([&] { return !again.audits.empty(); }));
    if (again.audits[0].text.key != "audit.no_journal") {
        EXPECT_EQ(again.audits[0].text.key, "audit.verified");
        return;
    }
    // The deal is not seeded, and some fill a room's journal within these few moves.
    const auto says_it_is_full = [](const Remark& remark) {
        return remark.text.key == "remark.unsaved" &&
               remark.text.values.at("cause").find("32 MiB") != std::string::npos;
    };
    EXPECT_TRUE(wait_until(
        [&] { return std::ranges::any_of(only<Remark>(people[0].notices), says_it_is_full); }));
}

INSTANTIATE_TEST_SUITE_P(Seeds, LanExtremeSeed, testing::Range<std::uint64_t>(1, 9));

TEST_F(LanExtreme, AGuestWhoMissedAVeryLongLogGetsItsEndAndKeepsASoundRecord) {
    const Json pack = parse_json(extreme_deck("wild")).value();
    std::string cards;
    for (const Json& card : pack.find("cards")->items) {
        const std::string id = card.key.substr(card.key.find('/') + 1);
        cards += fmt::format(R"({0}{{"id": "{1}", "name": "{1}",)", cards.empty() ? '[' : ',', id);
        cards += R"("type": "spell", "cost": 0, "abilities": [{"on": "played", "resolve": {
            "do": "repeat", "amount": 9999, "resolve": [
                {"do": "damage", "target": {"type": "hero"}, "amount": 1},
                {"do": "heal", "target": {"type": "hero"}, "amount": 1}]}}]})";
    }
    sit_down_with(cards + "]");
    const Attendee& guest = people.back();
    std::size_t told = 0;
    ASSERT_TRUE(play_until([&] {
        for (const Update& update : only<Update>(std::exchange(people.back().notices, {})))
            told += event_bytes(update);
        return told > most_catch_up_bytes && guest.is_asked();
    }));
    Attendee& again = rejoin();
    EXPECT_TRUE(again.update.is_partial);
    EXPECT_GT(event_bytes(again.update), most_catch_up_bytes / 2);
    again.authority->concede();
    ASSERT_TRUE(again.await([&] { return !again.audits.empty(); }));
    EXPECT_EQ(again.audits[0].text.key, "audit.verified");

    const ScratchFolder own;
    Transcript transcript(machine("Bo"), own.path());
    for (const Notice& notice : again.notices) transcript.hear(notice, {});
    Games games = test::games_with(built_in_library(), machine("Bo").data.path());
    EXPECT_TRUE(verify(open_journal(files_in(own.path(), "jsonl").at(0), games).value()));
}

}  // namespace
}  // namespace cardhall::test
