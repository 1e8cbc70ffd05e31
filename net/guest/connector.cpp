#include "net/guest/connector.hpp"

#include "net/protocol/messages.hpp"

namespace cardhall::net {
namespace {

/// The known address and a discovered one take turns, for so many attempts each.
constexpr std::size_t attempts_in_a_turn = 4;

}  // namespace

Connector::Connector(Transport& transport, const LanOptions& options, Destination host,
                     std::string address)
    : transport_(transport),
      interval_(options.timeouts.reconnect),
      host_(std::move(host)),
      address_(std::move(address)) {
    if (options.discovery_port != 0) discovery_scope_ = options.discovery_scope();
    // A room that was joined on this machine is not asked for on the whole network.
    const Ip first = host_.endpoints.front().ip;
    if (discovery_scope_ && first.bytes[0] == 127) discovery_scope_->bind = first;
}

void Connector::connect_if_due(const std::optional<RoomId>& room) {
    // ENet doubles its wait after each unanswered try, and would be slow to notice a mended
    // network.
    if (Clock::now() - last_attempt_ < interval_) return;
    last_attempt_ = Clock::now();
    const bool tries_discovered = attempts_++ / attempts_in_a_turn % 2 == 1;
    discovered_ = room && discovery_scope_ && tries_discovered ? discover(*room) : std::nullopt;
    transport_.connect(discovered_ ? *discovered_
                                   : host_.endpoints[next_endpoint_++ % host_.endpoints.size()]);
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

bool Connector::rule_out(Endpoint remote) {
    std::vector<Endpoint>& all = host_.endpoints;
    if (std::ranges::count(all, remote) == std::ssize(all)) return false;
    std::erase(all, remote);
    return true;
}

void Connector::on_joined(Endpoint remote) {
    std::vector<Endpoint>& all = host_.endpoints;
    if (!host_.invitation) all.clear();
    std::erase(all, remote);
    all.insert(all.begin(), remote);
    if (std::exchange(discovered_, std::nullopt) && !host_.invitation) address_ = remote.to_text();
    next_endpoint_ = 0;
    attempts_ = 0;
    finder_.reset();
}

}  // namespace cardhall::net
