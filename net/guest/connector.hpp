#pragma once

#include "net/protocol/invitation.hpp"
#include "net/protocol/lan_options.hpp"
#include "net/transport/transport.hpp"

namespace cardhall::net {

/// Where a guest sets out for.
struct Destination {
    std::vector<Endpoint> endpoints;  ///< at least one
    std::optional<Invitation> invitation;
};

/// Tries to connect to a host, again and again, at each of its addresses in turn. A room that stays
/// silent may have a new address, so it is also looked for by its id.
class Connector {
public:
    /// `transport` must outlive this. `address` is the host as the player named it.
    Connector(Transport& transport, const LanOptions& options, Destination host,
              std::string address);

    /// Makes an attempt if it is time to.
    void connect_if_due(const std::optional<RoomId>& room);
    /// The attempt at `remote` has led into the room.
    void on_joined(Endpoint remote);
    /// It is not tried again. Returns false, and keeps it, if there is no other.
    [[nodiscard]] bool rule_out(Endpoint remote);

    /// With which to come back another day.
    [[nodiscard]] const std::string& address() const { return address_; }
    [[nodiscard]] const std::optional<Invitation>& invitation() const { return host_.invitation; }
    /// Whether the last attempt went to where an answer to discovery, which anyone can forge, said.
    [[nodiscard]] bool is_unverified() const { return discovered_.has_value(); }

private:
    [[nodiscard]] std::optional<Endpoint> discover(const RoomId& room);

    Transport& transport_;
    Millis interval_;
    std::optional<DiscoveryScope> discovery_scope_;
    Destination host_;
    std::string address_;
    Clock::time_point last_attempt_;
    std::size_t attempts_ = 0;
    std::size_t next_endpoint_ = 0;
    std::unique_ptr<RoomFinder> finder_;
    std::optional<Endpoint> discovered_;
};

}  // namespace cardhall::net
