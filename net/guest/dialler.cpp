#include "net/guest/dialler.hpp"

#include "net/messages.hpp"

namespace cardhall::net {
namespace {

/// The known address and a rumoured one take turns, for so many calls each.
constexpr std::size_t calls_in_a_turn = 4;

}  // namespace

Dialler::Dialler(Link& link, const LanOptions& options, Endpoint host, std::string address)
    : link_(link), redial_(options.timeouts.redial), host_(host), address_(std::move(address)) {
    if (options.discovery_port != 0) neighbourhood_ = neighbourhood_of(options);
    // A room that was joined on this machine is not asked for on the whole network.
    if (neighbourhood_ && host.ip.bytes[0] == 127) neighbourhood_->bind = host.ip;
}

void Dialler::ring(const std::optional<RoomId>& room) {
    // ENet doubles its wait after each unanswered try, and would be slow to notice a mended
    // network.
    if (Clock::now() - rang_ < redial_) return;
    rang_ = Clock::now();
    const bool is_rumours_turn = calls_++ / calls_in_a_turn % 2 == 1;
    rumour_ = room && neighbourhood_ && is_rumours_turn ? look_for(*room) : std::nullopt;
    link_.call(rumour_.value_or(host_));
}

std::optional<Endpoint> Dialler::look_for(const RoomId& room) {
    if (!finder_) finder_ = find_rooms(*neighbourhood_, protocol_version);
    for (const FoundRoom& found : finder_->rooms()) {
        const std::optional<Address> address = parse_address(found.address, default_port);
        const std::optional<Ip> ip = address ? Ip::from_text(address->host) : std::nullopt;
        if (found.id == room && ip) return Endpoint{*ip, address->port};
    }
    return std::nullopt;
}

void Dialler::settle() {
    if (rumour_) {
        host_ = *std::exchange(rumour_, std::nullopt);
        address_ = host_.to_text();
    }
    calls_ = 0;
    finder_.reset();
}

}  // namespace cardhall::net
