#pragma once

#include "net/link.hpp"

namespace cardhall::net {

/// Calls a host again and again. A room that stays silent may have a new address, so it is also
/// looked for by its id.
class Dialler {
public:
    /// `link` must outlive this. `address` is the host as the player named it.
    Dialler(Link& link, const LanOptions& options, Endpoint host, std::string address);

    /// Calls if it is time to.
    void ring(const std::optional<RoomId>& room);
    /// The last call has led into the room.
    void settle();

    [[nodiscard]] const std::string& address() const { return address_; }
    /// Whether the last call went to where an answer to discovery, which anyone can forge, said.
    [[nodiscard]] bool follows_rumour() const { return rumour_.has_value(); }

private:
    [[nodiscard]] std::optional<Endpoint> look_for(const RoomId& room);

    Link& link_;
    Millis redial_;
    std::optional<Neighbourhood> neighbourhood_;
    Endpoint host_;
    std::string address_;
    Clock::time_point rang_;
    std::size_t calls_ = 0;
    std::unique_ptr<RoomFinder> finder_;
    std::optional<Endpoint> rumour_;
};

}  // namespace cardhall::net
