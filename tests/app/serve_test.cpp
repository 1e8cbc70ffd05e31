// `serve` and `rooms`, as real processes.

#include <unistd.h>

#include <csignal>

#include "net/remote_authority.hpp"
#include "tests/lan/attendee.hpp"
#include "tests/lan/loopback.hpp"
#include "tests/lan/machine.hpp"
#include "tests/support/program.hpp"

namespace cardhall::test {
namespace {

class Serve : public CliTest {
protected:
    void start(const Words& more = {}) {
        Words command{"serve", "--bind", "127.0.0.1", "--port", std::to_string(port)};
        command.insert(command.end(), more.begin(), more.end());
        server.emplace(command, data.path());
        ASSERT_EQ(server->read_text(), "listening on " + loopback(port).to_text());
    }

    void add_guests(std::size_t count) {
        net::LanOptions options = loopback_options();
        options.timeouts.silence = Millis(400);
        while (guests.size() < count) {
            Attendee& guest = guests.emplace_back();
            guest.level = BotLevel::random;
            guest.random = RandomStream(RandomKey::from_seed(guests.size(), "guest"));
            guest.authority = std::make_unique<net::RemoteAuthority>(
                JoinPlan{"Guest", loopback(port).to_text()}, options, machine);
            guest.ask(request::QuickSeat{"duel"});
            ASSERT_TRUE(guest.await([&] { return guest.table() != nullptr; }));
        }
    }

    /// Polls and moves. With `rematch`, those who are not ready for the next match say that they
    /// are.
    void play(bool rematch) {
        for (Attendee& guest : guests) {
            const RoomSeen before = guest.room;
            guest.poll();
            guest.move();
            const TableView& table = *guest.table();
            if (rematch && guest.room.view != before.view && table.stage != TableStage::playing &&
                !table.players[index_of(*guest.self().seat)].is_ready)
                guest.authority->ask_rematch();
        }
    }

    /// Below the range that the system hands out, so it stays free while the server is down.
    const std::uint16_t port = static_cast<std::uint16_t>(20'000 + getpid() % 7'000);
    std::optional<RunningCli> server;
    Machine machine;
    std::deque<Attendee> guests;
};

TEST_F(Serve, KeepsEveryAcknowledgedActionThroughFiftyKills) {
    start();
    add_guests(6);
    RandomStream random(RandomKey::from_seed(1, "kills"));
    for (int kills = 0; kills < 50; ++kills) {
        const auto moment = net::Clock::now() + std::chrono::microseconds(random.below(60'000));
        while (net::Clock::now() < moment) play(true);
        server.reset();
        std::vector<std::size_t> arrivals;
        for (Attendee& guest : guests) {
            ASSERT_TRUE(guest.await(Connection::interrupted));
            arrivals.push_back(guest.arrivals);
        }
        start();
        for (std::size_t i = 0; i < guests.size(); ++i) {
            ASSERT_TRUE(eventually([&] {
                play(true);
                return guests[i].arrivals > arrivals[i];
            })) << "after kill "
                << kills << ": " << guests[i].status.text.key;
        }
    }
    const auto is_through = [](const Attendee& guest) {
        return guest.table()->stage != TableStage::playing &&
               guest.audits.size() == guest.started.match.number;
    };
    ASSERT_TRUE(eventually([&] {
        play(false);
        return std::ranges::all_of(guests, is_through);
    }));
    // An audit holds each update that its guest was ever shown against the final journal. A kill
    // during a deal leaves that match's shuffle unproven, but its moves are still compared.
    for (const Attendee& guest : guests) {
        EXPECT_THAT(guest.audits, testing::Not(testing::IsEmpty()));
        for (const Audit& audit : guest.audits)
            EXPECT_THAT(audit.text.key, testing::AnyOf("audit.verified", "audit.redealt",
                                                       "audit.absent", "audit.secret_missing"));
        DecisionId last{};
        for (const Update& update : only<Update>(guest.notices))
            EXPECT_LE(std::exchange(last, update.decision), update.decision);
        EXPECT_EQ(only<Started>(guest.notices).size(), guest.started.match.number)
            << "no match was shown afresh";
    }
}

TEST_F(Serve, StopsCleanlyOnASignalAndResumes) {
    start();
    add_guests(2);
    Attendee& guest = guests[0];
    for (const int signal : {SIGTERM, SIGINT}) {
        ASSERT_TRUE(guest.await([&] { return guest.update.to_act.has_value(); }));
        const RawJson view = std::exchange(guest.update, {}).view;
        kill(server->id(), signal);
        EXPECT_EQ(server->finish().exit, 0);
        ASSERT_TRUE(guest.await(Connection::interrupted));
        start();
        ASSERT_TRUE(guest.await([&] { return guest.update.catching_up; }));
        EXPECT_EQ(guest.update.view, view);
    }
}

TEST_F(Serve, IsListedWithItsNameAndAsksForItsPassword) {
    start({"--name", "茶馆 {0}", "--password", "oolong"});
    const Json rooms = run({"rooms", "--bind", "127.0.0.1", "--json"}).json();
    const std::vector<Json>& all = field(rooms, "rooms").items;
    const auto own = std::ranges::find(all, loopback(port).to_text(), [](const Json& room) {
        return field(room, "address").text;
    });
    ASSERT_NE(own, all.end());
    EXPECT_EQ(field(*own, "name").text, "茶馆 {0}");
    EXPECT_EQ(field(*own, "capacity").number, 256);
    EXPECT_EQ(keys_of(*own), (Words{"name", "address", "people", "capacity", "has_password",
                                    "version_gap", "ping_ms"}));
    const Finished guest = run({"join", loopback(port).to_text(), "--bind", "127.0.0.1", "--bot",
                                "easy", "--password", "pu-erh"});
    EXPECT_EQ(guest.exit, 1);
    EXPECT_THAT(guest.error, testing::HasSubstr("not the room's password"));
    EXPECT_THAT(
        run({"join", loopback(port).to_text(), "--bind", "127.0.0.1", "--bot", "easy"}).error,
        testing::HasSubstr("Give it with --password"));
}

TEST_F(Serve, NamesABusyPortAndAnUnknownCard) {
    start();
    const ScratchFolder other;
    const Finished busy =
        RunningCli({"serve", "--bind", "127.0.0.1", "--port", std::to_string(port)}, other.path())
            .finish();
    EXPECT_EQ(busy.exit, 1);
    EXPECT_THAT(busy.error, testing::HasSubstr("is in use"));
    const Finished unknown =
        run({"serve", "--bind", "127.0.0.1", "--port", "0", "--ban", "Flying Teapot"});
    EXPECT_EQ(unknown.exit, 1);
    EXPECT_THAT(unknown.error, testing::HasSubstr("no card called \"Flying Teapot\""));
}

}  // namespace
}  // namespace cardhall::test
