#include "net/transport/port.hpp"

#include <algorithm>
#include <bit>

#include "net/transport/cipher.hpp"

namespace cardhall::net {
namespace {

/// More than a machine has adapters. Loopback alone has millions of addresses.
constexpr std::size_t most_addresses = 32;
/// A flood must not keep the owner's loop from its other work.
constexpr int most_first_calls_at_once = 16;

Port::Host make_enet_host(std::size_t peers) {
    if (enet_initialize() != 0) return nullptr;
    Port::Host host(enet_host_create(nullptr, peers, enum_count<Channel>, 0, 0));
    if (!host) {
        enet_deinitialize();
        return nullptr;
    }
    // A full room can send more at once than ENet makes room for. The system may grant less.
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 2 * Port::largest_packet);
    // ENet mixes a connection's id into its checksum. Without one, it tells a connection from the
    // last at that address by only two bits, and a late packet can stall the new one for good.
    host->checksum = enet_crc32;
    host->maximumPacketSize = Port::largest_packet;
    host->maximumWaitingData = 2 * Port::largest_packet;
    return host;
}

/// Binds `socket` to one address, on the port that `others` have. Sockets share a port only while
/// all of them allow it, so another program cannot do the same.
std::error_code bind_beside(std::span<const std::intptr_t> others, ENetSocket socket,
                            Endpoint local) {
    const auto allow_sharing = [&](int is_allowed) {
        enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, is_allowed);
        for (const std::intptr_t one : others)
            enet_socket_set_option(static_cast<ENetSocket>(one), ENET_SOCKOPT_REUSEADDR,
                                   is_allowed);
    };
    const ENetAddress address{std::bit_cast<enet_uint32>(local.ip), local.port};
    allow_sharing(1);
    const std::error_code error =
        enet_socket_bind(socket, &address) == 0 ? std::error_code() : last_socket_error();
    allow_sharing(0);
    return error;
}

}  // namespace

void Port::HostCloser::operator()(ENetHost* host) const {
    enet_host_destroy(host);
    enet_deinitialize();
}

tl::expected<Port, std::error_code> Port::open(Endpoint local, std::size_t peers, Use use) {
    const bool takes_any_address = use == Use::listens && local.ip == Ip{};
    // Binding apart from making the host keeps the cause of a failure.
    Host host = make_enet_host(takes_any_address ? 1 : peers);
    const ENetAddress address{std::bit_cast<enet_uint32>(local.ip), local.port};
    if (!host || enet_socket_bind(host->socket, &address) != 0 ||
        (takes_any_address && !report_adapters(system_socket(host->socket))))
        return tl::unexpected(last_socket_error());
    Port port;
    port.peers_ = peers;
    port.sockets_.push_back(system_socket(host->socket));
    if (!takes_any_address) {
        port.hosts_.push_back(std::move(host));
        return port;
    }
    port.catch_all_ = std::move(host);
    // A host's own window connects here at once.
    if (const std::error_code error = port.add_host(own_machine)) return tl::unexpected(error);
    return port;
}

Endpoint Port::local() const {
    ENetAddress address{};
    enet_socket_get_address(static_cast<ENetSocket>(sockets_.front()), &address);
    return {std::bit_cast<Ip>(address.host), address.port};
}

std::error_code Port::add_host(Ip address) {
    if (std::ranges::count(addresses_, address) > 0 || hosts_.size() == most_addresses) return {};
    Host host = make_enet_host(peers_);
    if (!host) return make_error_code(std::errc::too_many_files_open);
    if (const std::error_code error = bind_beside(sockets_, host->socket, {address, local().port}))
        return error;
    sockets_.push_back(system_socket(host->socket));
    hosts_.push_back(std::move(host));
    addresses_.push_back(address);
    return {};
}

void Port::add_hosts_for_new_addresses() {
    for (int count = 0; catch_all_ && count < most_first_calls_at_once; ++count) {
        const std::optional<Datagram> call = receive_datagram(system_socket(catch_all_->socket), 1);
        if (!call) return;
        if (call->to) add_host(*call->to);
    }
}

void Port::sleep(const Waker& waker, std::chrono::milliseconds longest) const {
    waker.sleep(sockets_, longest);
}

}  // namespace cardhall::net
