#pragma once

#include <memory>

#include "engine/match/game_source.hpp"
#include "net/protocol/lan_options.hpp"
#include "net/protocol/messages.hpp"

namespace cardhall::net {

struct ServerPlan {
    /// The one person who may remove guests and change the room.
    struct Host {
        std::string name;
        SeatToken token;
    };

    std::optional<Host> host;
    std::string room_name;
    std::string password;  ///< empty for none
    std::vector<std::string> banned;
    bool settles_absences = false;
    /// A saved room to go on with. One with a host keeps its settings; one without takes these.
    std::optional<RoomId> resume;
};

/// A room that others can find and join, running on a thread of its own. It holds no seat.
///
/// Destroying it stops the room. If a match or a tournament is unfinished the room stays saved, and
/// its guests wait for it.
class ServerAuthority {
public:
    /// Returns once the room takes connections. `games` must outlive it.
    [[nodiscard]] static tl::expected<std::unique_ptr<ServerAuthority>, Message> open(
        GameSource& games, const LanOptions& options, const ServerPlan& plan);
    ~ServerAuthority();
    ServerAuthority(const ServerAuthority&) = delete;
    ServerAuthority& operator=(const ServerAuthority&) = delete;

    /// Where this machine connects to it.
    [[nodiscard]] Endpoint endpoint() const;
    /// Each as a friend would type it.
    [[nodiscard]] std::vector<std::string> addresses() const;
    [[nodiscard]] const RoomKeys& keys() const;
    [[nodiscard]] std::size_t resumed_matches() const;
    /// What has gone wrong without stopping the room. A room with a host tells them instead.
    [[nodiscard]] std::vector<Message> take_remarks();

private:
    class Service;
    explicit ServerAuthority(std::unique_ptr<Service> service);

    std::unique_ptr<Service> service_;
};

}  // namespace cardhall::net
