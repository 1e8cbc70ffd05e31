#pragma once

#include "net/link.hpp"
#include "net/rate_limit.hpp"
#include "net/room.hpp"
#include "net/wire.hpp"

namespace cardhall::net {

/// Joins a link to a room: it greets connections, holds them to the limits, and carries their
/// requests in and their notices out. It has no seat and no thread of its own.
class Reception {
public:
    /// Both must outlive this.
    Reception(Link& link, Room& room, Millis greeting);
    Reception(const Reception&) = delete;
    Reception& operator=(const Reception&) = delete;

    /// One round: sends what the room has to tell, waits briefly, and deals with what came.
    void serve(const Waker& waker);
    /// Sends the last notices, and tells every guest that the host has quit.
    void close();

private:
    struct Visitor {
        PeerId peer{};
        Clock::time_point arrived;
        /// What it may say next.
        const Handlers<Visitor&>* handlers = nullptr;
        std::optional<MemberId> member;
        RateLimit rate;
        bool dismissed = false;
    };

    void hear(const LinkEvent& event, Clock::time_point now);
    void receive(Visitor& visitor, std::string_view packet, Clock::time_point now);
    Result<> greet(Visitor& visitor, Hello hello);
    Result<> admit(Visitor& visitor, const Join& join);
    Result<> pass_on(Visitor& visitor, const Request& request);
    void send_notices(Visitor& visitor);
    void send(const Visitor& visitor, std::string packet);
    /// Ends the connection, and gives up the seat that it holds.
    void dismiss(Visitor& visitor, const std::optional<Message>& reason);

    Link& link_;
    Room& room_;
    Millis greeting_;
    Handlers<Visitor&> on_arrival_;
    Handlers<Visitor&> once_greeted_;
    Handlers<Visitor&> once_seated_;
    std::map<PeerId, Visitor> visitors_;
};

}  // namespace cardhall::net
