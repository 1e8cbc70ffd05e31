#pragma once

#include "net/protocol/lan_options.hpp"
#include "net/transport/transport.hpp"

namespace cardhall::net {

/// Tries to connect to a host, again and again. A room that stays silent may have a new address, so
/// it is also looked for by its id.
class Connector {
public:
    /// `transport` must outlive this. `address` is the host as the player named it.
    Connector(Transport& transport, const LanOptions& options, Endpoint host, std::string address);

    /// Makes an attempt if it is time to.
    void connect_if_due(const std::optional<RoomId>& room);
    /// The last attempt has led into the room.
    void on_joined();

    [[nodiscard]] const std::string& address() const { return address_; }
    /// Whether the last attempt went to where an answer to discovery, which anyone can forge, said.
    [[nodiscard]] bool is_unverified() const { return discovered_.has_value(); }

private:
    [[nodiscard]] std::optional<Endpoint> discover(const RoomId& room);

    Transport& transport_;
    Millis interval_;
    std::optional<DiscoveryScope> discovery_scope_;
    Endpoint host_;
    std::string address_;
    Clock::time_point last_attempt_;
    std::size_t attempts_ = 0;
    std::unique_ptr<RoomFinder> finder_;
    std::optional<Endpoint> discovered_;
};

}  // namespace cardhall::net
