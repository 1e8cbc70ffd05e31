#pragma once

#include <list>
#include <map>

#include "net/transport/transport.hpp"

namespace cardhall::net {

/// What a host's connections have sent, waiting to be dealt with. A connection whose message took
/// long then rests for as long again, so that it holds up the others for one message at most.
class FairQueue {
public:
    /// Of one connection's messages. It is far more than the limits on a guest let wait.
    static constexpr std::size_t most_waiting_bytes = 4 * mebibyte;

    /// Returns false if too much of that connection's is waiting. All of it is then thrown away,
    /// and its loss is next.
    [[nodiscard]] bool add(TransportEvent event);
    /// The oldest event of the connections that are not resting.
    [[nodiscard]] std::optional<TransportEvent> next(Clock::time_point now);
    /// Dealing with that connection's event took from `began` until `now`. Returns whether that
    /// was long.
    bool charge(PeerId peer, Clock::time_point began, Clock::time_point now);
    [[nodiscard]] bool is_empty() const { return events_.empty() && resting_.empty(); }

private:
    struct Resting {
        Clock::time_point until;
        std::list<TransportEvent> events;
    };

    std::list<TransportEvent> events_;
    std::map<PeerId, Resting> resting_;
    std::map<PeerId, std::size_t> waiting_bytes_;
};

}  // namespace cardhall::net
