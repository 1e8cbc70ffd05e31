#pragma once

#include <chrono>
#include <functional>

#include "engine/match/table.hpp"
#include "net/address.hpp"

namespace cardhall::net {

using Clock = std::chrono::steady_clock;
using Millis = std::chrono::milliseconds;

struct Timeouts {
    /// From asking to join until being seated, the name lookup included.
    Millis connect{7'000};
    /// A guest whose call is not picked up calls afresh this often.
    Millis redial{1'250};
    /// A connection that acknowledges nothing for this long is lost.
    Millis silence{5'000};
    /// A host drops a connection that has not asked for a seat by then.
    Millis greeting{5'000};
    /// How long a guest tries to return after a loss.
    Millis retry{60'000};
    /// How long a host keeps the seat of a guest who is away.
    Millis absence{120'000};
};

struct LanOptions {
    /// The IPv4 address of this machine that all traffic uses. Empty means every adapter.
    std::string bind;
    /// Where a host listens (0 picks a free port), and where a guest calls unless it names a port.
    std::uint16_t port = default_port;
    TableOptions table;
    /// Where a guest keeps its seat's token, so that it can return after a restart.
    std::optional<Path> seat_folder;
    Timeouts timeouts;
    /// Finds a host by name. It runs on a thread of its own, which may outlive the authority.
    std::function<std::optional<Ip>(const std::string&)> look_up = look_up_host;
};

}  // namespace cardhall::net
