#pragma once

#include <enet/enet.h>
#include <tl/expected.hpp>

#include <memory>
#include <span>
#include <vector>

#include "net/transport/system.hpp"

namespace cardhall::net {

/// One UDP port of this machine, and the ENet hosts that use it.
///
/// A socket that is bound to every address answers from the one that the system prefers, and a
/// client takes answers only from the one that it sent to. So a port that listens on every address
/// has a host for each address that has been sent to. The first datagram to a new address only
/// causes that host to be made, and ENet sends it again.
class Port {
public:
    enum class Use : std::uint8_t { connects, listens };
    /// ENet stalls a connection that sends more than this. It lies well above the limit on a
    /// message, so that a sender who oversteps that limit can be told why it is dropped.
    static constexpr std::size_t largest_packet = std::size_t{1} << 20U;

    struct HostCloser {
        void operator()(ENetHost* host) const;
    };
    using Host = std::unique_ptr<ENetHost, HostCloser>;

    /// Each host has room for `peers` connections.
    [[nodiscard]] static tl::expected<Port, std::error_code> open(Endpoint local, std::size_t peers,
                                                                  Use use);

    [[nodiscard]] Endpoint local() const;
    /// There is always at least one.
    [[nodiscard]] std::span<const Host> hosts() const { return hosts_; }
    /// Makes a host for each address that has been sent to and has none.
    void add_hosts_for_new_addresses();
    /// Until a datagram comes, `waker` is woken, or `longest` has passed.
    void sleep(const Waker& waker, std::chrono::milliseconds longest) const;

private:
    Port() = default;
    /// Does nothing for an address that has one, or once there are too many.
    std::error_code add_host(Ip address);

    /// It holds the port on every address, and ENet never reads from it. Null if there is no need.
    Host catch_all_;
    std::vector<Host> hosts_;
    std::vector<Ip> addresses_;  ///< of those that stand beside the catch-all
    std::vector<std::intptr_t> sockets_;
    std::size_t peers_ = 0;
};

}  // namespace cardhall::net
