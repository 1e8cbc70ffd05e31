#include "tests/net/loopback.hpp"

namespace cardhall::test {
namespace {

using net::encode;
using net::make_packet;
using net::MessageId;

/// Three people are in a match, which must reach its result whatever else connects.
class BadGuest : public LanTest {
protected:
    void SetUp() override {
        options.timeouts.greeting = net::Millis(1'500);
        host();
        join("Bo");
        join("Cy");
    }
    void TearDown() override {
        EXPECT_TRUE(play_to_result());
        for (const Client& client : clients) {
            EXPECT_EQ(client.status.connection, Connection::open);
            EXPECT_EQ(client.update.decision, DecisionId{Pips::last_turn + 1});
        }
    }

    [[nodiscard]] Puppet asking(std::optional<net::SeatToken> token = std::nullopt) const {
        Puppet puppet = Puppet::calling(port);
        puppet.send(encode(net::Hello{net::protocol_version}));
        puppet.send(encode(net::Join{"pips", std::string(ruleset->pool_hash()), {"Eve"}, token}));
        return puppet;
    }
    static std::string dismissal(Puppet& puppet) {
        std::string key = puppet.await<net::Goodbye>().reason.key;
        EXPECT_TRUE(puppet.await_hang_up());
        return key;
    }
};

TEST_F(BadGuest, AnOversizedMessage) {
    const auto padded = [](std::size_t size) {
        std::string packet = encode(Intent{});
        packet.resize(size, ' ');
        return packet;
    };
    Puppet puppet = asking();
    puppet.send(padded(net::max_packet_bytes));
    EXPECT_EQ(puppet.await<Refused>().reason.key, "refusal.not_started");
    puppet.send(padded(net::max_packet_bytes + 1));
    EXPECT_EQ(dismissal(puppet), "net.too_large");
}

TEST_F(BadGuest, MalformedMessages) {
    for (const std::string& packet :
         {std::string(), std::string("x"), make_packet(MessageId{999}, "{}"),
          make_packet(MessageId::intent, "{"), make_packet(MessageId::intent, "\xFF\xFE"),
          make_packet(MessageId::intent, R"({"decision":-1})"),
          make_packet(MessageId::intent, R"({"action":)" + std::string(60'000, '[')),
          make_packet(MessageId::chunk, "\1piece"), encode(Update{}), encode(net::Join{}),
          encode(net::Hello{net::protocol_version})}) {
        Puppet puppet = asking();
        puppet.send(packet);
        EXPECT_EQ(dismissal(puppet), "net.malformed") << packet.substr(0, 40);
    }
}

TEST_F(BadGuest, ARequestBeforeTheHello) {
    Puppet puppet = Puppet::calling(port);
    puppet.send(encode(net::Concede{}));
    EXPECT_EQ(dismissal(puppet), "net.malformed");
}

TEST_F(BadGuest, AFlood) {
    Puppet puppet = asking();
    for (int i = 0; i < 3'000; ++i) puppet.send(encode(net::AskRematch{}));
    EXPECT_EQ(dismissal(puppet), "net.flooding");
}

TEST_F(BadGuest, ASilentConnection) {
    Puppet puppet = Puppet::calling(port);
    EXPECT_EQ(dismissal(puppet), "net.silent");
}

TEST_F(BadGuest, AWrongToken) {
    Puppet puppet = asking(net::SeatToken::fresh());
    EXPECT_EQ(dismissal(puppet), "net.seat_gone");
}

TEST_F(BadGuest, OneTokenOnTwoConnections) {
    Puppet first = asking();
    const auto seated = first.await<net::Seated>();
    Puppet second = asking(seated.token);
    EXPECT_EQ(second.await<net::Seated>().seat, seated.seat);
    EXPECT_EQ(dismissal(first), "net.seat_moved");
    second.send(encode(Intent{}));
    EXPECT_EQ(second.await<Refused>().reason.key, "refusal.not_started");
}

using QuickGuest = LanTest;

TEST_F(QuickGuest, AcceptedIntentsDoNotCountAgainstTheRate) {
    host();
    const Client& guest = join("Bo");
    join("Cy");
    // Ten moves a match, so more than a burst in all.
    for (std::uint32_t match = 1; match <= 60; ++match) {
        ASSERT_TRUE(play_to_result(match));
        ASSERT_EQ(guest.status.connection, Connection::open);
        for (Client& client : clients) client.authority->ask_rematch();
    }
}

TEST_F(QuickGuest, UndosCountAgainstTheRateEvenWhenTheyAreTaken) {
    ruleset = pips_ruleset({.plays_on = true});
    Client& owner = host();
    Client& guest = join("Bo");
    join("Cy");
    ASSERT_TRUE(guest.await([&] {
        owner.play();
        return !guest.update.actions.empty();
    }));
    std::size_t decision = index_of(guest.update.decision);
    for (int i = 0; i < 2'000; ++i) {
        guest.authority->submit({static_cast<DecisionId>(decision++), guest.update.actions[0]});
        guest.authority->undo(static_cast<DecisionId>(decision++));
    }
    EXPECT_EQ(ending(guest), "net.flooding");
    EXPECT_TRUE(only<Refused>(guest.notices).empty());
}

class BadHost : public LanTest {
protected:
    /// Seats a new guest in seat 1, sends it `packets`, and waits until it has gone.
    const Client& guest_told(const std::vector<std::string>& packets) {
        Puppet puppet = Puppet::listening();
        Client& guest = start_joining(loopback(puppet.port()).to_text());
        puppet.await_connection();
        puppet.send(encode(puppet.await<net::Hello>()));
        puppet.await<net::Join>();
        puppet.send(encode(net::Seated{.seat = Seat{1}}));
        for (const std::string& packet : packets) puppet.send(packet);
        EXPECT_TRUE(puppet.await_hang_up());
        EXPECT_TRUE(guest.await(Connection::closed));
        return guest;
    }

    const std::string roster = encode(Roster{std::vector<Player>(3)});
    const std::string started = encode(Started{"pips", 1, Viewer::at(Seat{1})});
};

TEST_F(BadHost, NonsenseEndsTheVisitAndNeverReachesTheClient) {
    const std::vector<std::vector<std::string>> cases{
        {"x"},
        {make_packet(MessageId::update, std::string(1'000, '['))},
        {roster + std::string(net::max_packet_bytes, ' ')},
        {encode(Roster{std::vector<Player>(7)})},
        {started},
        {roster, encode(Started{"pips", 1, Viewer::at(Seat{9})})},
        {roster, encode(Started{"duel", 1, Viewer::at(Seat{1})})},
        {roster, encode(Update{.to_act = Seat{0}})},
        {roster, started, encode(Update{})},
        {roster, started, encode(Update{.to_act = Seat{3}})},
        {roster, started, encode(Update{.to_act = Seat{1}})},
        {roster, started, encode(Update{.to_act = Seat{0}, .actions = {{"{}"}}})},
        {roster, started, encode(Update{.outcome = Outcome{{Seat{200}}}})},
        {roster, started, encode(Update{.to_act = Seat{0}, .can_undo = true})},
        {roster, started, encode(Update{.to_act = Seat{0}, .undone = true})},
    };
    for (const std::vector<std::string>& packets : cases) {
        const Client& guest = guest_told(packets);
        EXPECT_EQ(guest.status.text.key, "net.bad_host") << packets.back().substr(0, 80);
        EXPECT_TRUE(only<Update>(guest.notices).empty());
    }
}

TEST_F(BadHost, AnUndoMustFitTheDecisionBeforeIt) {
    const std::string first = encode(Update{.decision = DecisionId{1}, .to_act = Seat{0}});
    const DecisionId next{2};
    for (const Update& undo :
         {Update{.decision = DecisionId{1}, .to_act = Seat{0}, .undone = true},
          Update{.decision = next, .to_act = Seat{2}, .undone = true},
          Update{.decision = next, .to_act = Seat{0}, .undone = true, .events = {{"{}"}}},
          Update{.decision = next, .undone = true, .outcome = Outcome{}}}) {
        const Client& guest = guest_told({roster, started, first, encode(undo)});
        EXPECT_EQ(guest.status.text.key, "net.bad_host");
        EXPECT_EQ(only<Update>(guest.notices).size(), 1U);
    }
}

TEST_F(BadHost, NamesAndMessagesAreCleaned) {
    const std::string dirty = "a\x1B\n" + std::string(9'000, 'b');
    const Message message{"key", {{"cause", dirty}}};
    const Client& guest = guest_told({encode(Roster{std::vector<Player>(3, {dirty})}),
                                      encode(Remark{message}), encode(net::Goodbye{message})});
    EXPECT_EQ(guest.roster.players.at(0).name, "a  " + std::string(29, 'b'));
    const Message clean{"key", {{"cause", "a  " + std::string(497, 'b')}}};
    EXPECT_EQ(only<Remark>(guest.notices).at(0).text, clean);
    EXPECT_EQ(guest.status.text, clean);
}

}  // namespace
}  // namespace cardhall::test
