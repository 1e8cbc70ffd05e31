#include "net/guest/connector.hpp"

#include "net/protocol/messages.hpp"

namespace cardhall::net {
namespace {

/// The known address and a discovered one take turns, for so many attempts each.
constexpr std::size_t attempts_in_a_turn = 4;

}  // namespace

Connector::Connector(Transport& transport, const LanOptions& options, Endpoint host,
                     std::string address)
    : transport_(transport),
      interval_(options.timeouts.reconnect),
      host_(host),
      address_(std::move(address)) {
    if (options.discovery_port != 0) discovery_scope_ = options.discovery_scope();
    // A room that was joined on this machine is not asked for on the whole network.
    if (discovery_scope_ && host.ip.bytes[0] == 127) discovery_scope_->bind = host.ip;
}

void Connector::connect_if_due(const std::optional<RoomId>& room) {
    // ENet doubles its wait after each unanswered try, and would be slow to notice a mended
    // network.
    if (Clock::now() - last_attempt_ < interval_) return;
    last_attempt_ = Clock::now();
    const bool tries_discovered = attempts_++ / attempts_in_a_turn % 2 == 1;
    discovered_ = room && discovery_scope_ && tries_discovered ? discover(*room) : std::nullopt;
    transport_.connect(discovered_.value_or(host_));
}

std::optional<Endpoint> Connector::discover(const RoomId& room) {
    if (!finder_) finder_ = find_rooms(*discovery_scope_, protocol_version);
    for (const FoundRoom& found : finder_->rooms()) {
        const std::optional<Address> address = parse_address(found.address, default_port);
        const std::optional<Ip> ip = address ? Ip::from_text(address->host) : std::nullopt;
        if (found.id == room && ip) return Endpoint{*ip, address->port};
    }
    return std::nullopt;
}

void Connector::on_joined() {
    if (discovered_) {
        host_ = *std::exchange(discovered_, std::nullopt);
        address_ = host_.to_text();
    }
    attempts_ = 0;
    finder_.reset();
}

}  // namespace cardhall::net
