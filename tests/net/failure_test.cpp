// Each way in which hosting or joining can fail has its own plain message.

#include <future>

#include "tests/lan/lan_test.hpp"

namespace cardhall::test {
namespace {

using LanFailure = LanTest;

TEST_F(LanFailure, ABusyPort) {
    host();
    options.port = port;
    Attendee& second = host({"Late"});
    EXPECT_EQ(second.ending(), "net.port_busy");
    EXPECT_EQ(second.status.text.values.at("port"), std::to_string(port));
}

TEST_F(LanFailure, ABindAddressThatIsNone) {
    host();
    options.bind = "the den";
    EXPECT_EQ(host({"Other"}).ending(), "net.bad_bind");
    EXPECT_EQ(join("Bo").ending(), "net.bad_bind");
}

TEST_F(LanFailure, ABadAddressOrAnUnknownName) {
    EXPECT_EQ(start_joining({"Bo", "127.0.0.1:port"}).ending(), "net.bad_address");
    EXPECT_EQ(start_joining({"Bo", "nowhere"}).ending(), "net.unknown_host");
}

TEST_F(LanFailure, AHostThatDoesNotAnswer) {
    const Puppet deaf = Puppet::listening();
    options.timeouts.connect = Millis(200);
    EXPECT_EQ(join("Bo", deaf.port()).status.text,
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
    Attendee& impatient = start_joining({"Bo", "slow"});
    ASSERT_TRUE(eventually([&] { return *lookups == 1; }));
    impatient.authority.reset();

    options.timeouts.connect = Millis(50);
    EXPECT_EQ(start_joining({"Bo", "slow"}).ending(), "net.unknown_host");
    release.set_value();
}

TEST_F(LanFailure, AVersionMismatchSaysWhoMustUpdate) {
    for (const auto& [version, key] : {std::pair{net::protocol_version + 1, "net.update_guest"},
                                       std::pair{net::protocol_version - 1, "net.update_host"}}) {
        Puppet other = Puppet::listening();
        Attendee& guest = start_joining({"Bo", loopback(other.port()).to_text()});
        other.await_connection();
        EXPECT_EQ(other.await<net::Hello>().protocol, net::protocol_version);
        other.say(net::Hello{version});
        EXPECT_TRUE(other.await_disconnection());
        EXPECT_EQ(guest.ending(), key);
    }
}

TEST_F(LanFailure, AHostTellsAnotherVersionItsOwnAndHangsUp) {
    host();
    Puppet newer = Puppet::calling(port);
    newer.send(net::make_packet(net::MessageId::first_signal, R"({"protocol":99,"novelty":true})"));
    EXPECT_EQ(newer.await<net::Hello>().protocol, net::protocol_version);
    EXPECT_EQ(newer.await<net::Goodbye>().reason.key, "net.update_host");
    EXPECT_TRUE(newer.await_disconnection());
}

TEST_F(LanFailure, TheThirtyThirdPersonFindsTheRoomFull) {
    host();
    std::deque<Puppet> crowd;
    while (crowd.size() + 1 < net::hosted_capacity)
        crowd.push_back(Puppet::joining(port, {"Guest", net::SeatToken::fresh()}));
    EXPECT_EQ(join("Late").ending(), "net.room_full");
    crowd.back().ask(request::Leave{});
    EXPECT_TRUE(crowd.back().await_disconnection());
    EXPECT_EQ(join("Late").room.view->people.size(), net::hosted_capacity);
}

TEST_F(LanFailure, ARoomThatCannotBeSavedSaysSoAndPlaysOn) {
    machine("Host").data.write("rooms", "not a folder");
    machine("Host").data.write("journals", "nor this");
    seat_three();
    ASSERT_TRUE(play_to_result());
    const auto keys = [](const Attendee& one) {
        std::vector<std::string> all;
        for (const Remark& remark : only<Remark>(one.notices)) all.push_back(remark.text.key);
        return all;
    };
    EXPECT_THAT(keys(people[0]), testing::ElementsAre("net.room_unsaved", "remark.unsaved"));
    EXPECT_THAT(only<Remark>(people[1].notices), testing::ElementsAre(Remark{{"net.unsaved"}}))
        << "a guest is not told the host's paths";
    ASSERT_TRUE(wait_until([&] { return !people[1].audits.empty(); }));
    EXPECT_EQ(people[1].audits[0].fairness, Fairness::unverified);
}

}  // namespace
}  // namespace cardhall::test
