#pragma once

#include <gmock/gmock.h>

#include "net/authority/lan_lobby.hpp"
#include "tests/lan/attendee.hpp"
#include "tests/lan/loopback.hpp"
#include "tests/lan/machine.hpp"
#include "tests/support/pips_ruleset.hpp"

namespace cardhall::test {

/// A host and its guests, each on a machine of their name, and each with Pips among their games
/// unless a test sets another `special`.
class LanTest : public testing::Test {
protected:
    [[nodiscard]] Machine& machine(const std::string& name);
    [[nodiscard]] net::LanLobby lobby(const std::string& name);
    /// Returns once the room is open or has failed to, and sets `port`.
    Attendee& host(HostPlan plan = {"Host"});
    /// Returns once the guest is in or turned away. `via` is the port to call, if not the host's.
    Attendee& join(const std::string& name, std::optional<std::uint16_t> via = std::nullopt,
                   const std::string& password = "");
    /// A guest that has only just set out.
    Attendee& start_joining(const JoinPlan& plan);
    /// The first opens the table, the others sit in order, and bots fill it. Returns once the match
    /// has started for all.
    static void start_match(const std::vector<Attendee*>& players,
                            TablePlan plan = {"pips", {"{}"}, 3});
    /// A host, Bo and Cy at Pips. Bo comes by `cable`.
    void seat_three();
    /// Lets everyone who is still there play until `done` holds.
    [[nodiscard]] bool play_until(const std::function<bool()>& done);
    /// Until each who is still at a table has the result of its match of that number.
    [[nodiscard]] bool play_to_result(std::uint32_t number = 1);
    /// Lets nobody move.
    [[nodiscard]] bool wait_until(const std::function<bool()>& done);

    SharedRuleset special = pips_ruleset();
    net::LanOptions options = loopback_options();
    std::uint16_t port = 0;
    std::map<std::string, Machine> machines;
    std::optional<Cable> cable;
    std::deque<Attendee> people;
};

}  // namespace cardhall::test
