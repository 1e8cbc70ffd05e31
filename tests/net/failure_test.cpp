#include <future>

#include "tests/net/loopback.hpp"

namespace cardhall::test {
namespace {

using LanFailure = LanTest;

TEST_F(LanFailure, ABusyPort) {
    host();
    options.port = port;
    Client second{net::LanLobby(options).host(ruleset, {"Late"}, 2, {})};
    EXPECT_EQ(ending(second), "net.port_busy");
    EXPECT_EQ(second.status.text.values.at("port"), std::to_string(port));
}

TEST_F(LanFailure, ABindAddressThatIsNone) {
    host();
    options.bind = "the den";
    Client second{net::LanLobby(options).host(ruleset, {"Host"}, 2, {})};
    EXPECT_EQ(ending(second), "net.bad_bind");
    EXPECT_EQ(ending(join("Bo")), "net.bad_bind");
}

TEST_F(LanFailure, ABadAddressOrAnUnknownName) {
    EXPECT_EQ(ending(start_joining("127.0.0.1:port")), "net.bad_address");
    EXPECT_EQ(ending(start_joining("nowhere")), "net.unknown_host");
}

TEST_F(LanFailure, AHostThatDoesNotAnswer) {
    const Puppet deaf = Puppet::listening();
    options.timeouts.connect = net::Millis(200);
    options.timeouts.redial = net::Millis(60);
    const Client& guest = join("Bo", deaf.port());
    EXPECT_EQ(guest.status.text,
              (Message{"net.unreachable", {{"address", loopback(deaf.port()).to_text()}}}));
}

TEST_F(LanFailure, ALookupThatHangsHoldsUpNeitherTheMessageNorLeaving) {
    std::promise<void> release;
    const auto lookups = std::make_shared<std::atomic<int>>(0);
    options.look_up = [lookups, released = release.get_future().share()](const std::string&) {
        ++*lookups;
        released.wait();
        return std::nullopt;
    };
    Client& impatient = start_joining("slow");
    ASSERT_TRUE(eventually([&] { return *lookups == 1; }));
    impatient.authority.reset();

    options.timeouts.connect = net::Millis(50);
    EXPECT_EQ(ending(start_joining("slow")), "net.unknown_host");
    release.set_value();
}

TEST_F(LanFailure, OtherCards) {
    host();
    ruleset = pips_ruleset({}, "[1]");
    EXPECT_EQ(ending(join("Bo")), "net.other_cards");
}

TEST_F(LanFailure, ASeatCountThatTheGameDoesNotHave) {
    for (const std::size_t guests : {std::size_t{0}, std::size_t{2}, SIZE_MAX}) {
        Client owner{
            net::LanLobby(options).host(ruleset, {"Host"}, guests, {{.bot = BotLevel::easy}})};
        EXPECT_EQ(ending(owner), "refusal.seat_count") << guests;
    }
}

TEST_F(LanFailure, AnEntryThatIsNotLegal) {
    const Entrant cheat{"Bo", {R"({"head_start":9})"}};
    Client owner{net::LanLobby(options).host(ruleset, cheat, 2, {})};
    EXPECT_EQ(ending(owner), "pips.head_start");
    host();
    EXPECT_EQ(ending(start_joining(loopback(port).to_text(), cheat)), "pips.head_start");
}

TEST_F(LanFailure, AVersionMismatchSaysWhoMustUpdate) {
    for (const auto& [version, key] : {std::pair{net::protocol_version + 1, "net.update_guest"},
                                       std::pair{net::protocol_version - 1, "net.update_host"}}) {
        Puppet other = Puppet::listening();
        Client& guest = start_joining(loopback(other.port()).to_text());
        other.await_connection();
        EXPECT_EQ(other.await<net::Hello>().protocol, net::protocol_version);
        other.send(net::encode(net::Hello{version}));
        EXPECT_TRUE(other.await_hang_up());
        EXPECT_EQ(ending(guest), key);
    }
}

TEST_F(LanFailure, AHostTellsAnotherVersionItsOwnAndHangsUp) {
    host();
    Puppet newer = Puppet::calling(port);
    newer.send(net::make_packet(net::MessageId::hello, R"({"protocol":99,"novelty":true})"));
    EXPECT_EQ(newer.await<net::Hello>().protocol, net::protocol_version);
    EXPECT_TRUE(newer.await_hang_up());
}

}  // namespace
}  // namespace cardhall::test
